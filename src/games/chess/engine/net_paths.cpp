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

/// `Sums` takes values with their weights, a step at a time, and gives the total.
template <typename Lanes, typename Sums>
[[gnu::always_inline]] inline std::int32_t output_of(const Net& net, const Board& board,
                                                     NetRow ours, NetRow theirs) {
  constexpr std::size_t lanes = sizeof(Lanes) / sizeof(std::int16_t);
  // No more at a time than stay in registers.
  constexpr std::size_t parts = std::min<std::size_t>(Net::relation_width / lanes, 8);
  const Relations relations(board);
  alignas(64) std::array<std::int16_t, Net::relation_width> head;
  for (std::size_t from = 0; from < head.size(); from += parts * lanes) {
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
    std::memcpy(head.data() + from, related.data(), sizeof related);
  }

  const std::size_t phase = Net::phase_of(count(board.occupied()));
  const NetRow weights = net.output_weights.data() + phase * 2 * net.width;
  Sums sums;
  for (std::size_t at = 0; at < net.width; at += Net::width_step) {
    sums.add(at < head.size() ? head.data() + at : ours + at, weights + at);
    sums.add(theirs + at, weights + net.width + at);
  }
  return sums.total() / Net::hidden_one + net.output_biases[phase];
}

namespace portable_net {

void combine(std::int16_t* sum, NetRow start, std::span<const NetRow> added,
             std::span<const NetRow> removed, std::size_t width) {
  combine_rows<Lanes128>(sum, start, added, removed, width);
}

struct Sums {
  std::uint32_t sum = 0;

  void add(NetRow values, NetRow weights) {
    std::int32_t step = 0;  // One step's sum always fits.
    for (std::size_t at = 0; at < Net::width_step; ++at) {
      const auto value =
          std::min<std::int16_t>(std::max<std::int16_t>(values[at], 0), Net::hidden_one);
      step += static_cast<std::int16_t>(value * weights[at]) * value;
    }
    sum += step;
  }
  [[nodiscard]] std::int32_t total() const { return static_cast<std::int32_t>(sum); }
};

template <typename AnySums>
[[gnu::flatten]] std::int32_t output(const Net& net, const Board& board, NetRow ours,
                                     NetRow theirs) {
  return output_of<Lanes128, AnySums>(net, board, ours, theirs);
}

}  // namespace portable_net

#if defined(__x86_64__)

namespace avx2_net {

[[gnu::target("avx2")]] void combine(std::int16_t* sum, NetRow start, std::span<const NetRow> added,
                                     std::span<const NetRow> removed, std::size_t width) {
  combine_rows<Lanes256>(sum, start, added, removed, width);
}

struct Sums {
  __m256i sums{};

  [[gnu::target("avx2")]] void add(NetRow values, NetRow weights) {
    for (std::size_t at = 0; at < Net::width_step; at += 16) {
      const __m256i raw = _mm256_load_si256(reinterpret_cast<const __m256i*>(values + at));
      const __m256i weight = _mm256_load_si256(reinterpret_cast<const __m256i*>(weights + at));
      const __m256i value = _mm256_min_epi16(_mm256_max_epi16(raw, _mm256_setzero_si256()),
                                             _mm256_set1_epi16(Net::hidden_one));
      sums = _mm256_add_epi32(sums, _mm256_madd_epi16(_mm256_mullo_epi16(value, weight), value));
    }
  }
  [[nodiscard, gnu::target("avx2")]] std::int32_t total() const {
    __m128i half = _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1));
    half = _mm_add_epi32(half, _mm_unpackhi_epi64(half, half));
    return _mm_cvtsi128_si32(_mm_add_epi32(half, _mm_shuffle_epi32(half, 1)));
  }
};

[[gnu::target("avx2,bmi,bmi2"), gnu::flatten]] std::int32_t output(const Net& net,
                                                                   const Board& board, NetRow ours,
                                                                   NetRow theirs) {
  return output_of<Lanes256, Sums>(net, board, ours, theirs);
}

}  // namespace avx2_net

namespace avx512_net {

[[gnu::target("avx512bw")]] void combine(std::int16_t* sum, NetRow start,
                                         std::span<const NetRow> added,
                                         std::span<const NetRow> removed, std::size_t width) {
  combine_rows<Lanes512>(sum, start, added, removed, width);
}

struct Sums {
  __m512i sums{};

  [[gnu::target("avx512bw")]] void add(NetRow values, NetRow weights) {
    for (std::size_t at = 0; at < Net::width_step; at += 32) {
      const __m512i value =
          _mm512_min_epi16(_mm512_max_epi16(_mm512_load_si512(values + at), _mm512_setzero_si512()),
                           _mm512_set1_epi16(Net::hidden_one));
      const __m512i weight = _mm512_load_si512(weights + at);
      sums = _mm512_add_epi32(sums, _mm512_madd_epi16(_mm512_mullo_epi16(value, weight), value));
    }
  }
  [[nodiscard, gnu::target("avx512bw")]] std::int32_t total() const {
    // The masked form, since g++ 12 takes the plain one for a use of something uninitialised.
    return avx2_net::Sums{_mm256_add_epi32(_mm512_maskz_extracti64x4_epi64(0xf, sums, 0),
                                           _mm512_maskz_extracti64x4_epi64(0xf, sums, 1))}
        .total();
  }
};

[[gnu::target("avx512bw,bmi,bmi2"), gnu::flatten]] std::int32_t output(const Net& net,
                                                                       const Board& board,
                                                                       NetRow ours, NetRow theirs) {
  return output_of<Lanes512, Sums>(net, board, ours, theirs);
}

}  // namespace avx512_net

#elif defined(__aarch64__)

/// Every arm64 processor has NEON, so the portable `combine` is already made of it.
struct NeonSums {
  int32x4_t low{};
  int32x4_t high{};

  void add(NetRow values, NetRow weights) {
    for (std::size_t at = 0; at < Net::width_step; at += 8) {
      const int16x8_t value = vminq_s16(vmaxq_s16(vld1q_s16(values + at), vdupq_n_s16(0)),
                                        vdupq_n_s16(Net::hidden_one));
      const int16x8_t weighted = vmulq_s16(value, vld1q_s16(weights + at));
      low = vmlal_s16(low, vget_low_s16(weighted), vget_low_s16(value));
      high = vmlal_high_s16(high, weighted, value);
    }
  }
  [[nodiscard]] std::int32_t total() const {
    return static_cast<std::int32_t>(
        vaddvq_u32(vaddq_u32(vreinterpretq_u32_s32(low), vreinterpretq_u32_s32(high))));
  }
};

#elif defined(__wasm_simd128__)

/// WebAssembly cannot choose at run time, so the portable `combine` is built with SIMD too.
struct WasmSums {
  v128_t sums{};

  void add(NetRow values, NetRow weights) {
    for (std::size_t at = 0; at < Net::width_step; at += 8) {
      const v128_t value =
          wasm_i16x8_min(wasm_i16x8_max(wasm_v128_load(values + at), wasm_i16x8_splat(0)),
                         wasm_i16x8_splat(Net::hidden_one));
      const v128_t weighted = wasm_i16x8_mul(value, wasm_v128_load(weights + at));
      sums = wasm_i32x4_add(sums, wasm_i32x4_dot_i16x8(weighted, value));
    }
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
    FixedList<NetPath, 3> found;
    found.push_back({"portable", portable_net::combine, portable_net::output<portable_net::Sums>});
#if defined(__x86_64__)
    __builtin_cpu_init();
    if (!__builtin_cpu_supports("bmi") || !__builtin_cpu_supports("bmi2")) return found;
    if (__builtin_cpu_supports("avx2")) {
      found.push_back({"avx2", avx2_net::combine, avx2_net::output});
    }
    if (__builtin_cpu_supports("avx512bw")) {
      found.push_back({"avx512", avx512_net::combine, avx512_net::output});
    }
#elif defined(__aarch64__)
    found.push_back({"neon", portable_net::combine, portable_net::output<NeonSums>});
#elif defined(__wasm_simd128__)
    found.push_back({"wasm-simd", portable_net::combine, portable_net::output<WasmSums>});
#endif
    return found;
  }();
  return {usable.begin(), usable.end()};
}

}  // namespace parlour::chess
