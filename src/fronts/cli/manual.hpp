// The program's commands, as the system's own help wants them.
#pragma once

#include "games/common/commands/command.hpp"

namespace parlour {

/// Adds the commands that print the man page and the completion for bash. `program` must outlast
/// them.
void add_manual_commands(Command& program);

}  // namespace parlour
