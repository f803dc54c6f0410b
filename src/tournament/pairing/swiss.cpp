// Not FIDE's Dutch system: one matching over the whole field, where that goes group by group.
#include <algorithm>
#include <cstdlib>

#include "base/sort.hpp"
#include "tournament/matching/matching.hpp"
#include "tournament/pairing/colours.hpp"
#include "tournament/pairing/heats.hpp"
#include "tournament/pairing/kinds.hpp"

namespace parlour::tournament {
namespace {

/// Those who are present, the highest score first. A rank is a place in `players`.
struct Field {
  explicit Field(const Tournament& tournament)
      : points(points_of(tournament)), players(tournament.present_players()), met(tournament) {
    sort_greatest_first(players, [&](int player) { return points[player]; });
  }

  [[nodiscard]] int size() const { return static_cast<int>(players.size()); }
  [[nodiscard]] int score(int rank) const { return points[players[rank]]; }

  std::vector<int> points;
  std::vector<int> players;
  Meetings met;
};

std::vector<bool> won_by_forfeit(const Tournament& tournament) {
  std::vector<bool> won(tournament.players.size());
  for (const Round& round : tournament.rounds) {
    for (const Board& board : round.boards) {
      if (board.size() != 2 || board.has_forfeited(0) == board.has_forfeited(1)) continue;
      won[board.players[board.has_forfeited(0) ? 1 : 0]] = true;
    }
  }
  return won;
}

/// The costs are colours out of bounds, who has the bye, the gap in scores, colours that are due,
/// and last the order within a score: its upper half plays its lower.
std::vector<Candidate> possible_games(const Field& field, const std::vector<Colours>& colours) {
  std::vector<Candidate> games;
  for (int higher = 0; higher < field.size(); ++higher) {
    const int one = field.players[higher];
    const auto level = std::ranges::count(field.players, field.score(higher),
                                          [&](int player) { return field.points[player]; });
    for (int lower = higher + 1; lower < field.size(); ++lower) {
      const int other = field.players[lower];
      if (field.met.between(one, other) > 0) continue;
      const Seating seating = best_seating(colours[one], colours[other]);
      const int gap = field.score(higher) - field.score(lower);
      const int off = lower - higher - (gap == 0 ? static_cast<int>(level) / 2 : 0);
      games.push_back({higher, lower, {seating.breaches, 0, gap * gap, seating.unease, off * off}});
    }
  }
  return games;
}

/// As games against one more player. The bye goes to the lowest who has had no point for nothing.
std::vector<Candidate> possible_byes(const Tournament& tournament, const Field& field) {
  const std::vector<bool> had_bye = had_byes(tournament);
  const std::vector<bool> had_forfeit = won_by_forfeit(tournament);
  std::vector<Candidate> byes;
  for (int rank = 0; rank < field.size(); ++rank) {
    const int player = field.players[rank];
    if (had_bye[player]) continue;
    const int claim = field.score(rank) + (had_forfeit[player] ? field.score(0) + 1 : 0);
    byes.push_back({rank, field.size(), {0, claim, 0, 0, (field.size() - rank) * field.size()}});
  }
  return byes;
}

Checked<std::vector<Board>> swiss_games(const Tournament& tournament, const Field& field) {
  const std::vector<Colours> colours = colours_of(tournament);
  std::vector<Candidate> candidates = possible_games(field, colours);
  const bool has_bye = field.size() % 2 == 1;
  const Json round = {{"round", tournament.round_count() + 1}};
  if (has_bye) {
    const std::vector<Candidate> byes = possible_byes(tournament, field);
    if (byes.empty()) return refuse(Fault::illegal_action, "tournament.all_had_byes", round);
    candidates.insert(candidates.end(), byes.begin(), byes.end());
  }
  const auto partners = cheapest_matching(field.size() + (has_bye ? 1 : 0), candidates);
  if (!partners) {
    return refuse(Fault::illegal_action,
                  has_bye ? "tournament.only_repeats_or_byes" : "tournament.only_repeats", round);
  }
  std::vector<Board> boards;
  for (int rank = 0; rank < field.size(); ++rank) {
    const int partner = (*partners)[rank];
    if (partner < rank || partner == field.size()) continue;
    boards.push_back(
        seated(colours, field.players[rank], field.players[partner], boards.size() % 2 == 0));
  }
  if (has_bye) boards.push_back({{field.players[partners->back()]}});
  return boards;
}

/// A heat cannot always be of strangers. Meeting again counts as much as a gap of three points.
std::vector<Board> swiss_heats(const Field& field, int seats) {
  constexpr int repeat_cost = 6 * 6;
  std::vector<Board> heats = heats_in_order(field.players, seats);
  improve_heats(heats, [&](int one, int other) {
    const int gap = field.points[one] - field.points[other];
    return gap * gap + repeat_cost * field.met.between(one, other);
  });
  return heats;
}

}  // namespace

std::vector<bool> had_byes(const Tournament& tournament) {
  std::vector<bool> had(tournament.players.size());
  for (const Round& round : tournament.rounds) {
    for (const Board& board : round.boards) {
      if (board.is_bye()) had[board.players.front()] = true;
    }
  }
  return had;
}

Checked<Round> swiss_round(const Tournament& tournament) {
  const Field field(tournament);
  auto boards = tournament.has_heats() ? swiss_heats(field, tournament.seats)
                                       : swiss_games(tournament, field);
  if (!boards) return pass_on(boards);
  Round round{.boards = std::move(*boards)};
  for (int player = 0; player < tournament.player_count(); ++player) {
    if (tournament.players[player].presence == Presence::excused) round.excused.push_back(player);
  }
  return round;
}

}  // namespace parlour::tournament
