#include "puzzles/glimpse.hpp"

#include <algorithm>
#include <optional>

#include "games/chess/engine/exchange.hpp"
#include "games/chess/rules/mating_move.hpp"
#include "games/chess/rules/moves.hpp"
#include "puzzles/solution.hpp"

namespace parlour::chess::mining {
namespace {

constexpr int most_glimpsed_moves = 3;

/// It is empty if enough has been won already.
using Win = std::optional<std::vector<Move>>;

Score takings(const Position& position, Move move) {
  const auto victim = position.victim(move);
  return (victim ? worth(*victim) : 0) + (move.promotion() ? worth(*move.promotion()) : 0);
}

Win win_at_once(const Position& position, Score wanted) {
  if (wanted <= 0) return std::vector<Move>{};
  if (const Move mate = mating_move(position); !mate.is_null()) return std::vector{mate};
  for (const Move move : legal_moves(position)) {
    if (takings(position, move) >= wanted && exchange_reaches(position.board(), move, wanted)) {
      return std::vector{move};
    }
  }
  return std::nullopt;
}

Win win_within(const Position& position, Score wanted, int moves);

/// Against the defence that holds out longest.
Win win_by(const Position& position, Move move, Score wanted, int moves) {
  const Position after = position.after(move);
  if (moves == most_glimpsed_moves && !after.in_check() && !position.is_capture(move)) return {};
  MoveList replies = legal_moves(after);
  // Most moves are refuted by a capture, so those are tried first.
  auto* first_quiet = replies.begin();
  for (auto* reply = replies.begin(); reply != replies.end(); ++reply) {
    if (after.is_capture(*reply)) std::rotate(first_quiet++, reply, reply + 1);
  }
  Win longest;
  for (const Move reply : replies) {
    const Score still_wanted = wanted - takings(position, move) + takings(after, reply);
    Win rest = win_within(after.after(reply), still_wanted, moves - 1);
    if (!rest) return std::nullopt;
    if (!rest->empty()) rest->insert(rest->begin(), reply);
    rest->insert(rest->begin(), move);
    if (!longest || rest->size() > longest->size()) longest = std::move(rest);
  }
  return longest;
}

Win win_within(const Position& position, Score wanted, int moves) {
  if (moves == 1) return win_at_once(position, wanted);
  if (Win sooner = win_within(position, wanted, moves - 1)) return sooner;
  for (const Move move : legal_moves(position)) {
    if (Win win = win_by(position, move, wanted, moves)) return win;
  }
  return std::nullopt;
}

}  // namespace

std::vector<Move> glimpse_win(const Position& position) {
  return win_within(position, least_gain, most_glimpsed_moves).value_or(std::vector<Move>{});
}

}  // namespace parlour::chess::mining
