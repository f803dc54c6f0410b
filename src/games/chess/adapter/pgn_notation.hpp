// PGN as the way that whole games come into the store and leave it.
#pragma once

#include "games/chess/pgn/game.hpp"
#include "games/common/notation.hpp"

namespace parlour::chess {

/// Noon on the day that its tags give, if they give a whole date.
[[nodiscard]] std::optional<Moment> moment_of(const pgn::Game& game);

/// By the local calendar, as a score sheet has it.
[[nodiscard]] std::string date_tag(Moment moment);

extern const Notation pgn_notation;

}  // namespace parlour::chess
