#pragma once

#include "games/common/commands/annotator.hpp"

namespace parlour::chess {

/// `parlour review` for chess records and PGN.
[[nodiscard]] Annotator annotator();

}  // namespace parlour::chess
