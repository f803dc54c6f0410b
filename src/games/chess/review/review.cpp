#include "games/chess/review/review.hpp"

#include <algorithm>

namespace parlour::chess {
namespace {

constexpr std::size_t longest_best_line = 6;

std::vector<Move> beginning_of(const EngineLine& line) {
  const auto plies = static_cast<std::ptrdiff_t>(std::min(line.moves.size(), longest_best_line));
  return {line.moves.begin(), line.moves.begin() + plies};
}

ReviewedMove reviewed(const Position& position, const Comparison& lines, Voice voice) {
  return {position, lines.played.moves.front(), explain(position, lines, voice),
          beginning_of(lines.best)};
}

ReviewedMove reviewed_pass(Situation situation, const Effort& effort) {
  ReviewedMove pass{situation.position, Move::null()};
  if (const auto best = best_line_in(situation, effort)) {
    pass.explanation.best_score = best->score;
    pass.best_line = beginning_of(*best);
  }
  situation.play(Move::null());
  if (const auto reply = best_line_in(situation, effort)) pass.explanation.score = -reply->score;
  return pass;
}

}  // namespace

std::vector<ReviewedMove> review_stretch(const Line& game, std::size_t first,
                                         const std::stop_token& stop) {
  const Effort effort{.stop = stop};
  std::vector<ReviewedMove> moves;
  Situation situation{game.start};
  for (std::size_t ply = 0; ply < std::min(first + stretch_plies, game.moves.size()); ++ply) {
    const Move move = game.moves[ply];
    if (ply >= first) {
      moves.push_back(move.is_null() ? reviewed_pass(situation, effort)
                                     : reviewed(situation.position,
                                                compare(situation, move, effort), Voice::onlooker));
    }
    situation.play(move);
  }
  return moves;
}

std::vector<Evidence> search_stretch(const Line& game, std::size_t first,
                                     const std::stop_token& stop) {
  std::vector<Evidence> evidence;
  Situation situation{game.start};
  for (std::size_t ply = 0; ply < std::min(first + stretch_plies, game.moves.size()); ++ply) {
    if (ply >= first) {
      const Comparison lines = compare(situation, game.moves[ply], {.stop = stop});
      evidence.push_back({lines.best, lines.played});
    }
    situation.play(game.moves[ply]);
  }
  return evidence;
}

std::vector<ReviewedMove> review_from(const Line& game, std::span<const Evidence> evidence) {
  std::vector<ReviewedMove> moves;
  Situation situation{game.start};
  for (const auto& [best, played] : evidence) {
    const Move move = game.moves[moves.size()];
    Comparison lines = comparison_of(situation, move);
    lines.best = best;
    lines.played = played;
    moves.push_back(reviewed(situation.position, lines, Voice::onlooker));
    situation.play(move);
  }
  return moves;
}

ReviewedMove review_try(const Situation& situation, Move move, Move best,
                        const std::stop_token& stop) {
  return reviewed(situation.position, compare(situation, move, {.stop = stop}, best),
                  Voice::player);
}

}  // namespace parlour::chess
