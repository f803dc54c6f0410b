#include "games/chess/uci/replies.hpp"

#include <algorithm>
#include <cmath>
#include <ostream>
#include <utility>

#include "games/chess/engine/odds.hpp"
#include "games/chess/notation/write_move.hpp"
#include "games/chess/rules/material.hpp"

namespace parlour::chess::uci {
namespace {

std::string score_text(const EngineLine& line) {
  const auto mate = moves_to_mate(line.score);
  std::string text = mate ? "mate " + std::to_string(*mate) : "cp " + std::to_string(line.score);
  if (line.bound == EngineLine::Bound::lower) text += " lowerbound";
  if (line.bound == EngineLine::Bound::upper) text += " upperbound";
  return text;
}

Odds odds_of(const Position& position, const EngineLine& line) {
  if (is_mate(line.score) || line.is_from_tables) {
    return line.score > 0 ? Odds{.win = 1} : line.score < 0 ? Odds{.loss = 1} : Odds{.draw = 1};
  }
  const Board& board = position.board();
  Odds odds = fitted_odds.odds(line.score, material_on(board));
  if (!has_mating_material(board, board.turn)) odds.draw += std::exchange(odds.win, 0);
  if (!has_mating_material(board, opponent(board.turn))) odds.draw += std::exchange(odds.loss, 0);
  return odds;
}

/// In thousandths, which add up.
std::string odds_text(const Odds& odds) {
  const auto win = std::lround(1000 * odds.win);
  const auto loss = std::lround(1000 * odds.loss);
  return " wdl " + std::to_string(win) + ' ' + std::to_string(1000 - win - loss) + ' ' +
         std::to_string(loss);
}

}  // namespace

void Voice::say(std::string_view lines) {
  const std::scoped_lock lock(mutex_);
  out_ << lines << '\n' << std::flush;
}

std::string info_lines(const Position& position, const Analysis& analysis, bool with_odds) {
  const auto shown = [&](const Odds& odds) { return with_odds ? odds_text(odds) : ""; };
  if (analysis.lines.empty()) {
    return position.in_check() ? "info depth 0 score mate 0" + shown({.loss = 1})
                               : "info depth 0 score cp 0" + shown({.draw = 1});
  }
  const std::string effort = " nodes " + std::to_string(analysis.nodes) + " nps " +
                             std::to_string(nodes_a_second(analysis.nodes, analysis.elapsed)) +
                             " hashfull " + std::to_string(analysis.hash_permille) + " time " +
                             std::to_string(analysis.elapsed.count());
  std::string text;
  int rank = 0;
  for (const EngineLine& line : analysis.lines) {
    if (++rank > 1) text += '\n';
    text += "info depth " + std::to_string(line.depth) + " seldepth " +
            std::to_string(line.deepest_ply) + " multipv " + std::to_string(rank) + " score " +
            score_text(line) + shown(odds_of(position, line)) + effort + " pv";
    // A move's text depends on the position only through its variant.
    for (const Move move : line.moves) text += ' ' + write_uci(position, move);
  }
  return text;
}

std::string best_move_line(const Position& position, const Analysis& analysis) {
  if (analysis.lines.empty()) return "bestmove 0000";
  const std::vector<Move>& moves = analysis.lines.front().moves;
  std::string text = "bestmove " + write_uci(position, moves[0]);
  if (moves.size() > 1) text += " ponder " + write_uci(position, moves[1]);
  return text;
}

std::uint64_t nodes_a_second(std::uint64_t nodes, std::chrono::milliseconds taken) {
  return nodes * 1000 / std::max<std::uint64_t>(taken.count(), 1);
}

}  // namespace parlour::chess::uci
