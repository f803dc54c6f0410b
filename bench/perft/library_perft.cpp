#include "library_perft.hpp"

#include <parlour/chess.hpp>

namespace {

using namespace parlour::chess;

std::uint64_t by_replies(Game& game, int depth) {
  if (depth == 2) return game.position().count_replies();
  std::uint64_t nodes = 0;
  for (const Move move : game.position().legal_moves()) {
    game.play_unchecked(move);
    nodes += by_replies(game, depth - 1);
    game.undo();
  }
  return nodes;
}

std::uint64_t by_counting(const Position& position, int depth) {
  if (depth == 1) return position.count_legal_moves();
  std::uint64_t nodes = 0;
  for (const Move move : position.legal_moves()) {
    nodes += by_counting(position.after_unchecked(move), depth - 1);
  }
  return nodes;
}

std::uint64_t by_listing(const Position& position, int depth) {
  const MoveList moves = position.legal_moves();
  if (depth == 1) return moves.size();
  std::uint64_t nodes = 0;
  for (const Move move : moves) nodes += by_listing(position.after_unchecked(move), depth - 1);
  return nodes;
}

}  // namespace

std::array<LibraryPerft, 3> library_perfts() {
  return {
      {{"library, replies",
        [](std::string_view fen, int depth) {
          Game game(Position::from_fen(fen));
          return by_replies(game, depth);
        }},
       {"library, count", [](std::string_view fen,
                             int depth) { return by_counting(Position::from_fen(fen), depth); }},
       {"library, list", [](std::string_view fen, int depth) {
          return by_listing(Position::from_fen(fen), depth);
        }}}};
}
