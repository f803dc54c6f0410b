#pragma once

#include "games/common/commands/command.hpp"

namespace parlour::ludo {

/// `parlour ludo …`
[[nodiscard]] Command commands();

}  // namespace parlour::ludo
