// A chess position, under the FIDE laws with two switches: Chess960, and leaving out en passant.
#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "games/chess/rules/board.hpp"

namespace parlour::chess {

using Hash = std::uint64_t;

struct Variant {
  bool chess960 = false;
  bool en_passant = true;
};

/// A position as someone has set it up, unchecked. No two pieces share a square.
struct Diagram {
  Board board;
  int quiet_plies = 0;
  int move_number = 1;
};

/// Why play from a diagram makes no sense.
struct Nonsense {
  enum class Kind : std::uint8_t { no_king, several_kings, pawn_on_end_rank, king_can_be_taken };

  Kind kind;
  Colour colour;     ///< Whose king or pawn.
  Bitboard squares;  ///< The kings, the pawns or the checking pieces.
};

constexpr int chess960_starts = 960;
constexpr int ordinary_start = 518;

class Position {
 public:
  /// The ordinary opening position.
  Position() : Position(opening({})) {}

  /// `number` is a Chess960 start in Scharnagl's numbering.
  [[nodiscard]] static Position opening(Variant variant, int number = ordinary_start);

  /// Drops castling rights and an en passant square that the pieces do not bear out.
  [[nodiscard]] static std::variant<Position, Nonsense> from(Diagram diagram, Variant variant);

  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] Variant variant() const { return {chess960_, board_.allows_en_passant}; }
  [[nodiscard]] Colour turn() const { return board_.turn; }
  /// Half-moves since the last capture or pawn move.
  [[nodiscard]] int quiet_plies() const { return quiet_plies_; }
  [[nodiscard]] int move_number() const { return move_number_; }
  [[nodiscard]] Diagram diagram() const { return {board_, quiet_plies_, move_number_}; }

  /// Equal for positions that count as the same in a repetition.
  [[nodiscard]] Hash hash() const { return hash_; }

  /// The hash after a legal move, unless the move changes a right to castle or take en passant. It
  /// is quicker than playing the move, and good enough for fetching memory ahead of need.
  [[nodiscard]] Hash likely_hash_after(Move move) const;

  /// Only if the capture is legal.
  [[nodiscard]] std::optional<Square> en_passant_square() const {
    return board_.passed != 0 ? std::optional(first(board_.passed)) : std::nullopt;
  }
  /// Whether or not anything bars it for now.
  [[nodiscard]] std::optional<Castling> castling_right(Colour colour, Wing wing) const;

  [[nodiscard]] Bitboard checkers() const {
    return board_.attackers(opponent(turn()), board_.king(turn()), board_.occupied());
  }
  [[nodiscard]] bool in_check() const { return checkers() != 0; }

  [[nodiscard]] bool is_capture(Move move) const {
    return !move.is_null() && holds(board_.pieces(opponent(turn())), move.victim_square());
  }
  [[nodiscard]] std::optional<Piece> victim(Move move) const {
    return is_capture(move) ? std::optional(board_.piece_on(move.victim_square())) : std::nullopt;
  }

  /// The move must be legal here, or the null move while not in check.
  void play_unchecked(Move move);
  [[nodiscard]] Position after(Move move) const {
    Position next = *this;
    next.play_unchecked(move);
    return next;
  }

  friend bool operator==(const Position&, const Position&) = default;

 private:
  Position(const Diagram& diagram, Variant variant);

  Board board_;
  Hash hash_;
  int quiet_plies_;
  int move_number_;
  bool chess960_;
};

/// From scratch. `Position::hash` keeps up the same number move by move.
[[nodiscard]] Hash hash_of(const Board& board);

}  // namespace parlour::chess
