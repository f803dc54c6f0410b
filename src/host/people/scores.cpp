#include "host/people/scores.hpp"

#include <cmath>

#include "games/common/actions.hpp"

namespace parlour {
namespace {

/// A level's strength is known well, though not exactly.
constexpr double computer_deviation = 100;

/// Nothing between partners.
std::optional<double> score_between(const SharedGame& game, int seat, int other) {
  const int own = game.seats[seat].place;
  const int theirs = game.seats[other].place;
  if (own != theirs) return own < theirs ? 1 : 0;
  return game.is_drawn() ? std::optional(0.5) : std::nullopt;
}

}  // namespace

void Scores::add(const PlacedGame& game) {
  std::vector<int> seats;
  int humans = 0;
  for (int seat = 0; seat < std::ssize(game.seats); ++seat) {
    humans += game.seats[seat].kind == SeatKind::human ? 1 : 0;
    // Whoever plays two sides can hardly lose.
    const std::string& person = game.people[seat];
    if (!person.empty() && std::ranges::count(game.people, person) == 1) seats.push_back(seat);
  }
  // So that a file of masters' games does not swamp the family.
  if (game.standing == Standing::imported && std::ssize(seats) < humans) return;
  for (const int seat : seats) count(game, seat, humans > 1);
  const auto kind = find_game(kinds_, game.game);
  if (kind && (*kind)->rating_of_level != nullptr) rate(game, **kind, seats);
}

void Scores::count(const PlacedGame& game, int seat, bool against_people) {
  PersonScores& own = people_[game.people[seat]];
  Tallies& tallies = against_people ? own.tallies.against_people : own.tallies.against_computer;
  tallies.add(game.game, game.seats[seat].won, game.is_drawn());
  for (int other = 0; other < std::ssize(game.seats); ++other) {
    const SharedGame::Player& opponent = game.seats[other];
    const std::string& person = game.people[other];
    const auto score = score_between(game, seat, other);
    if (other == seat || !score || opponent.kind != SeatKind::human) continue;
    if (person.empty() && opponent.name.empty()) continue;
    HeadToHead& pair = own.opponents[person.empty() ? "name " + opponent.name_key : person];
    pair.person = person;
    pair.name = opponent.name;
    pair.tally.add(*score > 0.5, game.is_drawn());
  }
}

void Scores::rate(const PlacedGame& game, const GameKind& kind, std::span<const int> seats) {
  std::vector<Rating> before(game.seats.size());
  for (int seat = 0; seat < std::ssize(before); ++seat) {
    if (game.seats[seat].kind == SeatKind::computer) {
      const int level = std::clamp(game.seats[seat].level, 1, kind.levels);
      before[seat] = {static_cast<double>(kind.rating_of_level(level)), computer_deviation};
    } else if (const auto& ratings = of(game.people[seat]).ratings; ratings.contains(game.game)) {
      before[seat] = ratings.at(game.game).now;
    }
  }
  for (const int seat : seats) {
    std::vector<RatedOutcome> outcomes;
    for (int other = 0; other < std::ssize(before); ++other) {
      const auto score = score_between(game, seat, other);
      if (other != seat && score) outcomes.push_back({before[other], *score});
    }
    if (outcomes.empty()) continue;
    RatingHistory& history = people_[game.people[seat]].ratings[game.game];
    history.now = rating_after(before[seat], outcomes);
    history.after_each_game.emplace_back(*game.decided, std::lround(history.now.value));
  }
}

const PersonScores& Scores::of(const std::string& person) const {
  static const PersonScores none;
  const auto found = people_.find(person);
  return found == people_.end() ? none : found->second;
}

Json write_ratings(const PersonScores& scores, std::size_t points) {
  Json ratings = Json::object();
  for (const auto& [game, history] : scores.ratings) {
    const auto& all = history.after_each_game;
    Json& written = ratings[game] = {{"rating", std::lround(history.now.value)},
                                     {"deviation", std::lround(history.now.deviation)},
                                     {"games", all.size()}};
    const std::size_t shown = std::min(points, all.size());
    for (std::size_t point = 1; point <= shown; ++point) {
      const auto& [at, rating] = all[point * all.size() / shown - 1];
      written["history"].push_back({epoch_millis(at), rating});
    }
  }
  return ratings;
}

}  // namespace parlour
