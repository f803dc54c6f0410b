// What the coach says and draws, before it is put into any language.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <variant>
#include <vector>

#include "games/chess/rules/types.hpp"

namespace parlour::chess {

/// One whole sentence: a key of the catalogue, and its parameters.
struct Phrase {
  std::string key;
  std::map<std::string, std::variant<int, std::string, std::vector<std::string>>> params;
};

/// An arrow, or a ring if both its ends are one square.
struct Mark {
  /// For the player who is being coached.
  enum class Tone : std::uint8_t { good, bad };

  Square from;
  Square to;
  Tone tone;

  friend bool operator==(const Mark&, const Mark&) = default;
};

struct Remark {
  std::vector<Phrase> phrases;
  std::vector<Mark> marks;

  void append(const Remark& more) {
    phrases.insert(phrases.end(), more.phrases.begin(), more.phrases.end());
    marks.insert(marks.end(), more.marks.begin(), more.marks.end());
  }
};

/// "Your knight", or "White's knight".
enum class Voice : std::uint8_t { player, onlooker };

}  // namespace parlour::chess
