// The chance of being caught, found by playing every roll of an opponent's turn by the real rules.
#pragma once

#include <array>

#include "games/ludo/rules/match.hpp"

namespace parlour::ludo {

/// A value for each square of one colour's track.
template <typename T>
struct ByTrackSquare {
  /// From the square behind the start, for the largest board.
  std::array<T, longest_ring + 1> all{};

  constexpr T& operator[](Progress square) { return all[square - behind_start]; }
  constexpr const T& operator[](Progress square) const { return all[square - behind_start]; }
};

/// What one colour's next turn, begun from this board, can do to another's pieces.
struct Threat {
  /// That the prey is caught on this square of its own track, if the hunter plays for nothing
  /// else. On an empty square the prey is taken to have one more piece, standing alone.
  ByTrackSquare<double> chance{};
  /// The hunter's places from which the first move of its turn can do it.
  ByTrackSquare<Places> catchers{};
  /// The chance that the turn has more rolls than were followed. No figure is too low by more.
  double uncertainty = 0;
};

/// Both colours are playing, in a game that is not over.
[[nodiscard]] Threat threat_from(const Rulebook& rules, const Position& position, Colour hunter,
                                 Colour prey);

/// What all of a colour's opponents can do to it, each judged from the board as it stands.
class Danger {
 public:
  Danger(const Rulebook& rules, const Position& position, Colour prey);

  /// That at least one of them catches the piece. None, off the track.
  [[nodiscard]] double on(Progress place) const;
  [[nodiscard]] const Threat& from(Colour hunter) const { return threats_[index_of(hunter)]; }
  [[nodiscard]] double uncertainty() const;

 private:
  Places track_;
  ByColour<Threat> threats_{};
  ColourList turns_{};  ///< The colour that is moved in each opponent's turn.
};

/// The squares of `colour`'s track on which only other colours stand.
[[nodiscard]] Places squares_of_others(const Rulebook& rules, const Board& board, Colour colour);

/// The danger to the player whose turn it is. Where one of their moves ends among other colours,
/// or comes from a pair, it is the danger after that move. Others' squares otherwise have none.
struct DangerMap {
  ByTrackSquare<std::optional<double>> chance;
  double uncertainty = 0;
};

[[nodiscard]] DangerMap map_danger(const Match& match);

}  // namespace parlour::ludo
