// An engine's line, played out, and what one side gets from it.
#pragma once

#include <vector>

#include "games/chess/engine/engine.hpp"

namespace parlour::chess::coach {

/// Pieces by kind, once those traded for their like are struck out.
struct Spoils {
  std::array<int, 5> won{};
  std::array<int, 5> given{};

  [[nodiscard]] bool is_only(Piece piece) const {
    std::array<int, 5> one{};
    one[index_of(piece)] = 1;
    return won == one && given == std::array<int, 5>{};
  }
};

/// Plies count from 0. `at(ply)` is the position before that move, and after `ply` moves.
class Story {
 public:
  /// The hero is whoever moves at `opening`: 0 for the line's mover, and 1 for the other side.
  Story(const Position& start, const EngineLine& line, int opening = 0);

  [[nodiscard]] int opening() const { return opening_; }
  [[nodiscard]] Colour hero() const { return at(opening_).turn(); }
  [[nodiscard]] int length() const { return static_cast<int>(moves_.size()); }
  [[nodiscard]] const Position& at(int ply) const { return positions_[ply]; }
  [[nodiscard]] const Board& board(int ply) const { return at(ply).board(); }
  /// The null move once the line has ended.
  [[nodiscard]] Move move(int ply) const { return ply < length() ? moves_[ply] : Move::null(); }
  [[nodiscard]] std::vector<Move> moves(int plies) const;
  [[nodiscard]] bool takes(int ply) const {
    return ply < length() && at(ply).is_capture(move(ply));
  }
  [[nodiscard]] bool takes_on(int ply, Square square) const {
    return takes(ply) && move(ply).victim_square() == square;
  }

  /// Whether one piece stays on the square from ply `from` until ply `to`.
  [[nodiscard]] bool stands_still(Square square, int from, int to) const;

  /// The points that the hero has gained after so many plies.
  [[nodiscard]] int gain(int plies) const;
  [[nodiscard]] Spoils spoils(int plies) const;

  /// The hero's moves to a mate that the engine has proved and the line shows, or 0.
  [[nodiscard]] int mate_in() const { return mate_in_; }
  /// The fewest plies after which the hero has won material and goes on to keep it, or 0.
  [[nodiscard]] int payoff() const { return payoff_; }
  /// The gain at the payoff, or 0.
  [[nodiscard]] int winnings() const { return gain(payoff_); }
  /// The gain once the first run of captures and checks is over, whatever comes of it later.
  [[nodiscard]] int first_gain() const;
  /// The ply of the hero's capture that gains most. There may be none, if the gain is a promotion.
  [[nodiscard]] std::optional<int> key_capture() const;

 private:
  [[nodiscard]] bool is_at_rest(int plies) const;
  [[nodiscard]] bool keeps_gain(int plies) const;
  [[nodiscard]] int find_payoff() const;

  std::vector<Position> positions_;
  std::vector<Move> moves_;
  int opening_;
  int mate_in_ = 0;
  int payoff_ = 0;
};

}  // namespace parlour::chess::coach
