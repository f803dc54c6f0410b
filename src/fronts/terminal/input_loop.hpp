#pragma once

#include "fronts/terminal/screen/signals.hpp"
#include "fronts/terminal/session.hpp"
#include "games/common/commands/command.hpp"

namespace parlour::terminal {

/// Runs a session on standard input and output until it is over.
[[nodiscard]] Exit run_session(Session& session, const Console& console, const Signals& signals);

}  // namespace parlour::terminal
