// Whether a side that is given three chances in ten goes on to win three games in ten.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "games/ludo/rules/rules.hpp"

namespace parlour::ludo::training {

/// The forecasts that fell in one tenth of the range.
struct Tenth {
  std::int64_t forecasts = 0;
  std::int64_t won = 0;
  double chances = 0;  ///< Their sum.

  [[nodiscard]] double predicted() const { return chances / static_cast<double>(forecasts); }
  [[nodiscard]] double actual() const {
    return static_cast<double>(won) / static_cast<double>(forecasts);
  }
};

struct Calibration {
  std::array<Tenth, 10> tenths;

  void add(double chance, bool won);
  /// The most by which predicted and actual wins differ in any tenth.
  [[nodiscard]] double widest_gap() const;
};

struct Calibrations {
  Calibration overall;
  std::array<Calibration, presets.size()> by_preset;
};

/// Level 3 plays itself, and forecasts each side's chance before each roll. The games go round the
/// presets, and round two, three and four players and teams.
[[nodiscard]] Calibrations calibrate(std::int64_t games, std::uint64_t seed);

/// As SVG.
[[nodiscard]] std::string plot(const Calibration& calibration);

}  // namespace parlour::ludo::training
