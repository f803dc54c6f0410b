// Legal moves, by whichever build of the generator suits the processor.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "games/chess/rules/position.hpp"

namespace parlour::chess {

/// The generator as compiled for one instruction set. All give the same moves in the same order.
struct Generator {
  std::string_view name;
  /// These two append to the list.
  void (*list)(const Board&, MoveList&);
  void (*list_captures_and_promotions)(const Board&, MoveList&);
  std::uint64_t (*count)(const Board&);
  /// The number of legal replies to all of these legal moves together.
  std::uint64_t (*count_replies)(const Board&, const MoveList&);
};

/// Those that this processor runs well, from the portable one to the fastest.
[[nodiscard]] std::span<const Generator> generators();

/// To be asked once for a search or a count.
[[nodiscard]] inline const Generator& fastest_generator() {
  return generators().back();
}

[[nodiscard]] MoveList legal_moves(const Position& position);
[[nodiscard]] bool is_legal(const Position& position, Move move);
[[nodiscard]] bool is_checkmate(const Position& position);

/// The number of ways to play `depth` half-moves.
[[nodiscard]] std::uint64_t perft(const Position& position, int depth,
                                  const Generator& generator = fastest_generator());

}  // namespace parlour::chess
