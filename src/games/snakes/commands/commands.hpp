#pragma once

#include "games/common/commands/command.hpp"

namespace parlour::snakes {

/// `parlour snakes …`
[[nodiscard]] Command commands();

}  // namespace parlour::snakes
