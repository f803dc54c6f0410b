#include "tournament/tournament.hpp"

#include <algorithm>

namespace parlour::tournament {

int Board::score_against(int seat, int other) const {
  if (has_forfeited(seat)) return 0;
  if (has_forfeited(other) || places[seat] < places[other]) return 2;
  return places[seat] == places[other] ? 1 : 0;
}

int Board::ahead_of(int seat) const {
  int ahead = 0;
  for (int other = 0; other < size(); ++other) ahead += score_against(other, seat) == 2 ? 1 : 0;
  return ahead;
}

bool Round::is_settled() const {
  return std::ranges::all_of(boards, &Board::is_settled);
}

bool Round::has_begun() const {
  return std::ranges::any_of(boards, &Board::has_begun);
}

int Round::full_size() const {
  int largest = 2;
  for (const Board& board : boards) largest = std::max(largest, board.size());
  return largest;
}

Board* Round::board_of(int player) {
  for (Board& board : boards) {
    if (std::ranges::count(board.players, player) > 0) return &board;
  }
  return nullptr;
}

std::vector<int> Tournament::present_players() const {
  std::vector<int> present;
  for (int player = 0; player < player_count(); ++player) {
    if (is_present(player)) present.push_back(player);
  }
  return present;
}

int points_at(Kind kind, const Board& board, int seat, int full_size) {
  if (board.is_bye()) return kind == Kind::swiss ? 2 * (full_size - 1) : 0;
  if (!board.is_settled() || board.has_forfeited(seat)) return 0;
  int points = full_size - board.size();
  for (int other = 0; other < board.size(); ++other) {
    if (other != seat) points += board.score_against(seat, other);
  }
  return points;
}

std::vector<int> points_of(const Tournament& tournament) {
  std::vector<int> points(tournament.players.size());
  for (const Round& round : tournament.rounds) {
    const int full_size = round.full_size();
    for (const Board& board : round.boards) {
      for (int seat = 0; seat < board.size(); ++seat) {
        points[board.players[seat]] += points_at(tournament.kind, board, seat, full_size);
      }
    }
    for (const int player : round.excused) points[player] += full_size - 1;
  }
  return points;
}

Meetings::Meetings(const Tournament& tournament)
    : size_(tournament.player_count()), counts_(size_ * size_) {
  const auto count = [&](const Board& board, int seat, int later) {
    const bool was_forfeited = board.has_forfeited(seat) || board.has_forfeited(later);
    if (was_forfeited && tournament.kind == Kind::swiss) return;
    ++counts_[board.players[seat] * size_ + board.players[later]];
  };
  for (const Round& round : tournament.rounds) {
    for (const Board& board : round.boards) {
      for (int later = 1; later < board.size(); ++later) {
        for (int seat = 0; seat < later; ++seat) count(board, seat, later);
      }
    }
  }
}

std::string decimal(int count, int parts_in_one) {
  std::string text = std::to_string(count / parts_in_one);
  const int hundredths = count % parts_in_one * 100 / parts_in_one;
  if (hundredths == 0) return text;
  return text + "." + std::to_string(hundredths % 10 == 0 ? hundredths / 10 : hundredths);
}

}  // namespace parlour::tournament
