#include "games/ludo/adapter/explanations.hpp"

#include <algorithm>
#include <vector>

#include "games/ludo/adapter/position_json.hpp"
#include "games/ludo/rules/notation.hpp"

namespace parlour::ludo {
namespace {

struct Stuck {
  Move move;
  Obstacle obstacle;
};

std::string cause_of(Obstacle::Kind kind) {
  using enum Obstacle::Kind;
  switch (kind) {
    case block: return "block";
    case block_on_start: return "block_on_start";
    case own_piece_in_column: return "own_piece_in_column";
    case kept_out: return "kept_out";
    case too_high: return "too_high";
    case bounces_too_far: return "bounces_too_far";
    case cannot_enter: return "cannot_enter";
    case total_cannot_enter: return "total_cannot_enter";
    case no_blocks_in_these_rules: return "no_blocks";
    case not_a_block: return "not_a_block";
    case pair_by_total: return "pair_by_total";
    case pair_by_odd_die: return "pair_by_odd_die";
    case not_rolled: return "not_rolled";
    case already_finished: return "already_finished";
    case no_piece: break;
  }
  return "no_piece";
}

Json particulars(const Match& match, Move move, const Obstacle& obstacle) {
  Json params = {{"colour", match.mover()}};
  if (obstacle.at) {
    const bool on_track = obstacle.kind == Obstacle::Kind::block;
    params["ahead"] = on_track ? match.rules().gap_between(move.from, *obstacle.at)
                               : std::max(*obstacle.at - move.from, 0);
  }
  if (obstacle.owner) params["owner"] = *obstacle.owner;
  if (obstacle.kind == Obstacle::Kind::cannot_enter) {
    params["on_one"] = match.rules().enters_on(1);
  }
  return params;
}

/// A piece that the smaller die cannot move is stuck: what bars a short move bars a long one.
/// Entering is the exception, so it is tried with a die that enters, if there is one.
std::vector<Stuck> stuck_pieces(const Match& match, Dice dice) {
  const int smaller = dice.both() ? std::min(dice.first, dice.second) : dice.first;
  const int entering = match.rules().enters_on(dice.second) ? dice.second : dice.first;
  std::vector<Stuck> stuck;
  for (const Progress from : match.board()[match.mover()].places().without(match.rules().home())) {
    if (std::ranges::count(match.moves().all(), from, &Move::from) > 0) continue;
    const Move move{from, static_cast<std::int16_t>(from == in_base ? entering : smaller), false};
    const auto obstacle = obstacle_to(match.rules(), match.board(), match.mover(), dice, move);
    stuck.push_back({move, obstacle.value()});
  }
  return stuck;
}

}  // namespace

Words explain(const Match& match, Move move, const Obstacle& obstacle) {
  Json params = particulars(match, move, obstacle);
  params["from"] = move.from;
  params["roll"] = move.roll;
  if (obstacle.at) params["at"] = *obstacle.at;
  if (obstacle.kind == Obstacle::Kind::not_rolled) {
    params["dice"] = faces_of(match.position().turn.unplayed);
    params["count"] = params["dice"].size();
  }
  return {"ludo.refused." + cause_of(obstacle.kind), std::move(params)};
}

JsonList list_stuck(const Match& match, Dice dice, bool with_actions) {
  JsonList list;
  for (const auto& [move, obstacle] : stuck_pieces(match, dice)) {
    JsonObject piece;
    if (with_actions) piece.add("action", write_move(move));
    if (obstacle.at) piece.add("at", *obstacle.at);
    list.add(piece.add("from", move.from));
  }
  return list;
}

Words explain_loss(const Match& match, Dice dice) {
  const std::vector<Stuck> stuck = stuck_pieces(match, dice);
  const auto telling =
      std::ranges::min_element(stuck, {}, [](const Stuck& one) { return one.obstacle.kind; });
  const Stuck& piece = stuck.at(telling - stuck.begin());
  return {"ludo.lost." + cause_of(piece.obstacle.kind),
          particulars(match, piece.move, piece.obstacle)};
}

}  // namespace parlour::ludo
