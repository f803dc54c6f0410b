#pragma once

#include "console/command.hpp"

namespace parlour::ludo {

/// `parlour ludo …`
[[nodiscard]] Command commands();

}  // namespace parlour::ludo
