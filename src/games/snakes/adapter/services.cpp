#include "games/snakes/adapter/snakes_game.hpp"

#include <cmath>
#include <limits>

#include "games/common/rules_file.hpp"
#include "games/snakes/adapter/board_file.hpp"
#include "games/snakes/adapter/odds_json.hpp"
#include "games/snakes/adapter/position_json.hpp"
#include "games/snakes/adapter/rules_json.hpp"
#include "games/snakes/maker/generate.hpp"
#include "games/snakes/odds/race.hpp"

namespace parlour::snakes {
namespace {

Checked<Json> serve_presets(const Json& request, const std::stop_token& /*stop*/) {
  return Fields(request, "request", Fault::bad_request).finish().map([] {
    Json presets = Json::object();
    for (std::size_t index = 0; index < preset_names.size(); ++index) {
      presets[preset_names[index]] = write_rules(rules_of(static_cast<Preset>(index)));
    }
    return Json{{"presets", presets}};
  });
}

Checked<Json> serve_odds(const Json& request, const std::stop_token& /*stop*/) {
  Fields fields(request, "request", Fault::bad_request);
  const Json& rules = fields.any("rules");
  const int players = fields.integer("players", 1, most_players).value_or(least_players);
  if (auto read = fields.finish(); !read) return pass_on(read);
  return read_rules(rules).map([&](const Rules& read) { return describe_odds(read, players); });
}

Json chances_in(const Rules& rules, const Position& position) {
  const Chances chances = chances_at(rules, position);
  return {{"win_chance", chances.by_seat}, {"uncertainty", chances.uncertainty}};
}

Checked<Json> serve_chances(const Json& request, const std::stop_token& /*stop*/) {
  Fields fields(request, "request", Fault::bad_request);
  const auto rules = read_rules(fields.any("rules"));
  const Json& position = fields.any("position");
  if (auto read = fields.finish(); !read) return pass_on(read);
  if (!rules) return pass_on(rules);
  return read_position(position, *rules)
      .and_then([&](const Position& read) { return without_dead_ends(*rules, read); })
      .map([&](const Position& read) { return chances_in(*rules, read); });
}

Checked<Json> serve_generate(const Json& request, const std::stop_token& stop) {
  Fields fields(request, "request", Fault::bad_request);
  BoardOrder order;
  order.size = fields.integer("size", least_side * least_side, most_squares).value_or(order.size);
  order.minutes = fields.integer("minutes", 1, most_minutes).value_or(order.minutes);
  order.players = fields.integer("players", least_players, most_players).value_or(order.players);
  order.finish = fields.choice<Finish>("finish", finish_names).value_or(order.finish);
  order.six_rolls_again = fields.flag("six_rolls_again").value_or(order.six_rolls_again);
  order.seed = fields.integer("seed", 0, std::numeric_limits<int>::max()).value_or(0);
  if (auto read = fields.finish(); !read) return pass_on(read);
  if (auto bare = read_board({{"size", order.size}}); !bare) return pass_on(bare);

  const Rules rules = generate_board(order, stop);
  const double minutes = expected_minutes(rules, race_of(rules, order.players));
  return Json{{"rules", write_rules(rules)},
              {"minutes", minutes},
              {"on_target", std::abs(minutes / order.minutes - 1) <= 0.1}};
}

Checked<Json> serve_read_board(const Json& request, const std::stop_token& /*stop*/) {
  Fields fields(request, "request", Fault::bad_request);
  fields.require("bytes");
  const std::string bytes = fields.bytes("bytes").value_or("");
  if (auto read = fields.finish(); !read) return pass_on(read);
  const auto file = read_board_file(bytes);
  if (!file) return pass_on(file);
  return playable(file->rules).map([&](const Rules& rules) {
    return Json{{"name", file->name}, {"rules", write_rules(rules)}};
  });
}

}  // namespace

decltype(GameKind::services) services() {
  return {{"presets", serve_presets},
          {"odds", serve_odds},
          {"chances", serve_chances},
          {"generate", serve_generate},
          {"rules-read", rules_file_reader("snakes")},
          {"board-read", serve_read_board}};
}

}  // namespace parlour::snakes
