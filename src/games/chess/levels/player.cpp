#include "games/chess/levels/player.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "games/chess/engine/drawn_endings.hpp"
#include "games/chess/engine/simple_evaluation.hpp"
#include "games/chess/levels/ladder.hpp"
#include "games/chess/rules/material.hpp"
#include "games/chess/rules/moves.hpp"

namespace parlour::chess {
namespace {

/// It overlooks nothing, and needs no engine built: a draw offer is answered on the spot.
constexpr Beginner draw_judge{.depth = 3, .nodes = 8'000};
constexpr Score clearly_worse = -80;
constexpr Score about_level = 25;
constexpr int late_move = 30;

MoveList choices_in(const MoveRequest& request) {
  const MoveList legal = legal_moves(request.position);
  MoveList wanted;
  for (const Move move : legal) {
    if (std::ranges::count(request.candidates, move) > 0) wanted.push_back(move);
  }
  return wanted.empty() ? legal : wanted;
}

/// A position that comes round again is looked at afresh.
std::uint64_t seed_for_turn(const MoveRequest& request) {
  const Position& position = request.position;
  return Random((Random(request.seed).next() ^ position.hash()) + position.move_number()).next();
}

}  // namespace

Decision decide(const MoveRequest& request, const Level& level) {
  const MoveList choices = choices_in(request);
  MoveRequest turn = request;
  turn.candidates = {choices.begin(), choices.end()};
  turn.seed = seed_for_turn(request);

  const Board& board = request.position.board();
  const bool hunts = judge_hunt(board).value_or(0) > 0;
  const Calculator hunter{.nodes = level.hunting_nodes, .simple_evaluation = true};
  Decision decision = std::visit([&](const auto& manner) { return think_as(manner, turn); },
                                 hunts ? hunter : level.manner);
  decision.is_worse = decision.score < 0 || (decision.score == 0 && simple_evaluation(board) < 0);
  return decision;
}

Decision decide(const MoveRequest& request, int level) {
  return decide(request, level_numbered(level));
}

Decision decide_at_rating(const MoveRequest& request, int rating) {
  return decide(request, level_at_rating(rating, ~seed_for_turn(request)));
}

bool would_accept_draw(const Position& position, std::span<const Hash> earlier, Colour colour) {
  if (!has_mating_material(position.board(), colour)) return true;
  const MoveList moves = legal_moves(position);
  const MoveRequest request{position, earlier, {}, {moves.begin(), moves.end()}};
  Score for_mover = think_as(draw_judge, request).score;
  // A drawn ending is no draw if the judge sees a way to win something in it.
  const Score standing = simple_evaluation(position.board());
  if (std::abs(for_mover - standing) < worth(Piece::pawn)) {
    for_mover = allow_for_drawn_ending(position.board(), for_mover);
  }
  const Score score = colour == position.turn() ? for_mover : -for_mover;
  // A level game is played on while there is still play in it.
  const bool played_out =
      position.move_number() >= late_move || position.board().pieces(Piece::pawn) == 0;
  return score <= (played_out ? about_level : clearly_worse);
}

}  // namespace parlour::chess
