#include "match/openings.hpp"

#include "base/random.hpp"
#include "games/chess/rules/moves.hpp"

namespace parlour::chess::match {
namespace {

std::size_t index_below(std::size_t size, Random& random) {
  return static_cast<std::size_t>(random.below(static_cast<int>(size)));
}

}  // namespace

Openings::Openings(std::vector<Position> book, std::uint64_t seed)
    : book_(std::move(book)), seed_(seed) {
  // `std::shuffle` differs from library to library.
  Random random(seed);
  for (std::size_t left = book_.size(); left > 1; --left) {
    std::swap(book_[left - 1], book_[index_below(left, random)]);
  }
}

Openings::Openings(int plies, Variant variant, std::uint64_t seed)
    : plies_(plies), variant_(variant), seed_(seed) {}

Position Openings::for_pair(int pair) const {
  if (!book_.empty()) return book_[static_cast<std::size_t>(pair) % book_.size()];
  Random random(derived_seed(seed_, pair));
  while (true) {
    Position position = Position::opening(
        variant_, variant_.chess960 ? random.below(chess960_starts) : ordinary_start);
    MoveList moves = legal_moves(position);
    for (int ply = 0; ply < plies_ && !moves.empty(); ++ply) {
      position.play_unchecked(moves[index_below(moves.size(), random)]);
      moves = legal_moves(position);
    }
    if (!moves.empty()) return position;
  }
}

std::uint64_t derived_seed(std::uint64_t seed, int number) {
  return Random(Random(seed).next() + static_cast<std::uint64_t>(number)).next();
}

}  // namespace parlour::chess::match
