// From games to what is learned from: calm positions, each with the mover's expected share of the
// point.
#pragma once

#include "net/steps/games.hpp"

namespace parlour::chess {

/// A board in 32 bytes, turned so that the mover is White.
class Sample {
 public:
  Sample() = default;
  Sample(const Board& board, float target);

  [[nodiscard]] float target() const { return target_; }
  [[nodiscard]] Bitboard occupied() const { return occupied_; }
  [[nodiscard]] Square king(Colour colour) const { return kings_[index_of(colour)]; }
  [[nodiscard]] Board board() const;

  void for_each_piece(auto use) const {
    std::size_t place = 0;
    for (const Square square : SquaresOf(occupied_)) {
      const int code = pieces_[place / 2] >> (place % 2 * 4);
      use(static_cast<Colour>((code >> 3) & 1), static_cast<Piece>(code & 7), square);
      ++place;
    }
  }

 private:
  Bitboard occupied_ = 0;
  std::array<std::uint8_t, 16> pieces_{};
  std::array<Square, 2> kings_{};
  float target_ = 0;
};

/// In training games, a score of this much means odds of e to 1. If it were taken for less, each
/// generation would inflate the leads that pay off at once, at the cost of the slow ones.
constexpr float odds_scale = 170;

/// From a score on the net's scale.
[[nodiscard]] double share_for(double score);

/// A position's target is its own score, plus each later change of it up to the result, faded by
/// `foresight` for every half-move between. Later scores have seen further, and they cost nothing.
/// Throws `std::runtime_error` if a move is illegal.
void add_samples(const TrainingGame& game, double foresight, std::vector<Sample>& samples);

}  // namespace parlour::chess
