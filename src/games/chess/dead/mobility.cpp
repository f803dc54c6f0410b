#include "games/chess/dead/mobility.hpp"

#include <algorithm>

#include "games/chess/dead/spread.hpp"

namespace parlour::chess::dead {
namespace {

/// By colour, where men other than kings may be met, and where they may be taken.
struct Contacts {
  std::array<Bitboard, 2> prey{};
  std::array<Bitboard, 2> hunted{};
};

Bitboard nearest_attacks(const Man& man) {
  return man.piece == Piece::pawn ? pawn_attacks(man.colour, man.range)
                                  : steps(man.piece, man.range);
}

void raise_walls(Mobility& mobility) {
  mobility.walls = 0;
  mobility.barred = {};
  for (const Man& man : mobility.men) {
    if (!man.is_fixed()) continue;
    mobility.walls |= man.range;
    mobility.barred[index_of(opponent(man.colour))] |= nearest_attacks(man);
  }
}

/// The walls that this side's king could take only by giving stalemate, which frees nothing.
Bitboard stalemating_captures(const Mobility& mobility, const Man& king) {
  const Colour enemy = opponent(king.colour);
  Bitboard captures =
      nearest_attacks(king) & mobility.walls & ~mobility.barred[index_of(king.colour)];
  if (captures == 0 || king.is_fixed() || !mobility.only_king_moves(enemy)) return 0;
  const Bitboard room = mobility.range_of(enemy, Piece::king);
  for (const Square capture : SquaresOf(captures)) {
    const Bitboard left = room & ~king_attacks(capture);
    bool stalemates = (steps(Piece::king, left) & left) == 0;
    for (const Square square : SquaresOf(stalemates ? left : 0)) {
      stalemates =
          stalemates && (mobility.screens(king.colour, square) & king_attacks(capture)) == 0;
    }
    if (!stalemates) captures ^= bit(capture);
  }
  return captures;
}

Contacts contacts_of(const Mobility& mobility) {
  Contacts contacts;
  for (const Man& man : mobility.men) {
    const std::size_t own = index_of(man.colour);
    const bool king = man.piece == Piece::king;
    if (!king) contacts.prey[own] |= man.range;
    contacts.hunted[own ^ 1] |=
        nearest_attacks(man) &
        ~(king ? mobility.barred[own] | stalemating_captures(mobility, man) : 0);
  }
  return contacts;
}

/// A pawn that keeps to its file cannot reach the furthest square of one ahead that never leaves.
Bitboard furthest_of_pawns_ahead(const Mobility& mobility, const Man& pawn) {
  Bitboard limits = 0;
  for (const Man& other : mobility.men) {
    if (other.piece != Piece::pawn || file_of(other.home) != file_of(pawn.home)) continue;
    const bool white = pawn.colour == Colour::white;
    const bool ahead = white ? other.home > pawn.home : other.home < pawn.home;
    if (!ahead || other.can_be_taken || other.after_capture != 0) continue;
    limits |= bit(white ? last(other.range) : first(other.range));
  }
  return limits;
}

/// A double step, or a capture en passant that it allows, adds nothing: the square crossed is in
/// range anyway.
void free_pawn(const Mobility& mobility, const Contacts& contacts, Man& pawn) {
  const Bitboard open = ~mobility.walls;
  const Bitboard captures = nearest_attacks(pawn) & contacts.prey[index_of(opponent(pawn.colour))];
  pawn.after_capture = marched(pawn.colour, pawn.after_capture | captures, open);
  pawn.range |= pawn.after_capture;
  if (holds(open, pawn.home + forward(pawn.colour))) {
    pawn.range |=
        marched(pawn.colour, bit(pawn.home), open & ~furthest_of_pawns_ahead(mobility, pawn));
  }
}

/// Whether anything changed.
bool free_man(const Mobility& mobility, const Contacts& contacts, Man& man) {
  const Man before = man;
  const std::size_t own = index_of(man.colour);
  if (man.piece == Piece::pawn) {
    free_pawn(mobility, contacts, man);
  } else {
    const Bitboard closed = mobility.walls | (man.piece == Piece::king ? mobility.barred[own] : 0);
    man.range = spread(man.piece, man.range, ~closed);
  }
  man.can_be_taken |= man.piece != Piece::king && (man.range & contacts.hunted[own]) != 0;
  return man.range != before.range || man.after_capture != before.after_capture ||
         man.can_be_taken != before.can_be_taken;
}

/// Castling is no series of single steps: in Chess960 a rook may cross a king that cannot move.
bool may_castle(const Position& position, Bitboard walls) {
  for (const Colour colour : colours) {
    for (const Wing wing : {Wing::king, Wing::queen}) {
      const auto right = position.castling_right(colour, wing);
      if (right && (right->room() & walls) == 0) return true;
    }
  }
  return false;
}

}  // namespace

Bitboard Mobility::range_of(Colour colour, Piece piece) const {
  Bitboard range = 0;
  for (const Man& man : men) range |= man.colour == colour && man.piece == piece ? man.range : 0;
  return range;
}

bool Mobility::only_king_moves(Colour colour) const {
  return std::ranges::all_of(men, [&](const Man& man) {
    return man.colour != colour || man.piece == Piece::king || man.range == bit(man.home);
  });
}

Bitboard Mobility::screens(Colour attacker, Square target) const {
  Bitboard lines = 0;
  for (const Piece slider : {Piece::bishop, Piece::rook, Piece::queen}) {
    for (const Square from :
         SquaresOf(attacks(attacker, slider, target, walls) & range_of(attacker, slider))) {
      lines |= between(from, target);
    }
  }
  return lines & range_of(attacker, Piece::king) & ~king_attacks(target);
}

bool find_mobility(const Position& position, Mobility& mobility) {
  const Board& board = position.board();
  if (board.passed != 0) return false;
  mobility.men.clear();
  for (const Square square : SquaresOf(board.occupied())) {
    mobility.men.push_back(
        {board.colour_on(square), board.piece_on(square), square, bit(square), 0, false});
  }
  for (bool changed = true; changed;) {
    changed = false;
    raise_walls(mobility);
    const Contacts contacts = contacts_of(mobility);
    for (Man& man : mobility.men) {
      changed |= free_man(mobility, contacts, man);
      if (man.piece == Piece::pawn && (man.range & back_rank(opponent(man.colour))) != 0)
        return false;
    }
  }
  return !may_castle(position, mobility.walls);
}

}  // namespace parlour::chess::dead
