// The position that a question to the engine or the coach is about.
#pragma once

#include "games/chess/coach/coach.hpp"
#include "games/common/fields.hpp"

namespace parlour::chess {

/// Reads `fen`, `rules` and the `moves` played from there. It finishes `fields`, so the caller
/// reads its own first.
[[nodiscard]] Checked<Situation> read_situation(Fields& fields);

/// Sets `answer[san]` and `answer[uci]` to the moves in each notation.
void write_line(Json& answer, const char* san, const char* uci, Position position,
                std::span<const Move> moves);

}  // namespace parlour::chess
