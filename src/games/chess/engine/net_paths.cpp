#include "games/chess/engine/net_paths.hpp"

#include <cstring>

#include "base/fixed_list.hpp"

#if defined(__x86_64__)
#include <immintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

namespace parlour::chess {
namespace {

// Unsigned, so that a sum which overflows does so in the same way on every path.
using Lanes128 [[gnu::vector_size(16)]] = std::uint16_t;
using Lanes256 [[gnu::vector_size(32)]] = std::uint16_t;
using Lanes512 [[gnu::vector_size(64)]] = std::uint16_t;

/// Each path takes this into its own function, where it is compiled with that path's instructions.
template <typename Lanes>
[[gnu::always_inline]] inline void combine_rows(std::int16_t* sum, NetRow start,
                                                std::span<const NetRow> added,
                                                std::span<const NetRow> removed,
                                                std::size_t width) {
  constexpr std::size_t lanes = sizeof(Lanes) / sizeof(std::int16_t);
  const auto for_each_part = [&](auto change) __attribute__((always_inline)) {
    for (std::size_t step = 0; step < width; step += Net::width_step) {
      for (std::size_t at = step; at < step + Net::width_step; at += lanes) {
        Lanes part;
        std::memcpy(&part, start + at, sizeof part);
        change([&](NetRow row, bool adds) __attribute__((always_inline)) {
          Lanes other;
          std::memcpy(&other, row + at, sizeof other);
          part = adds ? part + other : part - other;
        });
        std::memcpy(sum + at, &part, sizeof part);
      }
    }
  };
  // Nearly every call is for a plain move or a capture.
  if (added.size() == 1 && removed.size() == 1) {
    for_each_part([to = added[0], from = removed[0]](auto apply) __attribute__((always_inline)) {
      apply(to, true);
      apply(from, false);
    });
  } else if (added.size() == 1 && removed.size() == 2) {
    for_each_part([to = added[0], from = removed[0], victim = removed[1]](auto apply)
                      __attribute__((always_inline)) {
                        apply(to, true);
                        apply(from, false);
                        apply(victim, false);
                      });
  } else {
    for_each_part([&](auto apply) __attribute__((always_inline)) {
      for (const NetRow row : added) apply(row, true);
      for (const NetRow row : removed) apply(row, false);
    });
  }
}

using RelatedValues = std::array<std::int16_t, Net::relation_width>;

template <typename Lanes>
[[gnu::always_inline]] inline void add_relations(const Net& net, const Board& board, NetRow ours,
                                                 RelatedValues& sum) {
  constexpr std::size_t lanes = sizeof(Lanes) / sizeof(std::int16_t);
  // No more at a time than stay in registers.
  constexpr std::size_t parts = std::min<std::size_t>(Net::relation_width / lanes, 8);
  const Relations relations(board);
  for (std::size_t from = 0; from < sum.size(); from += parts * lanes) {
    alignas(64) std::array<Lanes, parts> related;
    std::memcpy(related.data(), ours + from, sizeof related);
    for (const std::size_t input : relations.found()) {
      const NetRow row = net.relation_weights.data() + input * Net::relation_width + from;
#pragma GCC unroll 8
      for (std::size_t part = 0; part < parts; ++part) {
        Lanes weights;
        std::memcpy(&weights, row + part * lanes, sizeof weights);
        related[part] += weights;
      }
    }
    std::memcpy(sum.data() + from, related.data(), sizeof related);
  }
}

/// A hidden value's square is divided by 256 before it goes to the inner values.
constexpr int square_one = Net::hidden_one * Net::hidden_one / 256;

/// `Dot` keeps a sum of products of signed lanes, which is all that the paths do differently.
template <typename Lanes, typename Dot>
[[gnu::always_inline]] inline std::int32_t output_of(const Net& net, const Board& board,
                                                     NetRow ours, NetRow theirs) {
  using Signed = decltype(Lanes{} < Lanes{});
  constexpr std::size_t lanes = sizeof(Lanes) / sizeof(std::int16_t);
  alignas(64) RelatedValues related;
  add_relations<Lanes>(net, board, ours, related);

  const std::size_t phase = Net::phase_of(count(board.occupied()));
  const std::size_t width = net.width;
  Dot direct;
  std::array<Dot, Net::inner_width> inner;
  for (std::size_t at = 0; at < 2 * width; at += lanes) {
    const NetRow values = at < related.size() ? related.data() + at
                          : at < width        ? ours + at
                                              : theirs + (at - width);
    Signed raw;
    Lanes weights;
    std::memcpy(&raw, values, sizeof raw);
    raw = raw > 0 ? raw : 0;
    const auto value = Lanes(raw < Net::hidden_one ? raw : Net::hidden_one);
    std::memcpy(&weights, &net.output_weights[phase * 2 * width + at], sizeof weights);
    direct.add(value * weights, value);
    const Lanes square = (value * value + 128) >> 8;
#pragma GCC unroll 8
    for (std::size_t index = 0; index < inner.size(); ++index) {
      std::memcpy(&weights, &net.inner_weights[index * 2 * width + at], sizeof weights);
      inner[index].add(square, weights);
    }
  }

  std::int64_t through_inner = 0;
#pragma GCC unroll 8
  for (std::size_t index = 0; index < inner.size(); ++index) {
    const std::size_t at = phase * Net::inner_width + index;
    const int value = std::clamp(inner[index].total() / square_one + net.inner_biases[at], 0,
                                 Net::greatest_inner * Net::inner_one);
    through_inner += std::int64_t{value} * value * net.inner_output_weights[at];
  }
  constexpr std::int64_t through_one =
      std::int64_t{Net::inner_one} * Net::inner_one * Net::inner_one;
  return direct.total() / Net::hidden_one + net.output_biases[phase] +
         static_cast<std::int32_t>(through_inner * Net::hidden_one * Net::output_one / through_one);
}

namespace portable_net {

void combine(std::int16_t* sum, NetRow start, std::span<const NetRow> added,
             std::span<const NetRow> removed, std::size_t width) {
  combine_rows<Lanes128>(sum, start, added, removed, width);
}

struct Dot {
  using Wide [[gnu::vector_size(16)]] = std::int32_t;
  using Sums [[gnu::vector_size(16)]] = std::uint32_t;
  Sums sums{};

  /// Each wide lane holds two narrow ones, which shifts take apart with their signs.
  void add(const Lanes128& one, const Lanes128& other) {
    const auto low = [](Lanes128 pairs) { return Wide(Sums(pairs) << 16) >> 16; };
    sums += Sums(low(one) * low(other)) + Sums((Wide(one) >> 16) * (Wide(other) >> 16));
  }
  [[nodiscard]] std::int32_t total() const {
    return static_cast<std::int32_t>(sums[0] + sums[1] + sums[2] + sums[3]);
  }
};

template <typename AnyDot>
[[gnu::flatten]] std::int32_t output(const Net& net, const Board& board, NetRow ours,
                                     NetRow theirs) {
  return output_of<Lanes128, AnyDot>(net, board, ours, theirs);
}

}  // namespace portable_net

#if defined(__x86_64__)

/// Every x86-64 processor has SSE2, so the portable `combine` is already made of it.
struct Sse2Dot {
  __m128i sums{};

  void add(const Lanes128& one, const Lanes128& other) {
    sums = _mm_add_epi32(sums, _mm_madd_epi16(__m128i(one), __m128i(other)));
  }
  [[nodiscard]] std::int32_t total() const {
    const __m128i half = _mm_add_epi32(sums, _mm_unpackhi_epi64(sums, sums));
    return _mm_cvtsi128_si32(_mm_add_epi32(half, _mm_shuffle_epi32(half, 1)));
  }
};

namespace avx2_net {

[[gnu::target("avx2")]] void combine(std::int16_t* sum, NetRow start, std::span<const NetRow> added,
                                     std::span<const NetRow> removed, std::size_t width) {
  combine_rows<Lanes256>(sum, start, added, removed, width);
}

struct Dot {
  __m256i sums{};

  [[gnu::target("avx2")]] void add(const Lanes256& one, const Lanes256& other) {
    sums = _mm256_add_epi32(sums, _mm256_madd_epi16(__m256i(one), __m256i(other)));
  }
  [[nodiscard, gnu::target("avx2")]] std::int32_t total() const {
    return Sse2Dot{_mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1))}
        .total();
  }
};

[[gnu::target("avx2,bmi,bmi2"), gnu::flatten]] std::int32_t output(const Net& net,
                                                                   const Board& board, NetRow ours,
                                                                   NetRow theirs) {
  return output_of<Lanes256, Dot>(net, board, ours, theirs);
}

}  // namespace avx2_net

namespace avx512_net {

[[gnu::target("avx512bw")]] void combine(std::int16_t* sum, NetRow start,
                                         std::span<const NetRow> added,
                                         std::span<const NetRow> removed, std::size_t width) {
  combine_rows<Lanes512>(sum, start, added, removed, width);
}

struct Dot {
  __m512i sums{};

  [[gnu::target("avx512bw")]] void add(const Lanes512& one, const Lanes512& other) {
    sums = _mm512_add_epi32(sums, _mm512_madd_epi16(__m512i(one), __m512i(other)));
  }
  [[nodiscard, gnu::target("avx512bw")]] std::int32_t total() const {
    // The masked form, since g++ 12 takes the plain one for a use of something uninitialised.
    return avx2_net::Dot{_mm256_add_epi32(_mm512_maskz_extracti64x4_epi64(0xf, sums, 0),
                                          _mm512_maskz_extracti64x4_epi64(0xf, sums, 1))}
        .total();
  }
};

[[gnu::target("avx512bw,bmi,bmi2"), gnu::flatten]] std::int32_t output(const Net& net,
                                                                       const Board& board,
                                                                       NetRow ours, NetRow theirs) {
  return output_of<Lanes512, Dot>(net, board, ours, theirs);
}

}  // namespace avx512_net

#elif defined(__aarch64__)

/// Every arm64 processor has NEON, so the portable `combine` is already made of it.
struct NeonDot {
  int32x4_t low{};
  int32x4_t high{};

  void add(const Lanes128& one, const Lanes128& other) {
    low = vmlal_s16(low, vget_low_s16(int16x8_t(one)), vget_low_s16(int16x8_t(other)));
    high = vmlal_high_s16(high, int16x8_t(one), int16x8_t(other));
  }
  [[nodiscard]] std::int32_t total() const {
    return static_cast<std::int32_t>(
        vaddvq_u32(vaddq_u32(vreinterpretq_u32_s32(low), vreinterpretq_u32_s32(high))));
  }
};

#elif defined(__wasm_simd128__)

/// WebAssembly cannot choose at run time, so the portable `combine` is built with SIMD too.
struct WasmDot {
  v128_t sums{};

  void add(const Lanes128& one, const Lanes128& other) {
    sums = wasm_i32x4_add(sums, wasm_i32x4_dot_i16x8(v128_t(one), v128_t(other)));
  }
  [[nodiscard]] std::int32_t total() const {
    const v128_t half = wasm_i32x4_add(sums, wasm_i32x4_shuffle(sums, sums, 2, 3, 0, 1));
    return wasm_i32x4_extract_lane(wasm_i32x4_add(half, wasm_i32x4_shuffle(half, half, 1, 0, 3, 2)),
                                   0);
  }
};

#endif

}  // namespace

std::span<const NetPath> net_paths() {
  static const auto usable = [] {
    FixedList<NetPath, 4> found;
    found.push_back({"portable", portable_net::combine, portable_net::output<portable_net::Dot>});
#if defined(__x86_64__)
    found.push_back({"sse2", portable_net::combine, portable_net::output<Sse2Dot>});
    __builtin_cpu_init();
    if (!__builtin_cpu_supports("bmi") || !__builtin_cpu_supports("bmi2")) return found;
    if (__builtin_cpu_supports("avx2")) {
      found.push_back({"avx2", avx2_net::combine, avx2_net::output});
    }
    if (__builtin_cpu_supports("avx512bw")) {
      found.push_back({"avx512", avx512_net::combine, avx512_net::output});
    }
#elif defined(__aarch64__)
    found.push_back({"neon", portable_net::combine, portable_net::output<NeonDot>});
#elif defined(__wasm_simd128__)
    found.push_back({"wasm-simd", portable_net::combine, portable_net::output<WasmDot>});
#endif
    return found;
  }();
  return {usable.begin(), usable.end()};
}

}  // namespace parlour::chess
