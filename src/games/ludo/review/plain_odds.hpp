// A chance as a child would say it: "one time in three".
#pragma once

namespace parlour::ludo {

struct PlainOdds {
  enum class Manner { exactly, about, at_least };

  int times = 1;
  int of = 1;
  Manner manner = Manner::exactly;

  friend bool operator==(const PlainOdds&, const PlainOdds&) = default;
};

/// Smaller chances are not put into words.
constexpr double least_plain_chance = 1.0 / 12;

/// The nearest simple fraction; or, if the truth may be well above `chance`, the next one below.
[[nodiscard]] PlainOdds plain_odds(double chance, double uncertainty);

}  // namespace parlour::ludo
