// A command described as data. Only `flags/` includes the flag parser, which is slow to compile.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace parlour {

enum class Exit { done = 0, bad_input = 1, bad_usage = 2 };

struct Flag {
  std::string name;  ///< `--depth`, or `FILE` for a positional argument.
  std::string help;
  /// Where the value goes; what is there already is the default. A list is split at commas.
  std::variant<bool*, int*, std::uint64_t*, std::optional<std::uint64_t>*, std::string*,
               std::vector<std::string>*>
      value;
  bool required = false;
  std::optional<std::pair<int, int>> range;  ///< For an `int`.
  std::vector<std::string> choices;          ///< For a string, matched in any letter case.
  std::string group = "Options";             ///< Its heading in the help; empty hides it.
};

/// `run` owns what the flags point into, by a captured `shared_ptr`.
struct Command {
  std::string name;
  std::string summary;
  std::string example;
  std::vector<Flag> flags;
  std::function<Exit()> run;
  std::vector<Command> subcommands;
};

}  // namespace parlour
