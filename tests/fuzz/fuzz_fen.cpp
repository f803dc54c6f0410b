// Any text is a position or a fault, and a position can be written, read again and played from.
#include "games/chess/notation/fen.hpp"
#include "games/chess/rules/moves.hpp"
#include "require.hpp"

namespace {

using namespace parlour::chess;
using parlour::fuzzing::require;

void require_round_trip(const Position& position, CastlingLetters letters) {
  const auto again = read_fen(write_fen(position, letters), position.variant());
  require(again.index() == 0 && std::get<Position>(again) == position, "a FEN reads back the same");
}

void try_position(const Position& position) {
  require_round_trip(position, CastlingLetters::x_fen);
  require_round_trip(position, CastlingLetters::shredder);
  for (const Move move : legal_moves(position)) {
    const Position next = position.after(move);
    require(next.hash() == hash_of(next.board()), "the hash keeps up");
    const auto checked = Position::from(next.diagram(), next.variant());
    require(checked.index() == 0 && std::get<Position>(checked) == next,
            "a legal move leaves a position that makes sense");
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  for (const Variant variant :
       {Variant{}, Variant{.chess960 = true}, Variant{.en_passant = false}}) {
    const auto read = read_fen(parlour::fuzzing::as_text(data, size), variant);
    if (const auto* position = std::get_if<Position>(&read)) try_position(*position);
  }
  return 0;
}
