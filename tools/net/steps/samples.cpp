#include "net/steps/samples.hpp"

#include <cmath>
#include <stdexcept>

#include "games/chess/engine/simple_evaluation.hpp"
#include "games/chess/rules/moves.hpp"

namespace parlour::chess {
namespace {

/// The search evaluates only once the captures have been played out. And the net cannot see the
/// count of quiet moves, which pulls a score towards a draw.
bool is_calm(const Position& position, ScoredMove played) {
  constexpr int idle = 30;
  return played.score != no_score && !position.in_check() && !position.is_capture(played.move) &&
         !played.move.promotion() && position.quiet_plies() < idle && !judge_hunt(position.board());
}

/// White's, move by move.
std::vector<double> targets_of(const TrainingGame& game, double foresight) {
  // A greater swing in one half-move is mostly a blunder, which says little of what came before.
  constexpr double greatest_swing = 0.11;
  std::vector<double> shares(game.moves.size());
  double next = game.white_half_points / 2.0;
  double news = 0;
  for (std::size_t ply = shares.size(); ply-- > 0;) {
    const Score score = game.moves[ply].score;
    const double own = share_for(ply % 2 == 0 ? score : -score);
    const double limit = ply + 1 == shares.size() ? 1 : greatest_swing;
    news = foresight * (news + std::clamp(next - own, -limit, limit));
    shares[ply] = std::clamp(own + news, 0.0, 1.0);
    next = own;
  }
  return shares;
}

}  // namespace

Sample::Sample(const Board& board, float target) : target_(target) {
  const bool turns = board.turn == Colour::black;
  const auto turned = [&](Square square) {
    return static_cast<Square>(index_of(square) ^ (turns ? 56 : 0));
  };
  occupied_ = turns ? __builtin_bswap64(board.occupied()) : board.occupied();
  kings_ = {turned(board.king(board.turn)), turned(board.king(opponent(board.turn)))};
  std::size_t place = 0;
  for (const Square square : SquaresOf(occupied_)) {
    const Square real = turned(square);
    const auto code =
        index_of(board.piece_on(real)) | (board.colour_on(real) == board.turn ? 0 : 8);
    pieces_[place / 2] |= code << (place % 2 * 4);
    ++place;
  }
}

Board Sample::board() const {
  Board board;
  for_each_piece(
      [&](Colour colour, Piece piece, Square square) { board.toggle(colour, piece, bit(square)); });
  return board;
}

double share_for(double score) {
  return 1 / (1 + std::exp(-score / odds_scale));
}

void add_samples(const TrainingGame& game, double foresight, std::vector<Sample>& samples) {
  const std::vector<double> shares = targets_of(game, foresight);
  Position position = game.opening();
  for (std::size_t ply = 0; ply < game.moves.size(); ++ply) {
    const ScoredMove played = game.moves[ply];
    if (!is_legal(position, played.move)) throw std::runtime_error("a game has an illegal move");
    if (is_calm(position, played)) {
      samples.emplace_back(position.board(), ply % 2 == 0 ? shares[ply] : 1 - shares[ply]);
    }
    position.play_unchecked(played.move);
  }
}

}  // namespace parlour::chess
