#pragma once

#include <gmock/gmock.h>

#include "base/random.hpp"
#include "tournament/commands.hpp"
#include "tournament/pairing/pairing.hpp"

namespace parlour::tournament {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using Numbers = std::vector<int>;
using Boards = std::vector<Numbers>;

inline const Numbers white_wins{1, 2};
inline const Numbers black_wins{2, 1};
inline const Numbers drawn{1, 1};

inline Player entrant(int number) {
  return {.person = std::to_string(number), .name = "P" + std::to_string(number)};
}

inline Tournament among(int count, Kind kind, int rounds = 5, int seats = 2) {
  Tournament made{
      .name = "Cup", .game = "chess", .kind = kind, .seats = seats, .planned_rounds = rounds};
  for (int number = 0; number < count; ++number) made.players.push_back(entrant(number));
  return made;
}

inline void must(Tournament& tournament, const Command& command) {
  auto next = after(tournament, command);
  if (!next) throw std::runtime_error(say(next.error().reason));
  tournament = std::move(*next);
}

template <typename T>
std::string why(const Checked<T>& checked) {
  return checked ? "It was not refused." : say(checked.error().reason);
}

inline Boards latest(const Tournament& tournament) {
  Boards boards;
  for (const Board& board : tournament.rounds.back().boards) boards.push_back(board.players);
  return boards;
}

inline Boards pair_next(Tournament& tournament) {
  must(tournament, ask::Pair{tournament.round_count() + 1});
  return latest(tournament);
}

inline void score(Tournament& tournament, const Numbers& players, const Numbers& places) {
  must(tournament, ask::Score{{tournament.round_count(), players}, places});
}

/// Gives each game that is open the places that `decide` makes of its players.
template <typename Decide>
void settle(Tournament& tournament, Decide decide) {
  for (Board& board : tournament.rounds.back().boards) {
    if (!board.is_settled()) board.places = decide(board.players);
  }
}

inline Numbers by_seed(const Numbers& players) {
  Numbers places;
  for (const int player : players) {
    places.push_back(static_cast<int>(
        std::ranges::count_if(players, [&](int other) { return other <= player; })));
  }
  return places;
}

/// With draws, and now and then a forfeit.
inline auto by_chance(Random& random) {
  return [&random](const Numbers& players) {
    Numbers places(players.size());
    for (int& place : places) {
      place = random.below(20) == 0 ? forfeited : 1 + random.below(static_cast<int>(places.size()));
    }
    return places;
  };
}

/// About one in ten is away or excused, and a few go for good.
inline void call_the_register(Tournament& tournament, Random& random) {
  for (Player& player : tournament.players) {
    if (player.presence == Presence::withdrawn) continue;
    const int chance = random.below(100);
    player.presence = chance == 0  ? Presence::withdrawn
                      : chance < 6 ? Presence::away
                      : chance < 9 ? Presence::excused
                                   : Presence::present;
  }
}

}  // namespace parlour::tournament
