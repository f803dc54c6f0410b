#pragma once

#include "games/common/reviewer.hpp"

namespace parlour {

/// For any game with a `GameKind::judge`. Its plot fits 72 columns, and reads well without colour.
extern const Reviewer luck_and_skill;

}  // namespace parlour
