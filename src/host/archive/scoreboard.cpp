#include "host/archive/scoreboard.hpp"

#include <algorithm>

#include "host/archive/card.hpp"
#include "table/results.hpp"

namespace parlour {
namespace {

struct Tally {
  int played = 0;
  int won = 0;
  int drawn = 0;
};

/// In all, and by game.
struct Tallies {
  Tally all;
  std::map<std::string, Tally> games;

  void count(const std::string& game, bool won, bool drawn) {
    for (Tally* tally : {&all, &games[game]}) {
      ++tally->played;
      tally->won += won ? 1 : 0;
      tally->drawn += drawn ? 1 : 0;
    }
  }
};

struct ScoreRow {
  std::string key;
  Tallies against_people;
  Tallies against_computer;

  [[nodiscard]] auto rank() const {
    const Tally& tally = against_people.all;
    return std::tuple(tally.played == 0, -tally.won, -tally.drawn, tally.played,
                      -against_computer.all.won, key);
  }
};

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

void Scoreboard::add(const Json& card) {
  if (!card.contains("seats")) return;
  const Json& result = card.at("result");
  const bool decided = is_decided(result);
  const std::set<int> winners = decided ? result.at("seats").get<std::set<int>>() : std::set<int>();
  Outcome outcome;
  outcome.game = card.at("game");
  outcome.imported = card.at("imported");
  outcome.drawn = winners.empty();
  for (int seat = 0; const Json& sitter : card.at("seats")) {
    const bool won = winners.contains(seat++);
    if (sitter.at("kind") != "human") continue;
    const std::string name = sitter.at("name");
    const std::string& key = outcome.people.emplace_back(name_key(name));
    if (won) outcome.winners.insert(key);
    if (!key.empty()) (outcome.imported ? strangers_ : family_).emplace(key, name);
  }
  if (decided && !outcome.people.empty()) outcomes_.push_back(std::move(outcome));
}

Json Scoreboard::totals(const Scope& scope) const {
  const auto is_family = [&](const std::string& key) { return family_.contains(key); };
  const std::string only = name_key(scope.name);
  std::map<std::string, ScoreRow> by_name;
  int left_out = 0;
  for (const Outcome& outcome : outcomes_) {
    if (!scope.game.empty() && outcome.game != scope.game) continue;
    if (outcome.imported && !scope.all_imported &&
        !std::ranges::all_of(outcome.people, is_family)) {
      ++left_out;
      continue;
    }
    const std::set<std::string> people(outcome.people.begin(), outcome.people.end());
    const bool alone = outcome.people.size() == 1;
    // Whoever plays every side can hardly lose.
    if (people.size() == 1 && !alone) continue;
    for (const std::string& key : people) {
      if (key.empty() || (!only.empty() && key != only)) continue;
      ScoreRow& row = by_name.try_emplace(key, ScoreRow{key}).first->second;
      (alone ? row.against_computer : row.against_people)
          .count(outcome.game, outcome.winners.contains(key), outcome.drawn);
    }
  }
  std::vector<ScoreRow> rows;
  rows.reserve(by_name.size());
  for (auto& entry : by_name) rows.push_back(std::move(entry.second));
  std::ranges::sort(rows, {}, &ScoreRow::rank);
  Json players = Json::array();
  for (const ScoreRow& row : rows) {
    players.push_back({{"name", (is_family(row.key) ? family_ : strangers_).at(row.key)},
                       {"against_people", write_tallies(row.against_people)},
                       {"against_computer", write_tallies(row.against_computer)}});
  }
  return {{"players", std::move(players)}, {"left_out", left_out}};
}

}  // namespace parlour
