#include "games/snakes/commands/odds_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "games/common/words.hpp"

namespace parlour::snakes {
namespace {

std::string figure(double number, int decimals) {
  return number < 1e9 ? fmt::format("{:.{}f}", number, decimals) : fmt::format("{:.4e}", number);
}

std::string spread_line(const Json& percentiles) {
  Json params = Json::object();
  for (const auto& [percent, count] : percentiles.items()) params["p" + percent] = figure(count, 0);
  return say({"snakes.odds.spread", params}) + '\n';
}

/// Half as many bars as on screen, so that the report fits a terminal.
std::string plot_of(const Json& lengths) {
  constexpr double longest_bar = 40;
  const std::vector<double> narrow = lengths["chances"];
  const std::size_t joined = narrow.size() > 20 ? 2 : 1;
  std::vector<double> bars((narrow.size() + joined - 1) / joined);
  for (std::size_t bar = 0; bar < narrow.size(); ++bar) bars[bar / joined] += narrow[bar];
  const double width = lengths["width"];
  const double tallest = std::ranges::max(bars);
  const std::size_t label_width = 2 * figure(width * narrow.size(), 0).size() + 1;
  std::string plot;
  for (std::size_t bar = 0; bar < bars.size(); ++bar) {
    const std::string first = figure(width * bar * joined + 1, 0);
    const std::string last = figure(width * std::min((bar + 1) * joined, narrow.size()), 0);
    const std::string line = fmt::format(
        "  {:>{}} {:5.1f}% {}", first == last ? first : fmt::format("{}-{}", first, last),
        label_width, 100 * bars[bar],
        std::string(std::lround(longest_bar * bars[bar] / tallest), '#'));
    plot += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return plot;
}

std::string chance_lines(const Json& odds) {
  std::string lines;
  int seat = 0;
  for (const double chance : odds["win_chance"]) {
    lines += say({"snakes.odds.seat", {{"seat", ++seat}, {"percent", figure(100 * chance, 3)}}});
    lines += '\n';
  }
  if (const double points = 100 * odds["uncertainty"].get<double>(); points >= 0.0005) {
    lines += say({"snakes.odds.uncertain", {{"points", figure(points, 3)}}}) + '\n';
  }
  return lines;
}

}  // namespace

std::string odds_report(const Json& odds) {
  const Json& game = odds["game"];
  return say({"snakes.odds.alone",
              {{"turns", figure(odds["expected_turns"], 6)},
               {"deviation", figure(odds["deviation"], 1)},
               {"shortest", odds["shortest"]}}}) +
         '\n' + spread_line(odds["percentiles"]) + '\n' +
         say({"snakes.odds.game",
              {{"players", odds["win_chance"].size()},
               {"rounds", figure(game["expected_rounds"], 2)},
               {"minutes", figure(game["minutes"], 1)}}}) +
         '\n' + spread_line(game["percentiles"]) + plot_of(game["lengths"]) + '\n' +
         chance_lines(odds);
}

}  // namespace parlour::snakes
