#include "chess/rules/builds.hpp"

#if defined(__x86_64__)

#include "chess/rules/generator.hpp"

#define PARLOUR_BMI2 gnu::target("popcnt,bmi,bmi2,avx2")

namespace parlour::chess::bmi2 {
namespace {

/// One look-up a slider: PEXT packs the squares that could stop it into an index.
class Sliders {
 public:
  /// Too large to make at compile time, so it is filled in once, before the build is handed out.
  void fill() {
    Bitboard* next = attacks_.data();
    for (const Square from : SquaresOf(every_square)) {
      const Bitboard edges = ((rank_squares(0) | rank_squares(7)) & ~around(from).rank) |
                             ((file_squares(0) | file_squares(7)) & ~around(from).file);
      const auto add = [&](Bitboard stops, auto slide) {
        const Entry entry{stops, next};
        Bitboard occupied = 0;
        do {
          *next++ = slide(from, occupied);
          occupied = (occupied - stops) & stops;
        } while (occupied != 0);
        return entry;
      };
      bishops_[index_of(from)] = add(around(from).diagonal & ~edges, bishop_attacks);
      rooks_[index_of(from)] = add(around(from).straight & ~edges, rook_attacks);
    }
  }

  [[nodiscard, PARLOUR_BMI2]] Bitboard bishop(Square from, Bitboard occupied) const {
    const Entry& entry = bishops_[index_of(from)];
    return entry.attacks[__builtin_ia32_pext_di(occupied, entry.stops)];
  }
  [[nodiscard, PARLOUR_BMI2]] Bitboard rook(Square from, Bitboard occupied) const {
    const Entry& entry = rooks_[index_of(from)];
    return entry.attacks[__builtin_ia32_pext_di(occupied, entry.stops)];
  }

 private:
  struct Entry {
    Bitboard stops;
    const Bitboard* attacks;
  };
  static constexpr std::size_t bishop_cases = 5'248;
  static constexpr std::size_t rook_cases = 102'400;

  std::array<Entry, 64> bishops_;
  std::array<Entry, 64> rooks_;
  std::array<Bitboard, bishop_cases + rook_cases> attacks_;
};

Sliders sliders;

template <detail::Wanted wanted>
[[PARLOUR_BMI2, gnu::flatten]] void list(const Board& board, MoveList& moves) {
  detail::list_moves<wanted>(board, sliders, moves);
}

[[PARLOUR_BMI2, gnu::flatten]] std::uint64_t count_replies(const Board& board,
                                                           const MoveList& moves) {
  return detail::count_replies(board, sliders, moves);
}

}  // namespace

std::optional<Generator> generator() {
  __builtin_cpu_init();
  // Before Zen 3, AMD ran PEXT in microcode.
  if (!__builtin_cpu_supports("bmi2") || !__builtin_cpu_supports("avx2") ||
      __builtin_cpu_is("amdfam15h") || __builtin_cpu_is("amdfam17h")) {
    return std::nullopt;
  }
  sliders.fill();
  return Generator{"bmi2", list<detail::Wanted::all>, list<detail::Wanted::captures_and_promotions>,
                   count_replies};
}

}  // namespace parlour::chess::bmi2

#undef PARLOUR_BMI2

#else

std::optional<parlour::chess::Generator> parlour::chess::bmi2::generator() {
  return std::nullopt;
}

#endif
