#pragma once

#include "games/common/commands/command.hpp"

namespace parlour {

/// Parses the arguments and runs the command that they name.
Exit run_command_line(const Command& program, int count, const char* const* arguments);

}  // namespace parlour
