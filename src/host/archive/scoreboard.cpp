#include "host/archive/scoreboard.hpp"

#include <algorithm>

namespace parlour {
namespace {

auto place_of(const PlayerScore& score) {
  const Tally& tally = score.against_people.all;
  return std::tuple(tally.played == 0, -tally.won, -tally.drawn, tally.played,
                    -score.against_computer.all.won, score.name);
}

Json write_tally(const Tally& tally) {
  return {{"played", tally.played}, {"won", tally.won}, {"drawn", tally.drawn}};
}

Json write_tallies(const Tallies& tallies) {
  Json written = write_tally(tallies.all);
  Json& games = written["games"] = Json::object();
  for (const auto& [game, tally] : tallies.games) games[game] = write_tally(tally);
  return written;
}

}  // namespace

void Tally::add(bool is_won, bool is_drawn) {
  ++played;
  won += is_won ? 1 : 0;
  drawn += is_drawn ? 1 : 0;
}

void Tallies::add(const std::string& game, bool is_won, bool is_drawn) {
  all.add(is_won, is_drawn);
  games[game].add(is_won, is_drawn);
}

PlayerScore PlayerScore::only(const std::string& game) const {
  const auto part = [&](const Tallies& tallies) {
    if (game.empty()) return tallies;
    const auto found = tallies.games.find(game);
    return found == tallies.games.end() ? Tallies() : Tallies{found->second, {*found}};
  };
  return {name, part(against_people), part(against_computer)};
}

bool ranks_above(const PlayerScore& one, const PlayerScore& other) {
  return place_of(one) < place_of(other);
}

Json write_score(const PlayerScore& score) {
  return {{"name", score.name},
          {"against_people", write_tallies(score.against_people)},
          {"against_computer", write_tallies(score.against_computer)}};
}

void Scoreboard::add(const Card& card) {
  const std::vector<int> winners = card.winners.value_or(std::vector<int>());
  Outcome outcome{card.game, card.is_imported(), winners.empty()};
  for (int seat = 0; const Card::Player& player : card.seats) {
    const bool won = std::ranges::count(winners, seat++) > 0;
    if (player.kind != SeatKind::human) continue;
    const std::string& key = outcome.people.emplace_back(name_key(player.name));
    if (won) outcome.winners.insert(key);
    if (!key.empty()) (outcome.imported ? strangers_ : family_).emplace(key, player.name);
  }
  if (card.winners && !outcome.people.empty()) outcomes_.push_back(std::move(outcome));
}

Scoreboard::Totals Scoreboard::totals(const Scope& scope) const {
  const auto is_family = [&](const std::string& key) { return family_.contains(key); };
  const std::string only = name_key(scope.name);
  std::map<std::string, PlayerScore> by_key;
  Totals totals;
  for (const Outcome& outcome : outcomes_) {
    if (!scope.game.empty() && outcome.game != scope.game) continue;
    if (outcome.imported && !scope.all_imported &&
        !std::ranges::all_of(outcome.people, is_family)) {
      ++totals.left_out;
      continue;
    }
    const std::set<std::string> people(outcome.people.begin(), outcome.people.end());
    const bool alone = outcome.people.size() == 1;
    // Whoever plays every side can hardly lose.
    if (people.size() == 1 && !alone) continue;
    for (const std::string& key : people) {
      if (key.empty() || (!only.empty() && key != only)) continue;
      PlayerScore& score = by_key[key];
      (alone ? score.against_computer : score.against_people)
          .add(outcome.game, outcome.winners.contains(key), outcome.drawn);
    }
  }
  for (auto& [key, score] : by_key) {
    score.name = key;
    totals.players.push_back(std::move(score));
  }
  std::ranges::sort(totals.players, ranks_above);
  for (PlayerScore& score : totals.players) {
    score.name = (is_family(score.name) ? family_ : strangers_).at(score.name);
  }
  return totals;
}

}  // namespace parlour
