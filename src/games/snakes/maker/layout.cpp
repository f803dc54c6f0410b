#include "games/snakes/maker/layout.hpp"

#include <algorithm>
#include <cmath>

namespace parlour::snakes {
namespace {

struct Cell {
  int column;
  int row;
};

struct Line {
  Cell from;
  Cell to;
};

Cell cell_of(int square, int side) {
  const int row = (square - 1) / side;
  const int along = (square - 1) % side;
  return {row % 2 == 0 ? along : side - 1 - along, row};
}

Line line_of(Jump jump, int side) {
  return {cell_of(jump.from, side), cell_of(jump.to, side)};
}

double squared_distance(Cell cell, Line line) {
  const double across = line.to.column - line.from.column;
  const double up = line.to.row - line.from.row;
  const double x = cell.column - line.from.column;
  const double y = cell.row - line.from.row;
  const double along = std::clamp((x * across + y * up) / (across * across + up * up), 0.0, 1.0);
  return std::pow(x - along * across, 2) + std::pow(y - along * up, 2);
}

bool separates_the_ends_of(Line line, Line other) {
  const auto hand = [&](Cell cell) {
    return (line.to.column - line.from.column) * (cell.row - line.from.row) -
           (line.to.row - line.from.row) * (cell.column - line.from.column);
  };
  return hand(other.from) * hand(other.to) < 0;
}

}  // namespace

bool is_shapely(Jump jump, int side) {
  const auto [low, high] = std::minmax(jump.from, jump.to);
  if (low <= 1 || high >= side * side) return false;
  const auto [from, to] = line_of(jump, side);
  const int rise = std::abs(to.row - from.row);
  const int run = std::abs(to.column - from.column);
  const int most_rise = side / 2 + 1;
  return rise >= 1 && rise <= most_rise && run <= std::min(rise + 1, side / 2) && rise + run >= 2;
}

double gap_between(Jump one, Jump other, int side) {
  const Line first = line_of(one, side);
  const Line second = line_of(other, side);
  if (separates_the_ends_of(first, second) && separates_the_ends_of(second, first)) return 0;
  return std::sqrt(
      std::min({squared_distance(first.from, second), squared_distance(first.to, second),
                squared_distance(second.from, first), squared_distance(second.to, first)}));
}

double emptiness(std::span<const Jump> jumps, int side) {
  FixedList<Line, most_squares> lines;
  for (const Jump jump : jumps) lines.push_back(line_of(jump, side));
  double total = 0;
  for (int square = 1; square <= side * side; ++square) {
    const Cell cell = cell_of(square, side);
    double nearest = side * side;
    for (const Line line : lines) nearest = std::min(nearest, squared_distance(cell, line));
    total += nearest;
  }
  return total / (side * side);
}

}  // namespace parlour::snakes
