// Where the board's squares are in a terminal. Four arms make the usual cross. Five or six stand in
// two rows that face each other, in the same space, with arrows where the track goes between them.
#pragma once

#include <vector>

#include "games/ludo/rules/board.hpp"

namespace parlour::ludo {

/// Squares each way.
constexpr int side = 15;
/// Columns of text to a square.
constexpr int pitch = 3;

/// A square of the board, from its middle. `y` grows downwards.
struct Spot {
  int x;
  int y;

  [[nodiscard]] int left() const { return (x + side / 2) * pitch; }
  [[nodiscard]] int row() const { return y + side / 2; }

  friend auto operator<=>(const Spot&, const Spot&) = default;
};

enum class Heading { up, right, down, left };

/// A base, in columns and rows of text.
struct Yard {
  struct Place {
    int left;
    int row;
  };

  int left;
  int top;
  int width;
  int height;
  std::array<Place, pieces_each> places{};
};

/// A step of the way from one arm to the next, which is not a square of the track.
struct Link {
  Spot spot;
  Heading heading;
};

class Layout {
 public:
  /// The arm of the `nearest` colour is at the bottom, in the middle.
  Layout(const Ring<Form::general>& ring, Colour nearest) : ring_(ring), nearest_(nearest) {}

  [[nodiscard]] bool is_cross() const { return ring_.arm_count() == fewest_arms; }
  [[nodiscard]] Colour colour_at(int corner) const { return ring_.clockwise(nearest_, corner); }
  /// Of any place but the base.
  [[nodiscard]] Spot spot_of(Colour colour, Progress place) const;
  /// The way that a colour's pieces set off.
  [[nodiscard]] Heading heading_of(Colour colour) const;
  [[nodiscard]] Yard yard_of(Colour colour) const;
  [[nodiscard]] std::vector<Link> links() const;

 private:
  /// How an arm lies, beside one at the bottom in the middle.
  struct Lie {
    int sideways;  ///< Squares to the right, before it is turned.
    Heading heading;
  };

  [[nodiscard]] Lie lie_of(Colour colour) const;
  /// `spot` is where it would be if the arm were at the bottom in the middle.
  [[nodiscard]] Spot on_arm(Colour colour, Spot spot) const;

  Ring<Form::general> ring_;
  Colour nearest_;
};

}  // namespace parlour::ludo
