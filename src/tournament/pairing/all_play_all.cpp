// By the Berger tables. A game that somebody misses is played once both are free.
#include <algorithm>

#include "base/sort.hpp"
#include "tournament/matching/matching.hpp"
#include "tournament/pairing/heats.hpp"
#include "tournament/pairing/kinds.hpp"

namespace parlour::tournament {
namespace {

/// One round of the table. The last place stands still, and is empty if the count is odd. The
/// others go round a circle, and are paired across it.
class BergerRound {
 public:
  BergerRound(int count, int round)
      : last_(count - 1 + count % 2), facing_last_(round * (last_ + 1) / 2 % last_) {}

  [[nodiscard]] int opponent_of(int player) const {
    if (player == last_) return facing_last_;
    return player == facing_last_ ? last_ : (2 * facing_last_ - player + last_) % last_;
  }
  [[nodiscard]] int board_of(int player) const {
    const int ahead = (player - facing_last_ + last_) % last_;
    return player == last_ ? 0 : std::min(ahead, last_ - ahead);
  }
  /// In whichever round they meet.
  [[nodiscard]] bool has_white(int earlier, int later) const {
    return later == last_ ? 2 * earlier < last_ : (earlier + later) % 2 == 1;
  }

 private:
  int last_;
  int facing_last_;
};

std::vector<Board> berger_games(const Tournament& tournament, const Meetings& met) {
  const std::vector<int> players = tournament.present_players();
  const int count = static_cast<int>(players.size());
  const BergerRound berger(tournament.player_count(), tournament.round_count());
  // Any two may be matched, but those who have played their games then rest.
  std::vector<Candidate> candidates;
  for (int earlier = 0; earlier < count; ++earlier) {
    for (int later = earlier + 1; later < count; ++later) {
      const int games = met.between(players[earlier], players[later]);
      const bool is_due = berger.opponent_of(players[earlier]) == players[later];
      candidates.push_back(
          {earlier, later, {games >= tournament.cycles ? 1 : 0, games, is_due ? 0 : 1}});
    }
    if (count % 2 == 1) candidates.push_back({earlier, count, {}});
  }
  const std::vector<int> partners = *cheapest_matching(count + count % 2, candidates);

  std::vector<Board> boards;
  for (int at = 0; at < count; ++at) {
    if (partners[at] < at || partners[at] == count) continue;
    const int one = players[at];
    const int other = players[partners[at]];
    if (met.between(one, other) >= tournament.cycles) continue;
    const int lead = met.with_first(one, other) - met.with_first(other, one);
    const bool is_white = lead == 0 ? berger.has_white(one, other) : lead < 0;
    boards.push_back({{is_white ? one : other, is_white ? other : one}});
  }
  sort_greatest_first(boards, [&](const Board& one) { return -berger.board_of(one.players[0]); });
  return boards;
}

/// Everyone plays in every round, so that points can be compared, until all have met.
std::vector<Board> heats_of_strangers(const Tournament& tournament, const Meetings& met) {
  const std::vector<int> players = tournament.present_players();
  const auto still_to_meet = [&](int one, int other) {
    return one != other && met.between(one, other) < tournament.cycles;
  };
  const bool is_needed = std::ranges::any_of(players, [&](int one) {
    return std::ranges::any_of(players, [&](int other) { return still_to_meet(one, other); });
  });
  if (!is_needed) return {};
  std::vector<Board> heats = heats_in_order(players, tournament.seats);
  improve_heats(heats, [&](int one, int other) { return still_to_meet(one, other) ? 0 : 1; });
  return heats;
}

}  // namespace

int most_meetings_left(const Tournament& tournament) {
  const Meetings met(tournament);
  int most = 0;
  for (int one = 0; one < tournament.player_count(); ++one) {
    int left = 0;
    for (int other = 0; other < tournament.player_count(); ++other) {
      if (one == other || tournament.has_withdrawn(one) || tournament.has_withdrawn(other))
        continue;
      const int games = std::max(0, tournament.cycles - met.between(one, other));
      left = tournament.has_heats() ? std::max(left, games) : left + games;
    }
    most = std::max(most, left);
  }
  return most;
}

Checked<Round> all_play_all_round(const Tournament& tournament) {
  const Meetings met(tournament);
  Round round{.boards = tournament.has_heats() ? heats_of_strangers(tournament, met)
                                               : berger_games(tournament, met)};
  if (round.boards.empty()) return refuse(Fault::illegal_action, "tournament.the_rest_are_away");
  return round;
}

}  // namespace parlour::tournament
