#pragma once

#include "console/command.hpp"

namespace parlour::snakes {

/// `parlour snakes …`
[[nodiscard]] Command commands();

}  // namespace parlour::snakes
