// Who has played, won and drawn how many games, by name.
#pragma once

#include <map>
#include <set>

#include "games/common/json.hpp"

namespace parlour {

class Scoreboard {
 public:
  /// Takes the cards of all games, the latest first, whose spelling of a name is the one shown.
  void add(const Json& card);

  struct Scope {
    std::string game;  ///< Empty for all.
    std::string name;
    /// Without it, an imported game counts only if all its people have also played here.
    bool all_imported = false;
  };

  /// `players`, the most wins first, and `left_out`, as docs/api.md has them.
  [[nodiscard]] Json totals(const Scope& scope) const;

 private:
  struct Outcome {
    std::string game;
    bool imported = false;
    bool drawn = false;
    std::vector<std::string> people;  ///< By `name_key`, which is empty for someone with no name.
    std::set<std::string> winners;
  };

  std::vector<Outcome> outcomes_;
  std::map<std::string, std::string> family_;  ///< The spellings of those who have played here.
  std::map<std::string, std::string> strangers_;
};

}  // namespace parlour
