// A bad game in a PGN file, with the words to say why.
#pragma once

#include "games/chess/pgn/reader.hpp"
#include "games/common/refusal.hpp"

namespace parlour::chess {

/// `byte_limit` is the one that the game was read under.
[[nodiscard]] Refusal refusal_for_game(const pgn::GameFault& fault,
                                       std::size_t byte_limit = pgn::most_game_bytes);

/// A refusal's `error`, with the `line`, and for a move that cannot be played the `move` as it was
/// written and any `language` that it was read in.
[[nodiscard]] Json error_in(const pgn::Entry& entry, std::size_t byte_limit = pgn::most_game_bytes);

/// With the move, if one is at fault, in its words.
[[nodiscard]] Refusal refusal_with_move(const pgn::GameFault& fault);

/// A list, with a `line`, a `message` and a `reason` for each.
[[nodiscard]] Json warnings_in(const pgn::Entry& entry);

}  // namespace parlour::chess
