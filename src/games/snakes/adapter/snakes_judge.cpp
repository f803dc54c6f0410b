#include "games/snakes/adapter/snakes_game.hpp"

#include "games/common/judge.hpp"
#include "games/snakes/adapter/position_json.hpp"
#include "games/snakes/adapter/rules_json.hpp"
#include "games/snakes/adapter/story.hpp"
#include "games/snakes/odds/race.hpp"

namespace parlour::snakes {
namespace {

constexpr std::array<const char*, most_players> counter_colours{
    "red", "green", "yellow", "blue", "purple", "orange", "pink", "teal"};

class SnakesJudge final : public Judge {
 public:
  SnakesJudge(const Rules& rules, int players, RaceTable table)
      : rules_(rules), players_(players), table_(std::move(table)) {}

  std::vector<Contestant> contestants() const override {
    std::vector<Contestant> all(players_);
    for (int seat = 0; seat < players_; ++seat) all[seat] = {counter_colours[seat], seat};
    return all;
  }

  bool is_exact() const override { return true; }

  Prospects prospects(const Json& json) const override {
    const Position position = read_position(json, rules_).value();
    Prospects prospects{.chances = std::vector<double>(players_)};
    if (const auto seat = winner(rules_, position)) {
      prospects.chances[*seat] = 1;
      prospects.decided = true;
      return prospects;
    }
    const Seats order = playing_order(position);
    const std::vector<double> in_order = table_.win_chance(squares_in_playing_order(position));
    for (std::size_t place = 0; place < order.size(); ++place) {
      prospects.chances[order[place]] = in_order[place];
    }
    // A true chance is already the mean of those after each roll.
    prospects.average_roll = prospects.chances;
    return prospects;
  }

  std::optional<Story> story_of(const Json& start, std::span<const Step> steps) const override {
    std::vector<Position> positions{read_position(start, rules_).value()};
    for (const Step& step : steps)
      positions.push_back(read_stored_position(step.position, rules_, players_));
    return tell_race(rules_, positions, steps);
  }

 private:
  Rules rules_;
  int players_;
  RaceTable table_;
};

}  // namespace

Checked<std::unique_ptr<Judge>> open_judge(const Setup& setup) {
  const auto rules = read_rules(setup.rules);
  if (!rules) return pass_on(rules);
  const auto start = read_position(setup.start, *rules);
  if (!start) return pass_on(start);
  // A game that is over needs no table, and the opening's will do.
  auto table = RaceTable::from(
      *rules, squares_in_playing_order(winner(*rules, *start) ? Position() : *start));
  if (!table) return refuse(Fault::too_large, "snakes.odds.too_long_to_review");
  return std::make_unique<SnakesJudge>(*rules, start->players, std::move(*table));
}

}  // namespace parlour::snakes
