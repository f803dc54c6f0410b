#include "games/chess/levels/sight.hpp"

#include <algorithm>

#include "base/random.hpp"

namespace parlour::chess {
namespace {

constexpr int certainty = 10'000;

int reach_of(Move move) {
  if (move.is_castling()) return 1;
  return move.piece() == Piece::knight ? 3 : distance(move.from(), move.to());
}

}  // namespace

Gaze::Gaze(const Sight& sight, const MoveRequest& request, std::uint64_t seed)
    : sight_(sight), player_(request.position.turn()), seed_(seed) {
  if (!request.previous) return;
  const Board& now = request.position.board();
  const Board& before = request.previous->board();
  just_moved_ = now.pieces(opponent(player_)) & ~before.pieces(opponent(player_));
  just_captured_ = count(now.pieces(player_)) < count(before.pieces(player_));
}

/// Anyone looks twice at the piece that has just moved, at a danger to their queen, and at the
/// answers to their check.
int Gaze::second_looks(const Position& position, Move reply) const {
  const std::array reasons{holds(just_moved_, reply.from()), position.victim(reply) == Piece::queen,
                           position.in_check()};
  return static_cast<int>(std::ranges::count(reasons, true));
}

bool Gaze::notices(const Position& position, Move move, int ply) const {
  if (move.promotion().value_or(Piece::queen) != Piece::queen) return false;
  if (ply == 0 && just_captured_ && holds(just_moved_, move.victim_square())) return true;

  const bool is_own = ply % 2 == 0;
  const Colour mover = is_own ? player_ : opponent(player_);
  int chance = certainty / 100 * (is_own ? sight_.own : sight_.theirs);
  const auto scale = [&](int percent) { chance = chance * percent / 100; };
  for (int square = 2; square < reach_of(move); ++square) scale(sight_.per_square);
  if (rank_for(mover, rank_of(move.to())) < rank_for(mover, rank_of(move.from()))) {
    scale(sight_.backward);
  }
  for (int further = 1; further < ply; ++further) scale(sight_.per_ply);
  const int at_a_look = chance;
  for (int looks = ply == 1 ? second_looks(position, move) : 0; looks > 0; --looks) {
    chance += (certainty - chance) * at_a_look / certainty;
  }

  const std::size_t path =
      (index_of(mover) * 64 + index_of(move.from())) * 64 + index_of(move.to());
  return Random(seed_ + path).below(certainty) < chance;
}

}  // namespace parlour::chess
