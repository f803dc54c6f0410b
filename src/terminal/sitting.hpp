#pragma once

#include "console/command.hpp"
#include "terminal/screen/signals.hpp"
#include "terminal/session.hpp"

namespace parlour::terminal {

/// Runs a session on standard input and output until it is over.
[[nodiscard]] Exit sit_through(Session& session, const Surroundings& surroundings,
                               const Signals& signals);

}  // namespace parlour::terminal
