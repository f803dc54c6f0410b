#include "games/snakes/adapter/odds_json.hpp"

#include <cmath>
#include <cstdint>

#include "games/snakes/odds/race.hpp"
#include "games/snakes/odds/turns.hpp"

namespace parlour::snakes {
namespace {

/// An integer, as long as a double holds it exactly.
Json count_of(double rounds) {
  return rounds < 0x1p53 ? Json(static_cast<std::int64_t>(rounds)) : Json(rounds);
}

Json percentiles_of(const Race& race) {
  Json percentiles = Json::object();
  for (const int percent : {10, 50, 90, 99}) {
    percentiles[std::to_string(percent)] = count_of(race.rounds_for(percent / 100.0));
  }
  return percentiles;
}

/// Bars of equal width that cover 99 games in 100.
Json lengths_of(const Race& race) {
  constexpr double most_bars = 40;
  const double span = race.rounds_for(0.99);
  const double width = std::ceil(span / most_bars);
  const int bars = static_cast<int>(std::ceil(span / width));
  Json chances = Json::array();
  for (int bar = 0; bar < bars; ++bar) {
    chances.push_back(race.chance_of_lasting_past(bar * width) -
                      race.chance_of_lasting_past((bar + 1) * width));
  }
  return {{"width", count_of(width)},
          {"chances", chances},
          {"longer", race.chance_of_lasting_past(bars * width)}};
}

}  // namespace

Json describe_odds(const Rules& rules, int players) {
  const TurnsNeeded alone = turns_needed(rules);
  const Race game = race_of(rules, players);
  return {{"expected_turns", alone.expected},
          {"deviation", alone.deviation},
          {"shortest", alone.shortest},
          {"percentiles", percentiles_of(race_of(rules, 1, 1e-3))},
          {"win_chance", game.win_chance},
          {"uncertainty", game.uncertainty},
          {"game",
           {{"expected_rounds", game.expected_rounds},
            {"minutes", expected_minutes(rules, game)},
            {"percentiles", percentiles_of(game)},
            {"lengths", lengths_of(game)}}}};
}

}  // namespace parlour::snakes
