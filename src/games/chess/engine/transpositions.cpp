#include "games/chess/engine/transpositions.hpp"

#include <algorithm>
#include <cstring>
#include <limits>
#include <new>

#if defined(__linux__)
#include <sys/mman.h>
#endif

namespace parlour::chess {

Transpositions::Transpositions(std::size_t megabytes) {
  constexpr std::size_t megabyte = 1 << 20;
  constexpr std::size_t huge_page = 2 * megabyte;
  constexpr std::size_t most_megabytes = 1 << 17;  // A bucket is chosen by 32 bits of the hash.
  if (megabytes > most_megabytes) throw std::bad_alloc();
  const std::size_t bytes = std::max<std::size_t>(megabytes, 1) * megabyte;
  count_ = bytes / sizeof(Bucket);
  const std::size_t alignment = bytes % huge_page == 0 ? huge_page : sizeof(Bucket);
  const Free free{std::align_val_t(alignment)};
  buckets_ = {static_cast<Bucket*>(::operator new(bytes, free.alignment)), free};
#if defined(__linux__)
  if (alignment == huge_page) madvise(buckets_.get(), bytes, MADV_HUGEPAGE);
#endif
  clear();
}

void Transpositions::clear() {
  std::memset(buckets_.get(), 0, count_ * sizeof(Bucket));
  age_ = 0;
}

int Transpositions::permille_used() const {
  int used = 0;
  for (std::size_t index = 0; index < 1000; ++index) {
    const Entry entry = buckets_.get()[index / slots].entry(index % slots);
    used += !entry.is_empty() && entry.age() == age_ ? 1 : 0;
  }
  return used;
}

void Transpositions::store(Hash hash, int ply, const Transposition& found) {
  Bucket& bucket = bucket_of(hash);
  std::size_t chosen = 0;
  Move move = found.move;
  int least_worth = std::numeric_limits<int>::max();
  for (std::size_t slot = 0; slot < slots; ++slot) {
    const Entry old = bucket.entry(slot);
    if (load(bucket.checks[slot]) == check_of(hash)) {
      const int leeway = found.was_principal ? 6 : 4;
      const bool outranks = old.age() == age_ && old.depth() >= found.depth + leeway;
      if (outranks && found.bound != ScoreBound::exact) return;
      if (move.is_null()) move = old.move;
      chosen = slot;
      break;
    }
    const int worth =
        old.is_empty() ? -4 * ages : old.depth() - 4 * ((ages + age_ - old.age()) % ages);
    if (worth < least_worth) {
      least_worth = worth;
      chosen = slot;
    }
  }
  const int flags =
      static_cast<int>(found.bound) | (found.was_principal ? principal_flag : 0) | (age_ << 3);
  const Entry entry{move, static_cast<std::int16_t>(shift_mate(found.score, ply)),
                    static_cast<std::int16_t>(found.evaluation),
                    static_cast<std::uint8_t>(found.depth + depth_offset),
                    static_cast<std::uint8_t>(flags)};
  std::atomic_ref(bucket.entries[chosen])
      .store(std::bit_cast<std::uint64_t>(entry), std::memory_order_relaxed);
  std::atomic_ref(bucket.checks[chosen]).store(check_of(hash), std::memory_order_relaxed);
}

}  // namespace parlour::chess
