// How a table is laid out. A row places every man but the black king, so that one bitboard says
// something about 64 positions: one for each square of that king.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "games/chess/rules/board.hpp"

namespace parlour::chess::endgames {

struct Man {
  Colour colour;
  Piece piece;
  Square square;
};

/// In a table the white king comes first, and then the leader: a pawn if there is one, or else the
/// strongest piece. The leader is White's, and the board is turned to bring it to a few squares.
struct Row {
  Colour turn = Colour::white;
  std::uint8_t size = 1;
  std::array<Man, 3> places{Man{Colour::white, Piece::king, Square::a1}};

  [[nodiscard]] std::span<const Man> men() const { return {places.data(), size}; }
  [[nodiscard]] Square white_king() const { return places[0].square; }
  [[nodiscard]] const Man& leader() const { return places[1]; }
  [[nodiscard]] Bitboard occupied() const {
    return bit(places[0].square) | bit(places[size / 2].square) | bit(places[size - 1].square);
  }

  /// With the other side to move.
  [[nodiscard]] Row passed() const { return {opponent(turn), size, places}; }
  [[nodiscard]] Row after(std::size_t man, Square to) const {
    Row next = passed();
    next.places[man].square = to;
    return next;
  }
  [[nodiscard]] Row without(std::size_t man) const;
  /// With its leader in place, who may still be Black's.
  [[nodiscard]] Row in_order() const;
  [[nodiscard]] bool is_led_by_black() const {
    return size > 1 && leader().colour == Colour::black;
  }
};

/// One position.
struct Spot {
  Row row;
  Square black_king;

  /// As its table has it: in order, and with the colours swapped if Black leads.
  [[nodiscard]] Spot as_stored() const;
};

/// As stored. The board has four men or fewer.
[[nodiscard]] Spot spot_of(const Board& board);

/// Mirrors a board, or turns it over, in that order.
struct Symmetry {
  bool files = false;
  bool ranks = false;
  bool diagonal = false;

  [[nodiscard]] constexpr Square of(Square square) const {
    const std::size_t at = index_of(square) ^ (files ? 7 : 0) ^ (ranks ? 56 : 0);
    return static_cast<Square>(diagonal ? (at >> 3) | ((at & 7) << 3) : at);
  }
  [[nodiscard]] Bitboard of(Bitboard set) const { return transposed(mirrored(set)); }
  [[nodiscard]] Bitboard undone(Bitboard set) const { return mirrored(transposed(set)); }

 private:
  /// Swaps each of `lower` with the bit `gap` above it.
  static Bitboard swapped(Bitboard set, Bitboard lower, int gap) {
    const Bitboard differ = (set ^ (set >> gap)) & lower;
    return set ^ differ ^ (differ << gap);
  }
  [[nodiscard]] Bitboard mirrored(Bitboard set) const {
    if (ranks) set = __builtin_bswap64(set);
    if (!files) return set;
    set = swapped(swapped(set, 0x5555555555555555, 1), 0x3333333333333333, 2);
    return swapped(set, 0x0f0f0f0f0f0f0f0f, 4);
  }
  [[nodiscard]] Bitboard transposed(Bitboard set) const {
    if (!diagonal) return set;
    set = swapped(swapped(set, 0x00aa00aa00aa00aa, 7), 0x0000cccc0000cccc, 14);
    return swapped(set, 0x00000000f0f0f0f0, 28);
  }
};

/// Where a table keeps a row, and how the board is turned there.
struct Address {
  std::size_t index;
  Symmetry symmetry;
};

/// The row is as stored, and has a leader.
[[nodiscard]] Address address_of(const Row& row);

/// The men of one table.
class Material {
 public:
  static constexpr std::size_t ids = 2 * 6 * 12;

  /// The row is as stored. Its squares do not matter.
  Material(const Row& row, bool en_passant);

  [[nodiscard]] std::size_t id() const;
  /// Such as `KRvKN`.
  [[nodiscard]] std::string name() const;
  [[nodiscard]] bool allows_en_passant() const { return en_passant_; }
  [[nodiscard]] std::size_t rows() const;
  [[nodiscard]] Row row_at(std::size_t index) const;
  /// What one capture or one promotion can make of it.
  [[nodiscard]] std::vector<Material> successors() const;

 private:
  Row men_;
  bool en_passant_;  ///< False only where it makes a difference, so that other tables are shared.
};

}  // namespace parlour::chess::endgames
