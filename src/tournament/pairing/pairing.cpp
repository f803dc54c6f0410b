#include "tournament/pairing/pairing.hpp"

#include <algorithm>
#include <bit>

#include "base/sort.hpp"
#include "tournament/pairing/kinds.hpp"

namespace parlour::tournament {
namespace {

/// Whoever stays on has the last seat, and keeps it after a draw.
std::optional<int> staying_on(const Tournament& tournament) {
  if (tournament.rounds.empty()) return std::nullopt;
  const Board& board = tournament.rounds.back().boards.front();
  if (board.is_bye()) return std::nullopt;
  for (int seat = board.size() - 1; seat >= 0; --seat) {
    const bool won = board.ahead_of(seat) == 0 && !board.has_forfeited(seat);
    if (won && tournament.is_present(board.players[seat])) return board.players[seat];
  }
  return std::nullopt;
}

Round winner_stays_on_round(const Tournament& tournament) {
  std::vector<int> waited(tournament.players.size());
  for (const Round& round : tournament.rounds) {
    for (int& rounds : waited) ++rounds;
    for (const Board& board : round.boards) {
      for (const int player : board.players) waited[player] = 0;
    }
  }
  std::vector<int> queue = tournament.present_players();
  sort_greatest_first(queue, [&](int player) { return waited[player]; });
  const auto winner = staying_on(tournament);
  if (winner) std::erase(queue, *winner);
  queue.resize(std::min<std::size_t>(queue.size(), tournament.seats - (winner ? 1 : 0)));
  if (winner) queue.push_back(*winner);
  return {.boards = {Board{queue}}};
}

int knockout_rounds_for(int players, int seats) {
  if (seats == 2) return static_cast<int>(std::bit_width(static_cast<unsigned>(players - 1)));
  if (players <= seats) return players > 1 ? 1 : 0;
  const int heats = (players + seats - 1) / seats;
  int through = 0;
  for (int heat = 0; heat < heats; ++heat) through += ((players + heat) / heats + 1) / 2;
  return 1 + knockout_rounds_for(through, seats);
}

}  // namespace

Checked<Round> next_round(const Tournament& tournament) {
  if (tournament.present_players().size() < 2) {
    return refuse(Fault::illegal_action, "tournament.too_few_present");
  }
  switch (tournament.kind) {
    case Kind::all_play_all: return all_play_all_round(tournament);
    case Kind::knockout: return knockout_round(tournament);
    case Kind::swiss: return swiss_round(tournament);
    case Kind::winner_stays_on: break;
  }
  return winner_stays_on_round(tournament);
}

bool has_more_rounds(const Tournament& tournament) {
  if (tournament.rounds.empty()) return true;
  if (tournament.kind == Kind::all_play_all) return most_meetings_left(tournament) > 0;
  if (tournament.kind == Kind::knockout) return still_in(tournament).size() > 1;
  return tournament.round_count() < tournament.planned_rounds;
}

bool is_over(const Tournament& tournament) {
  return tournament.was_ended ||
         (!has_more_rounds(tournament) && tournament.rounds.back().is_settled());
}

std::optional<int> expected_rounds(const Tournament& tournament) {
  const int count = tournament.player_count();
  if (tournament.kind == Kind::knockout) {
    const auto replays = std::ranges::count_if(tournament.rounds, &Round::is_replay);
    return std::max(tournament.round_count(),
                    static_cast<int>(replays) + knockout_rounds_for(count, tournament.seats));
  }
  if (tournament.kind != Kind::all_play_all) return tournament.planned_rounds;
  if (tournament.has_heats() && count > tournament.seats) return std::nullopt;
  const int in_table = tournament.cycles * (tournament.has_heats() ? 1 : count - 1 + count % 2);
  return std::max(in_table, tournament.round_count() + most_meetings_left(tournament));
}

}  // namespace parlour::tournament
