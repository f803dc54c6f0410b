#include "games/chess/dead/mating_net.hpp"

#include <algorithm>
#include <bitset>

#include "games/chess/dead/spread.hpp"

namespace parlour::chess::dead {
namespace {

/// Part of the three-by-three block around a king, in nine bits.
using Cover = std::uint16_t;
constexpr std::size_t covers = 512;

Cover cover_of(Bitboard near_king, Square king) {
  const Bitboard block = shifted(near_king, static_cast<int>(Square::b2) - static_cast<int>(king));
  return static_cast<Cover>((block & 7) | ((block >> 5) & 070) | ((block >> 10) & 0700));
}

class Covers {
 public:
  void add(Cover cover) {
    if (!known_[cover]) list_.push_back(cover);
    known_[cover] = true;
  }
  [[nodiscard]] bool has(Cover cover) const { return known_[cover]; }
  [[nodiscard]] std::size_t size() const { return list_.size(); }
  [[nodiscard]] Cover operator[](std::size_t index) const { return list_[index]; }

 private:
  std::bitset<covers> known_;
  FixedList<Cover, covers> list_;
};

/// The squares that a man could attack, if it is the winner's, or else stand in the way on.
Bitboard influence(const Man& man, Colour winner) {
  if (man.colour != winner) return man.piece == Piece::king ? 0 : man.range;
  return man.piece == Piece::pawn ? pawn_attacks(winner, man.range) : steps(man.piece, man.range);
}

/// Where the winner's king cannot stand at the mate. A loser who has only king's moves has just
/// come from a square that it did not guard, and it has stayed put since, or uncovered the check.
Bitboard closed_to_winning_king(const Mobility& mobility, Colour winner, Square king) {
  if (!mobility.only_king_moves(opponent(winner))) return king_attacks(king);
  Bitboard guarding_every_way_in = every_square;
  for (const Square from :
       SquaresOf(king_attacks(king) & mobility.range_of(opponent(winner), Piece::king))) {
    guarding_every_way_in &= king_attacks(from);
  }
  return king_attacks(king) |
         (guarding_every_way_in & ~steps(Piece::king, mobility.screens(winner, king)));
}

Covers covers_by(const Mobility& mobility, const Man& man, Colour winner, Square king,
                 Bitboard wanted) {
  Covers found;
  if (man.colour != winner) {
    for (const Square square : SquaresOf(influence(man, winner) & wanted & ~bit(king))) {
      found.add(cover_of(bit(square), king));
    }
    return found;
  }
  const Bitboard too_near =
      bit(king) | (man.piece == Piece::king ? closed_to_winning_king(mobility, winner, king) : 0);
  for (const Square square : SquaresOf(man.range & ~too_near)) {
    found.add(
        cover_of(attacks(winner, man.piece, square, mobility.walls & ~bit(king)) & wanted, king));
  }
  return found;
}

bool could_cover(const Mobility& mobility, Colour winner, Square king, Bitboard wanted,
                 int& effort) {
  Covers reached;
  reached.add(0);
  for (const Man& man : mobility.men) {
    if ((influence(man, winner) & wanted) == 0) continue;
    const Covers options = covers_by(mobility, man, winner, king, wanted);
    const std::size_t earlier = reached.size();
    for (std::size_t option = 0; option < options.size(); ++option) {
      for (std::size_t index = 0; index < earlier; ++index)
        reached.add(reached[index] | options[option]);
    }
    effort += 1 + (count(man.range) + static_cast<int>(earlier * options.size())) / 8;
    if (reached.has(cover_of(wanted, king))) return true;
  }
  return false;
}

}  // namespace

bool could_form_mating_net(const Mobility& mobility, Colour winner, int& effort) {
  const Colour loser = opponent(winner);
  Bitboard checked = 0;
  Bitboard influenced = 0;
  for (const Man& man : mobility.men) {
    influenced |= influence(man, winner);
    if (man.colour == winner && man.piece != Piece::king) checked |= influence(man, winner);
  }
  const Bitboard closed = mobility.walls | mobility.barred[index_of(loser)];
  for (const Square king : SquaresOf(mobility.range_of(loser, Piece::king) & checked)) {
    const Bitboard wanted = (king_attacks(king) & ~closed) | bit(king);
    if ((wanted & ~influenced) == 0 && could_cover(mobility, winner, king, wanted, effort))
      return true;
  }
  return false;
}

}  // namespace parlour::chess::dead
