#include "host/people/glicko.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace parlour {
namespace {

constexpr double points_per_unit = 173.7178;
/// The paper's tau: how quickly volatility may change.
constexpr double volatility_limit = 0.5;
constexpr double tolerance = 1e-6;

constexpr double squared(double number) {
  return number * number;
}

/// The paper's step 5. `spread` is the player's variance plus that of the outcomes.
double next_volatility(double volatility, double spread, double improvement) {
  const double start = std::log(squared(volatility));
  const double surprise = squared(improvement) - spread;
  const auto slope = [&](double at) {
    const double grown = std::exp(at);
    return grown * (surprise - grown) / (2 * squared(spread + grown)) -
           (at - start) / squared(volatility_limit);
  };
  double near = start;
  double far = surprise > 0 ? std::log(surprise) : start - volatility_limit;
  while (surprise <= 0 && slope(far) < 0) far -= volatility_limit;
  double near_slope = slope(near);
  double far_slope = slope(far);
  while (std::abs(far - near) > tolerance) {
    const double next = near + (near - far) * near_slope / (far_slope - near_slope);
    const double next_slope = slope(next);
    if (next_slope * far_slope <= 0) {
      near = far;
      near_slope = far_slope;
    } else {
      near_slope /= 2;
    }
    far = next;
    far_slope = next_slope;
  }
  return std::exp(near / 2);
}

}  // namespace

Rating rating_after(const Rating& before, std::span<const RatedOutcome> outcomes) {
  double information = 0;
  double gain = 0;
  for (const auto& [opponent, score] : outcomes) {
    const double weight =
        1 / std::sqrt(1 + 3 * squared(opponent.deviation / points_per_unit / std::numbers::pi));
    const double expected =
        1 / (1 + std::exp(-weight * (before.value - opponent.value) / points_per_unit));
    information += squared(weight) * expected * (1 - expected);
    gain += weight * (score - expected);
  }
  const double variance = squared(before.deviation / points_per_unit);
  // Capped, since a long run of upsets would otherwise feed on itself.
  const double volatility = std::min(
      0.1, next_volatility(before.volatility, variance + 1 / information, gain / information));
  const double after = 1 / (1 / (variance + squared(volatility)) + information);
  return {before.value + points_per_unit * after * gain,
          std::min(Rating().deviation, points_per_unit * std::sqrt(after)), volatility};
}

}  // namespace parlour
