// An outside engine. One that crashes or hangs is started again for its next game.
#pragma once

#include "match/entrant.hpp"

namespace parlour::chess::match {

struct UciProgram {
  std::vector<std::string> command;
  std::vector<std::pair<std::string, std::string>> options;  ///< It must have all of these.
};

/// Throws `std::runtime_error` if the program does not start, speak UCI or have the options.
[[nodiscard]] std::unique_ptr<Contestant> uci_contestant(const UciProgram& program,
                                                         const Conditions& conditions);

}  // namespace parlour::chess::match
