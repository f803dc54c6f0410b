// The order of a round's boards, byes included, is the bracket.
#include <algorithm>

#include "base/sort.hpp"
#include "tournament/pairing/colours.hpp"
#include "tournament/pairing/heats.hpp"
#include "tournament/pairing/kinds.hpp"

namespace parlour::tournament {
namespace {

/// The first two seeds can meet only in the final, and the byes go to the highest.
std::vector<Board> seeded_bracket(const std::vector<int>& players) {
  std::vector<std::size_t> seeds{0};
  while (seeds.size() < players.size()) {
    std::vector<std::size_t> doubled;
    for (const std::size_t seed : seeds) {
      doubled.insert(doubled.end(), {seed, 2 * seeds.size() - 1 - seed});
    }
    seeds = std::move(doubled);
  }
  std::vector<Board> boards(seeds.size() / 2);
  for (std::size_t at = 0; at < seeds.size(); ++at) {
    if (seeds[at] < players.size()) boards[at / 2].players.push_back(players[seeds[at]]);
  }
  return boards;
}

bool has_game(const std::vector<Board>& boards) {
  return std::ranges::any_of(boards, [](const Board& board) { return board.size() > 1; });
}

std::vector<Board> joined_in_twos(const std::vector<Board>& boards) {
  std::vector<Board> joined((boards.size() + 1) / 2);
  for (std::size_t at = 0; at < boards.size(); ++at) {
    std::ranges::copy(boards[at].players, std::back_inserter(joined[at / 2].players));
  }
  return joined;
}

Round knockout_games(const Tournament& tournament) {
  Round round;
  if (tournament.rounds.empty()) {
    round.boards = seeded_bracket(tournament.present_players());
  } else {
    for (const Board& board : tournament.rounds.back().boards) {
      std::vector<int> through = going_through(tournament.rounds.back(), board);
      std::erase_if(through, [&](int player) { return !tournament.is_present(player); });
      round.boards.push_back({{through.rbegin(), through.rend()}});
    }
    round.is_replay = has_game(round.boards);
  }
  while (!has_game(round.boards)) round.boards = joined_in_twos(round.boards);
  std::erase_if(round.boards, [](const Board& board) { return board.players.empty(); });
  const std::vector<Colours> colours = colours_of(tournament);
  for (Board& board : round.boards) {
    if (round.is_replay || board.is_bye()) continue;
    board = seated(colours, std::ranges::min(board.players), std::ranges::max(board.players));
  }
  return round;
}

}  // namespace

std::vector<int> going_through(const Round& round, const Board& board) {
  if (board.places.empty()) return board.players;
  const int room = round.boards.size() == 1 ? 1 : (board.size() + 1) / 2;
  std::vector<int> through;
  for (int seat = 0; seat < board.size(); ++seat) {
    if (board.has_forfeited(seat) || board.ahead_of(seat) >= room) continue;
    through.push_back(board.players[seat]);
  }
  return through;
}

std::vector<int> still_in(const Tournament& tournament) {
  if (tournament.rounds.empty()) return tournament.present_players();
  std::vector<int> players;
  for (const Board& board : tournament.rounds.back().boards) {
    std::ranges::copy(going_through(tournament.rounds.back(), board), std::back_inserter(players));
  }
  std::erase_if(players, [&](int player) { return tournament.has_withdrawn(player); });
  return players;
}

Checked<Round> knockout_round(const Tournament& tournament) {
  std::vector<int> players = still_in(tournament);
  std::erase_if(players, [&](int player) { return !tournament.is_present(player); });
  if (players.size() < 2) return refuse(Fault::illegal_action, "tournament.too_few_present");
  if (!tournament.has_heats()) return knockout_games(tournament);
  const std::vector<int> points = points_of(tournament);
  sort_greatest_first(players, [&](int player) { return points[player]; });
  return Round{.boards = dealt_heats(players, tournament.seats)};
}

}  // namespace parlour::tournament
