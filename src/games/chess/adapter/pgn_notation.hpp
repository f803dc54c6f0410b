// PGN as the way that whole games come into the store and leave it.
#pragma once

#include "games/common/notation.hpp"

namespace parlour::chess {

/// By the local calendar, as a score sheet has it.
[[nodiscard]] std::string date_tag(Moment moment);

extern const Notation pgn_notation;

}  // namespace parlour::chess
