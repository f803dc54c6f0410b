#include <map>
#include <set>

#include "tournament/playing.hpp"

namespace parlour::tournament {
namespace {

/// What the rules need to know, worked out without the pairing's own code.
struct History {
  explicit History(const Tournament& swiss) : points(points_of(swiss)), colours(points.size()) {
    for (const Round& round : swiss.rounds) {
      for (const Board& board : round.boards) {
        const Numbers& players = board.players;
        if (board.is_bye()) {
          byes.insert(players[0]);
        } else if (std::ranges::count(board.places, forfeited) == 0) {
          met.insert(std::minmax(players[0], players[1]));
          colours[players[0]] += 'w';
          colours[players[1]] += 'b';
        }
      }
    }
  }

  [[nodiscard]] int breaches(int white, int black) const {
    const auto breach = [](const std::string& had, char colour) {
      const auto lead = 2 * std::ranges::count(had, colour) - std::ssize(had);
      return had.ends_with(std::string(2, colour)) || lead >= 2 ? 1 : 0;
    };
    return breach(colours[white], 'w') + breach(colours[black], 'b');
  }
  [[nodiscard]] int squared_gap(int one, int other) const {
    return (points[one] - points[other]) * (points[one] - points[other]);
  }

  Numbers points;
  std::vector<std::string> colours;
  std::set<std::pair<int, int>> met;
  std::set<int> byes;
};

/// Colours out of bounds, and then the gaps in score.
using Faults = std::pair<int, int>;
constexpr Faults impossible{1000, 0};

Faults least_faults(const History& history, const Numbers& players) {
  if (players.empty()) return {0, 0};
  const bool needs_bye = players.size() % 2 == 1;
  Faults least = impossible;
  for (const int other : players) {
    const int one = needs_bye ? other : players[0];
    if (needs_bye ? history.byes.contains(one)
                  : one == other || history.met.contains(std::minmax(one, other))) {
      continue;
    }
    Numbers rest = players;
    std::erase_if(rest, [&](int player) { return player == one || player == other; });
    Faults faults = least_faults(history, rest);
    if (!needs_bye) {
      faults.first += std::min(history.breaches(one, other), history.breaches(other, one));
      faults.second += history.squared_gap(one, other);
    }
    least = std::min(least, faults);
  }
  return least;
}

/// Also expects everyone who is present to be paired once, with no repeat and no second bye.
Faults faults_of(const Round& round, const History& history, const Numbers& present) {
  Numbers paired;
  Faults faults{0, 0};
  for (const Board& board : round.boards) {
    const Numbers& players = board.players;
    paired.insert(paired.end(), players.begin(), players.end());
    if (board.is_bye()) {
      EXPECT_FALSE(history.byes.contains(players[0]));
      EXPECT_EQ(&board, &round.boards.back());
      continue;
    }
    EXPECT_FALSE(history.met.contains(std::minmax(players[0], players[1])));
    faults.first += history.breaches(players[0], players[1]);
    faults.second += history.squared_gap(players[0], players[1]);
  }
  std::ranges::sort(paired);
  EXPECT_EQ(paired, present);
  return faults;
}

TEST(Swiss, NoPairingOfASmallFieldIsBetter) {
  std::map<std::string, int> seen;
  for (int seed = 0; seed < 240; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    Tournament swiss = among(3 + seed % 7, Kind::swiss, 12);
    while (!is_over(swiss)) {
      call_the_register(swiss, random);
      Numbers present = swiss.present_players();
      if (present.size() < 2) break;
      const History history(swiss);
      const Faults least = least_faults(history, present);
      const auto round = next_round(swiss);
      ASSERT_EQ(round.has_value(), least != impossible);
      ++seen[!round ? "refused" : least.first > 0 ? "colours breached" : "clean"];
      if (!round) break;
      const Faults faults = faults_of(*round, history, present);
      EXPECT_EQ(faults.first, least.first);
      if (round->boards.back().is_bye()) std::erase(present, round->boards.back().players[0]);
      EXPECT_EQ(faults, least_faults(history, present));
      swiss.rounds.push_back(*round);
      settle(swiss, by_chance(random));
    }
  }
  EXPECT_EQ(seen.size(), 3);
}

TEST(Swiss, ALargeFieldKeepsEveryRuleThroughAbsencesAndLateEntries) {
  for (const int count : {24, 25, 37, 60, 61, 99, 150, 197}) {
    SCOPED_TRACE(count);
    Random random(count);
    Tournament swiss = among(count, Kind::swiss, 9);
    while (!is_over(swiss)) {
      if (swiss.round_count() % 3 == 1) must(swiss, ask::Enter{{entrant(swiss.player_count())}});
      call_the_register(swiss, random);
      const History history(swiss);
      pair_next(swiss);
      EXPECT_EQ(faults_of(swiss.rounds.back(), history, swiss.present_players()).first, 0);
      settle(swiss, by_chance(random));
    }
  }
}

TEST(Swiss, TheUpperHalfMeetsTheLowerAndTheLastHasTheBye) {
  Tournament swiss = among(7, Kind::swiss);
  EXPECT_EQ(pair_next(swiss), (Boards{{0, 3}, {4, 1}, {2, 5}, {6}}));
  settle(swiss, by_seed);
  EXPECT_THAT(points_of(swiss), ElementsAre(2, 2, 2, 0, 0, 0, 2));
  EXPECT_EQ(pair_next(swiss), (Boards{{6, 0}, {1, 2}, {3, 4}, {5}}));
}

TEST(Swiss, AForfeitIsNoMeeting) {
  Tournament swiss = among(2, Kind::swiss);
  pair_next(swiss);
  score(swiss, {0, 1}, {1, forfeited});
  EXPECT_EQ(pair_next(swiss), (Boards{{0, 1}}));
  score(swiss, {0, 1}, drawn);
  EXPECT_EQ(why(after(swiss, ask::Pair{3})),
            "Round 3 cannot be paired: two players would have to meet again.");
}

TEST(Swiss, TheByePassesOverSomeoneWhoWonByForfeit) {
  Tournament swiss = among(5, Kind::swiss);
  swiss.rounds = {{{{{0, 1}, drawn}, {{2, 3}, {1, forfeited}}, {{4}}}},
                  {{{{4, 0}, black_wins}, {{1, 2}, white_wins}, {{3}}}}};
  EXPECT_THAT(points_of(swiss), ElementsAre(3, 3, 2, 2, 2));
  EXPECT_EQ(pair_next(swiss).back(), Numbers{1});
}

TEST(Swiss, HeatsSeatEveryoneEvenlyAndMixThem) {
  for (const int count : {3, 5, 7, 16, 41, 200}) {
    for (const int seats : {3, 4, 6}) {
      Random random(count);
      Tournament swiss = among(count, Kind::swiss, 3, seats);
      while (!is_over(swiss)) {
        const Boards heats = pair_next(swiss);
        const auto [least, most] = std::ranges::minmax(heats, {}, &Numbers::size);
        EXPECT_EQ(heats.size(), (count + seats - 1) / seats);
        EXPECT_LE(most.size() - least.size(), 1);
        EXPECT_GE(least.size(), 2);
        settle(swiss, by_chance(random));
      }
    }
  }
  Tournament swiss = among(16, Kind::swiss, 2, 4);
  pair_next(swiss);
  settle(swiss, by_seed);
  for (const Numbers& heat : pair_next(swiss)) {
    for (const int player : heat) EXPECT_EQ(points_of(swiss)[player], points_of(swiss)[heat[0]]);
  }
}

}  // namespace
}  // namespace parlour::tournament
