#include "ludo/training/calibration.hpp"

#include <fmt/format.h>

#include <cmath>
#include <vector>

#include "games/ludo/players/net/judge.hpp"
#include "games/ludo/players/simulation.hpp"

namespace parlour::ludo::training {
namespace {

/// Returns the winners.
Colours forecast_game(const Rules& rules, int seats, DiceCup cup, std::vector<Chances>& forecasts) {
  const Rulebook rulebook(rules);
  Match match(rulebook, position_at(rulebook, {.players = usual_colours(seats, rules.arms)}));
  net::Judge judge(match);
  net::Outcome now = judge.best_outcome(match);
  while (!now.position.is_over()) {
    forecasts.push_back(now.chances);
    match = Match(rulebook, now.position);
    match.roll(cup.roll(rules));
    now = judge.best_outcome(match);
  }
  return now.position.winners;
}

/// One square chart, with the predicted share of wins along the bottom.
struct Chart {
  static constexpr double size = 240;
  static constexpr double top = 40;

  double left;
  double lowest;
  double highest;

  [[nodiscard]] double x(double percent) const { return left + size * percent / 100; }
  [[nodiscard]] double y(double value) const {
    return top + size * (highest - value) / (highest - lowest);
  }

  [[nodiscard]] std::string line(double x1, double y1, double x2, double y2,
                                 const char* style) const {
    return fmt::format("<path d='M{:.1f} {:.1f}L{:.1f} {:.1f}' {}/>\n", x(x1), y(y1), x(x2), y(y2),
                       style);
  }

  [[nodiscard]] std::string dot(double percent, double value) const {
    return fmt::format("<circle cx='{:.1f}' cy='{:.1f}' r='4' fill='#1f5fbf'/>\n", x(percent),
                       y(value));
  }

  [[nodiscard]] std::string frame(const char* title, double step) const {
    const auto text = [](double x, double y, const char* anchor, const auto& words) {
      return fmt::format("<text x='{:.1f}' y='{:.1f}' text-anchor='{}'>{}</text>\n", x, y, anchor,
                         words);
    };
    constexpr const char* faint = "stroke='#ddd'";
    std::string svg = text(x(50), top - 16, "middle", title) +
                      text(x(50), top + size + 38, "middle", "Predicted wins, %");
    for (int percent = 0; percent <= 100; percent += 20) {
      svg += line(percent, lowest, percent, highest, faint);
      svg += text(x(percent), top + size + 18, "middle", percent);
    }
    for (int mark = 0; lowest + mark * step <= highest; ++mark) {
      const double value = lowest + mark * step;
      svg += line(0, value, 100, value, faint);
      svg += text(left - 8, y(value) + 4, "end", fmt::format("{:.0f}", value));
    }
    return svg;
  }
};

}  // namespace

void Calibration::add(double chance, bool won) {
  Tenth& tenth = tenths[std::min(static_cast<int>(chance * 10), 9)];
  ++tenth.forecasts;
  tenth.won += won ? 1 : 0;
  tenth.chances += chance;
}

double Calibration::widest_gap() const {
  double widest = 0;
  for (const Tenth& tenth : tenths) {
    if (tenth.forecasts > 0)
      widest = std::max(widest, std::abs(tenth.actual() - tenth.predicted()));
  }
  return widest;
}

Calibrations calibrate(std::int64_t games, std::uint64_t seed) {
  Calibrations found;
  Random seeds(seed);
  std::vector<Chances> forecasts;
  for (std::int64_t game = 0; game < games; ++game) {
    const std::size_t preset = game % presets.size();
    const int seating = static_cast<int>(game / presets.size() % 4);
    const int seats = std::min(2 + seating, 4);
    Rules rules = presets[preset].rules;
    rules.teams = seating == 3;
    forecasts.clear();
    const Colours winners = forecast_game(rules, seats, DiceCup(seeds.next()), forecasts);
    for (int side = 0; side < (rules.teams ? 2 : seats); ++side) {
      const Colour colour = usual_colour(side, seats, rules.arms);
      for (const Chances& chances : forecasts) {
        found.overall.add(chances[colour], winners.has(colour));
        found.by_preset[preset].add(chances[colour], winners.has(colour));
      }
    }
  }
  return found;
}

std::string plot(const Calibration& calibration) {
  constexpr Chart wins{.left = 45, .lowest = 0, .highest = 100};
  const double reach = 2 * std::max(std::ceil(50 * calibration.widest_gap()), 1.0);
  const Chart gaps{.left = 350, .lowest = -reach, .highest = reach};
  constexpr const char* ideal = "stroke='#555' stroke-dasharray='4'";
  std::string svg =
      "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 615 335' width='615' "
      "font-family='sans-serif' font-size='13' fill='#222'>\n"
      "<title>Predicted and actual wins, in each tenth of the range</title>\n"
      "<rect width='615' height='335' fill='#fff'/>\n";
  svg += wins.frame("Actual wins, %", 20) + wins.line(0, 0, 100, 100, ideal);
  svg += gaps.frame("Actual less predicted, in points", reach / 2) + gaps.line(0, 0, 100, 0, ideal);
  for (const Tenth& tenth : calibration.tenths) {
    if (tenth.forecasts == 0) continue;
    const double predicted = 100 * tenth.predicted();
    const double actual = 100 * tenth.actual();
    svg += wins.dot(predicted, actual) + gaps.dot(predicted, actual - predicted);
  }
  return svg + "</svg>\n";
}

}  // namespace parlour::ludo::training
