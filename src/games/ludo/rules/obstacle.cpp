#include "games/ludo/rules/obstacle.hpp"

namespace parlour::ludo {
namespace {

using Kind = Obstacle::Kind;

std::optional<Obstacle> obstacle_to_pairing(const Rulebook& rules,
                                            const Outlook<Form::general>& outlook, Dice dice,
                                            Move move) {
  if (!rules.blocks) return Obstacle{Kind::no_blocks_in_these_rules};
  if (!outlook.own_blocks().has(move.from)) return Obstacle{Kind::not_a_block};
  if (!dice.shows(move.roll)) return Obstacle{Kind::pair_by_total};
  if (move.roll % 2 != 0) return Obstacle{Kind::pair_by_odd_die};
  return std::nullopt;
}

std::optional<Obstacle> obstacle_to_entering(const Rulebook& rules,
                                             const Outlook<Form::general>& outlook, Dice dice,
                                             Move move) {
  if (!rules.enters_on(move.roll)) return Obstacle{Kind::cannot_enter};
  if (!dice.shows(move.roll)) return Obstacle{Kind::total_cannot_enter};
  if (outlook.opposing_blocks().has(start_square))
    return Obstacle{Kind::block_on_start, start_square};
  return std::nullopt;
}

std::optional<Obstacle> obstacle_to_advancing(const Rulebook& rules,
                                              const Outlook<Form::general>& outlook, Move move) {
  const int steps = move.steps();
  if (outlook.can_advance(steps).has(move.from)) return std::nullopt;
  const Progress home = rules.home();
  if (outlook.goes_round(move.from, steps)) {
    Progress square = rules.count(move.from, 1, true);
    while (!outlook.opposing_blocks().has(square)) square = rules.count(square, 1, true);
    return Obstacle{Kind::block, square};
  }
  if (outlook.is_kept_out() && move.from + steps > rules.last_track_square()) {
    return Obstacle{Kind::kept_out, rules.last_track_square()};
  }
  if (!rules.with_room_for(steps).has(move.from)) {
    return Obstacle{rules.finish == Finish::bounce ? Kind::bounces_too_far : Kind::too_high, home};
  }
  if (!outlook.barred(steps).has(move.from)) {
    return Obstacle{Kind::own_piece_in_column, outlook.bars_to_bouncing(move.from, steps).first()};
  }
  const Places ahead = Places::span(move.from + 1, home);
  const Progress nearest = ((outlook.opposing_blocks() | outlook.column_bars()) & ahead).first();
  return Obstacle{rules.track().has(nearest) ? Kind::block : Kind::own_piece_in_column, nearest};
}

}  // namespace

std::optional<Obstacle> obstacle_to(const Rulebook& rules, const Board& board, Colour mover,
                                    Dice dice, Move move) {
  if (!board[mover].places().has(move.from)) return Obstacle{Kind::no_piece};
  if (move.from == rules.home()) return Obstacle{Kind::already_finished};
  if (move.roll <= 0 || (!dice.shows(move.roll) && move.roll != dice.total())) {
    return Obstacle{Kind::not_rolled};
  }
  const Outlook outlook(rules, board, mover);
  if (move.pair) {
    if (const auto obstacle = obstacle_to_pairing(rules, outlook, dice, move)) return obstacle;
  }
  auto obstacle = move.enters() ? obstacle_to_entering(rules, outlook, dice, move)
                                : obstacle_to_advancing(rules, outlook, move);
  if (obstacle && (obstacle->kind == Kind::block || obstacle->kind == Kind::block_on_start)) {
    obstacle->owner = block_on(rules, board, mover, *obstacle->at).colour;
  }
  return obstacle;
}

}  // namespace parlour::ludo
