#include "games/chess/rules/builds.hpp"
#include "games/chess/rules/generator.hpp"

namespace parlour::chess::portable {
namespace {

struct Sliders {
  static Bitboard bishop(Square from, Bitboard occupied) { return bishop_attacks(from, occupied); }
  static Bitboard rook(Square from, Bitboard occupied) { return rook_attacks(from, occupied); }
};

using Geometry = detail::PieceByPiece<Sliders>;

template <detail::Wanted wanted>
[[gnu::flatten]] void list(const Board& board, MoveList& moves) {
  detail::list_moves<wanted, Geometry>(board, moves);
}

[[gnu::flatten]] std::uint64_t count_moves(const Board& board) {
  return detail::count_moves<Geometry>(board);
}

[[gnu::flatten]] std::uint64_t count_replies(const Board& board, const MoveList& moves) {
  return detail::count_replies<Geometry>(board, moves);
}

}  // namespace

Generator generator() {
  return {"portable", list<detail::Wanted::all>, list<detail::Wanted::captures_and_promotions>,
          count_moves, count_replies};
}

}  // namespace parlour::chess::portable
