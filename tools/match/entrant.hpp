// A contestant as the command line describes it, such as `engine,nodes=5000,without=futility`.
#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "match/contestant.hpp"

namespace parlour::chess::match {

/// What holds for a contestant whose description does not say otherwise.
struct Conditions {
  Allowance allowance;
  int hash_megabytes = 16;
  int threads = 1;
  bool chess960 = false;
  Millis patience{30'000};  ///< A program that is this late with any answer has hung.
};

struct Entrant {
  std::string name;
  std::optional<Clock> clock;
  /// Each thread of a match has a contestant of its own. Throws if a program will not start.
  std::function<std::unique_ptr<Contestant>()> make;
};

/// Throws `std::invalid_argument` for a bad description, and `std::runtime_error` for a bad net.
[[nodiscard]] Entrant read_entrant(std::string_view description, const Conditions& conditions);

/// Seconds, such as `2+0.05` or `60`. Throws `std::invalid_argument`.
[[nodiscard]] Clock read_clock(std::string_view text);

[[nodiscard]] std::optional<double> parse_decimal(std::string_view text);

}  // namespace parlour::chess::match
