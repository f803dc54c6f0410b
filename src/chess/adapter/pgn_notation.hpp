// PGN as the way that whole games come into the store and leave it.
#pragma once

#include "game/notation.hpp"

namespace parlour::chess {

extern const Notation pgn_notation;

}  // namespace parlour::chess
