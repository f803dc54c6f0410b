// The parts of chess in a terminal.
#pragma once

#include "games/chess/rules/position.hpp"
#include "games/common/text_board/terminal_game.hpp"

namespace parlour::chess {

using parlour::say;  // Which the coach's own would hide.

/// Both armies are drawn in black, hollow or solid, as in a printed diagram.
constexpr int piece_ink = 16;

[[nodiscard]] Position position_in(const Scene& scene);
[[nodiscard]] Colour colour_at_seat(const Scene& scene, int seat);

[[nodiscard]] std::string glyph_of(Piece piece, Colour colour, const Look& look);
[[nodiscard]] TextGrid draw_board(const Scene& scene, const Look& look, int rows);

/// A move as people type it. One that could mean several gets a question.
[[nodiscard]] Checked<Reading> read_typed(const Position& position, std::string_view typed);

[[nodiscard]] std::string numbered_move(const Step& move);
[[nodiscard]] std::vector<std::string> write_score_sheet(std::span<const Step> steps);
/// `what` is a square, a file, a rank, a piece, a colour, or nothing for the whole board.
[[nodiscard]] std::vector<std::string> tell_where(const Board& board, std::string_view what);

}  // namespace parlour::chess
