#include "games/chess/rules/builds.hpp"

#if defined(__x86_64__)

#include <immintrin.h>

#include "games/chess/rules/generator.hpp"
#include "games/chess/rules/pext_sliders.hpp"

#define PARLOUR_AVX512 gnu::target("popcnt,bmi,bmi2,avx512f,avx512vl,avx512vpopcntdq")

namespace parlour::chess::avx512 {
namespace {

using detail::Army;

/// A set of squares for each of eight directions.
using Lanes = Bitboard __attribute__((vector_size(64)));

/// The squares on which a step of so many files and ranks can end.
constexpr Bitboard landings(int files, int ranks) {
  Bitboard found = 0;
  for (const Square square : SquaresOf(every_square)) {
    const int file = file_of(square) - files;
    const int rank = rank_of(square) - ranks;
    if (file >= 0 && file < 8 && rank >= 0 && rank < 8) found |= bit(square);
  }
  return found;
}

struct Directions {
  Lanes turns;  ///< A step, as a rotation of the bits.
  Lanes landings;
};

/// Four steps, each given as its files and ranks, and then their opposites.
template <std::array<int, 2>... steps>
constexpr Directions both_ways{
    {Bitboard(64 + steps[0] + 8 * steps[1])..., Bitboard(64 - steps[0] - 8 * steps[1])...},
    {landings(steps[0], steps[1])..., landings(-steps[0], -steps[1])...}};

using Step = std::array<int, 2>;
constexpr Directions slides = both_ways<Step{1, 0}, Step{0, 1}, Step{1, 1}, Step{-1, 1}>;
constexpr Directions leaps = both_ways<Step{1, 2}, Step{2, 1}, Step{-1, 2}, Step{-2, 1}>;
constexpr __mmask8 diagonal_lanes = 0b1100'1100;

// The forms with a mask are used throughout, since g++ 12 warns falsely of the plain ones.
constexpr __mmask8 all_lanes = 0xff;

[[PARLOUR_AVX512]] inline Lanes turned(Lanes sets, Lanes turns) {
  return Lanes(_mm512_maskz_rolv_epi64(all_lanes, __m512i(sets), __m512i(turns)));
}

[[PARLOUR_AVX512]] inline Lanes in_every_lane(Bitboard set) {
  return Lanes{} + set;
}

/// Follows a whole army in all eight directions at once, with no loop and no branch.
class AllAtOnce : public detail::PieceByPiece<bmi2::Sliders> {
 public:
  [[PARLOUR_AVX512]] explicit AllAtOnce(Bitboard occupied)
      : PieceByPiece(occupied),
        open_one_(~in_every_lane(occupied) & slides.landings),
        open_two_(open_one_ & turned(open_one_, slides.turns)),
        open_four_(open_two_ & turned(open_two_, 2 * slides.turns)) {}

  [[nodiscard, PARLOUR_AVX512]] detail::Threats threats(const Army& army, Square king) const {
    const Lanes rays = rays_of(army);
    const Lanes from_king = slide(in_every_lane(bit(king)));
    // A shield is where a slider's ray meets the king's own, coming the other way.
    const Lanes shields =
        rays & __builtin_shufflevector(from_king, from_king, 4, 5, 6, 7, 0, 1, 2, 3);
    const Lanes attacked = rays | leaps_of(army);
    // Both are folded together: what is attacked in the even lanes, and the shields in the odd.
    Lanes both = __builtin_shufflevector(attacked, shields, 0, 8, 2, 10, 4, 12, 6, 14) |
                 __builtin_shufflevector(attacked, shields, 1, 9, 3, 11, 5, 13, 7, 15);
    const auto four = __builtin_shufflevector(both, both, 0, 1, 2, 3) |
                      __builtin_shufflevector(both, both, 4, 5, 6, 7);
    const auto two =
        __builtin_shufflevector(four, four, 0, 1) | __builtin_shufflevector(four, four, 2, 3);
    return {two[0], two[1]};
  }

  [[nodiscard, PARLOUR_AVX512]] Lanes rays_of(const Army& army) const {
    return slide(Lanes(_mm512_mask_set1_epi64(__m512i(in_every_lane(army.straight)), diagonal_lanes,
                                              static_cast<long long>(army.diagonal))));
  }

  [[nodiscard, PARLOUR_AVX512]] static Lanes leaps_of(const Army& army) {
    return turned(in_every_lane(army.knights), leaps.turns) & leaps.landings;
  }

 private:
  /// Kogge and Stone's doubling: over one open square, then two, then four, and onto the next.
  [[nodiscard, PARLOUR_AVX512]] Lanes slide(Lanes reached) const {
    reached |= open_one_ & turned(reached, slides.turns);
    reached |= open_two_ & turned(reached, 2 * slides.turns);
    reached |= open_four_ & turned(reached, 4 * slides.turns);
    return turned(reached, slides.turns) & slides.landings;
  }

  Lanes open_one_;
  Lanes open_two_;
  Lanes open_four_;
};

/// No two pieces reach one square from the same direction, so each square in a lane is one move.
class LaneCounter : public detail::MoveCounter {
 public:
  [[PARLOUR_AVX512]] void add_army(const AllAtOnce& geometry, const Army& army, Bitboard targets) {
    by_lane_ += Lanes(_mm512_popcnt_epi64(__m512i(geometry.rays_of(army) & targets)));
    by_lane_ += Lanes(_mm512_popcnt_epi64(__m512i(AllAtOnce::leaps_of(army) & targets)));
  }

  [[nodiscard, PARLOUR_AVX512]] std::uint64_t total() const {
    std::uint64_t sum = MoveCounter::total();
    for (int lane = 0; lane < 8; ++lane) sum += by_lane_[lane];
    return sum;
  }

 private:
  Lanes by_lane_{};
};

template <detail::Wanted wanted>
[[PARLOUR_AVX512, gnu::flatten]] void list(const Board& board, MoveList& moves) {
  detail::list_moves<wanted, AllAtOnce>(board, moves);
}

[[PARLOUR_AVX512, gnu::flatten]] std::uint64_t count_moves(const Board& board) {
  return detail::count_moves<AllAtOnce, LaneCounter>(board);
}

[[PARLOUR_AVX512, gnu::flatten]] std::uint64_t count_replies(const Board& board,
                                                             const MoveList& moves) {
  return detail::count_replies<AllAtOnce, LaneCounter>(board, moves);
}

}  // namespace

std::optional<Generator> generator() {
  if (!__builtin_cpu_supports("avx512vl") || !__builtin_cpu_supports("avx512vpopcntdq")) {
    return std::nullopt;
  }
  return Generator{"avx512", list<detail::Wanted::all>,
                   list<detail::Wanted::captures_and_promotions>, count_moves, count_replies};
}

}  // namespace parlour::chess::avx512

#undef PARLOUR_AVX512

#endif
