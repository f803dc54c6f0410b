#pragma once

#include <cstdint>
#include <optional>

#include "base/fixed_list.hpp"
#include "games/chess/rules/types.hpp"

namespace parlour::chess {

/// A move in 16 bits, which knows its piece. Castling is held as the king taking its own rook.
class Move {
 public:
  /// The first six are ordinary moves and captures, and match `Piece`.
  enum class Kind : std::uint8_t {
    pawn,
    knight,
    bishop,
    rook,
    queen,
    king,
    castling,
    double_step,
    en_passant,
    to_knight,
    to_bishop,
    to_rook,
    to_queen,
  };

  /// Uninitialised, for lists. `Move{}` is the null move.
  Move() = default;
  constexpr Move(Kind kind, Square from, Square to)
      : bits_(static_cast<std::uint16_t>(index_of(to) | (index_of(from) << 6) |
                                         (static_cast<std::size_t>(kind) << 12))) {}
  constexpr Move(Piece piece, Square from, Square to) : Move(static_cast<Kind>(piece), from, to) {}

  static constexpr Move promoting(Square from, Square to, Piece piece) {
    return {static_cast<Kind>(index_of(piece) + promotion_offset), from, to};
  }
  /// A pass, as in annotated games and in search. It is never legal.
  static constexpr Move null() { return {Kind::pawn, Square::a1, Square::a1}; }

  [[nodiscard]] constexpr Kind kind() const { return static_cast<Kind>(bits_ >> 12); }
  [[nodiscard]] constexpr Square from() const { return static_cast<Square>((bits_ >> 6) & 63); }
  [[nodiscard]] constexpr Square to() const { return static_cast<Square>(bits_ & 63); }
  [[nodiscard]] constexpr bool is_null() const { return bits_ == 0; }
  [[nodiscard]] constexpr bool is_castling() const { return kind() == Kind::castling; }
  [[nodiscard]] constexpr bool is_en_passant() const { return kind() == Kind::en_passant; }

  [[nodiscard]] constexpr Piece piece() const {
    constexpr std::uint64_t digit_for_each_kind = 0x5'543210;
    return static_cast<Piece>((digit_for_each_kind >> (4 * static_cast<int>(kind()))) & 7);
  }
  [[nodiscard]] constexpr std::optional<Piece> promotion() const {
    if (kind() < Kind::to_knight) return std::nullopt;
    return static_cast<Piece>(static_cast<std::size_t>(kind()) - promotion_offset);
  }
  /// Where a captured piece would stand.
  [[nodiscard]] constexpr Square victim_square() const {
    return is_en_passant() ? square_at(file_of(to()), rank_of(from())) : to();
  }

  friend constexpr bool operator==(Move, Move) = default;

 private:
  static constexpr std::size_t promotion_offset =
      static_cast<std::size_t>(Kind::to_knight) - index_of(Piece::knight);

  std::uint16_t bits_;
};

/// Play never reaches more than 218 moves, but a set-up board can. With n pieces there are at most
/// 27n moves and at most 16 onto each other square, so 648 in all, and 66 more for promotions.
constexpr std::size_t most_moves = 720;
using MoveList = FixedList<Move, most_moves>;

}  // namespace parlour::chess
