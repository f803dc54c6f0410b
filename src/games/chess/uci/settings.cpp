#include "games/chess/uci/settings.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "games/chess/levels/player.hpp"
#include "games/chess/uci/syzygy.hpp"

namespace parlour::chess::uci {
namespace {

struct Spin {
  /// What becomes of a number outside the range.
  enum class Beyond : std::uint8_t { refused, nearest };

  std::string name;
  int Settings::* value;
  int least;
  int most;
  Beyond beyond = Beyond::refused;
};

struct Check {
  std::string name;
  bool Settings::* value;
};

struct PathOption {
  std::string name;
  std::string Settings::* value;
};

std::array<Spin, 5> spins() {
  return {{{"Hash", &Settings::hash_megabytes, 1, 1 << 20},
           {"Threads", &Settings::threads, 1, 256},
           {"MultiPV", &Settings::lines, 1, 256, Spin::Beyond::nearest},
           {"Move Overhead", &Settings::move_overhead, 0, 60'000},
           {"UCI_Elo", &Settings::rating, estimated_rating(1), estimated_rating(computer_levels),
            Spin::Beyond::nearest}}};
}

std::array<Check, 5> checks() {
  return {{{"UCI_LimitStrength", &Settings::limit_strength},
           {"UCI_Chess960", &Settings::chess960},
           {"UCI_ShowWDL", &Settings::show_odds},
           {"OwnBook", &Settings::own_book},
           {"Ponder", &Settings::ponder}}};
}

std::vector<PathOption> paths() {
  std::vector<PathOption> options{{"BookFile", &Settings::book_file}};
  if (has_syzygy) options.push_back({"SyzygyPath", &Settings::syzygy_path});
  return options;
}

/// A path that is copied from a file manager may come in quotes.
std::string path_in(const std::string& text) {
  if (text == "<empty>") return {};
  const bool is_quoted = text.size() >= 2 && text.starts_with('"') && text.ends_with('"');
  return is_quoted ? text.substr(1, text.size() - 2) : text;
}

std::string apply_spin(const Spin& spin, const std::string& text, int& value) {
  const auto number = read_number(text);
  const bool within = number && *number >= spin.least && *number <= spin.most;
  if (within || (number && spin.beyond == Spin::Beyond::nearest)) {
    value = static_cast<int>(std::clamp<std::int64_t>(*number, spin.least, spin.most));
  }
  if (within) return {};
  return spin.name + " runs from " + std::to_string(spin.least) + " to " +
         std::to_string(spin.most) + ", and cannot be " + in_quotes(text) + ". It is " +
         std::to_string(value) + ".";
}

std::string apply_check(const Check& check, const std::string& text, bool& value) {
  const std::string word = lower_case(text);
  if (word != "true" && word != "false") {
    return check.name + " is true or false, and cannot be " + in_quotes(text) + ".";
  }
  value = word == "true";
  return {};
}

}  // namespace

Settings::Settings() : rating(estimated_rating(1)) {}

std::vector<std::string> describe_options() {
  const Settings defaults;
  std::vector<std::string> lines;
  for (const Spin& spin : spins()) {
    lines.push_back("option name " + spin.name + " type spin default " +
                    std::to_string(defaults.*spin.value) + " min " + std::to_string(spin.least) +
                    " max " + std::to_string(spin.most));
  }
  for (const Check& check : checks()) {
    lines.push_back("option name " + check.name + " type check default " +
                    (defaults.*check.value ? "true" : "false"));
  }
  for (const PathOption& path : paths()) {
    lines.push_back("option name " + path.name + " type string default <empty>");
  }
  lines.emplace_back("option name Clear Hash type button");
  return lines;
}

bool is_clear_hash(const SetOption& option) {
  return lower_case(option.name) == "clear hash";
}

std::string apply_option(const SetOption& option, Settings& settings) {
  const std::string name = lower_case(option.name);
  for (const Spin& spin : spins()) {
    if (lower_case(spin.name) == name) return apply_spin(spin, option.value, settings.*spin.value);
  }
  for (const Check& check : checks()) {
    if (lower_case(check.name) == name) {
      return apply_check(check, option.value, settings.*check.value);
    }
  }
  for (const PathOption& path : paths()) {
    if (lower_case(path.name) != name) continue;
    settings.*path.value = path_in(option.value);
    return {};
  }
  return in_quotes(option.name) + " is not an option.";
}

}  // namespace parlour::chess::uci
