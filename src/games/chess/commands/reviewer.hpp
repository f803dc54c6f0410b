#pragma once

#include "games/common/reviewer.hpp"

namespace parlour::chess {

/// Judges each move of a record or a PGN. Its text is annotated PGN.
extern const Reviewer reviewer;

}  // namespace parlour::chess
