#include "games/chess/rules/builds.hpp"

#if defined(__x86_64__)

#include "games/chess/rules/generator.hpp"
#include "games/chess/rules/pext_sliders.hpp"

#define PARLOUR_BMI2 gnu::target("popcnt,bmi,bmi2")

namespace parlour::chess::bmi2 {
namespace {

using Geometry = detail::PieceByPiece<Sliders>;

template <detail::Wanted wanted>
[[PARLOUR_BMI2, gnu::flatten]] void list(const Board& board, MoveList& moves) {
  detail::list_moves<wanted, Geometry>(board, moves);
}

[[PARLOUR_BMI2, gnu::flatten]] std::uint64_t count_moves(const Board& board) {
  return detail::count_moves<Geometry>(board);
}

[[PARLOUR_BMI2, gnu::flatten]] std::uint64_t count_replies(const Board& board,
                                                           const MoveList& moves) {
  return detail::count_replies<Geometry>(board, moves);
}

}  // namespace

std::optional<Generator> generator() {
  __builtin_cpu_init();
  // Before Zen 3, AMD ran PEXT in microcode.
  const bool slow = __builtin_cpu_is("amdfam15h") || __builtin_cpu_is("amdfam17h");
  if (!__builtin_cpu_supports("bmi") || !__builtin_cpu_supports("bmi2") || slow)
    return std::nullopt;
  Sliders::tables.bishop.fill(bishop_attacks);
  Sliders::tables.rook.fill(rook_attacks);
  return Generator{"bmi2", list<detail::Wanted::all>, list<detail::Wanted::captures_and_promotions>,
                   count_moves, count_replies};
}

}  // namespace parlour::chess::bmi2

#undef PARLOUR_BMI2

#endif
