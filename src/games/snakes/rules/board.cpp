#include "games/snakes/rules/board.hpp"

#include <numeric>

namespace parlour::snakes {

Board::Board(int size) : size_(size) {
  std::iota(leads_to_.begin(), leads_to_.end(), std::uint8_t{0});
}

std::variant<Board, BoardFault> Board::make(int size, std::span<const Jump> jumps) {
  using enum BoardFault::Kind;
  if (side_of(size) == 0) return BoardFault{size_not_square, size};
  Board board(size);
  for (const auto [from, to] : jumps) {
    for (const int end : {from, to}) {
      if (end < 1 || end > size) return BoardFault{off_the_board, end};
    }
    if (from == size) return BoardFault{starts_on_last, from};
    if (from == to) return BoardFault{goes_nowhere, from};
    if (board.starts_a_jump(from)) return BoardFault{starts_twice, from};
    board.leads_to_[from] = static_cast<std::uint8_t>(to);
  }
  for (const Jump jump : jumps) {
    if (board.starts_a_jump(jump.to)) return BoardFault{ends_on_a_start, jump.to};
  }
  return board;
}

Board Board::classic() {
  static constexpr std::array<Jump, 19> jumps{{
      {1, 38},  {4, 14},   {9, 31},  {21, 42}, {28, 84}, {36, 44}, {51, 67},
      {71, 91}, {80, 100}, {16, 6},  {47, 26}, {49, 11}, {56, 53}, {62, 19},
      {64, 60}, {87, 24},  {93, 73}, {95, 75}, {98, 78},
  }};
  return std::get<Board>(make(100, jumps));
}

Board Board::little() {
  static constexpr std::array<Jump, 7> jumps{
      {{2, 13}, {5, 18}, {14, 27}, {20, 31}, {16, 3}, {33, 21}, {35, 24}}};
  return std::get<Board>(make(36, jumps));
}

Jumps Board::jumps() const {
  Jumps jumps;
  for (int square = 1; square < size_; ++square) {
    if (starts_a_jump(square)) jumps.push_back({square, leads_to(square)});
  }
  return jumps;
}

}  // namespace parlour::snakes
