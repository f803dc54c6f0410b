// What the host counts, for the metrics and to know when it is overloaded.
#pragma once

#include <array>
#include <cstdint>

#include "base/time.hpp"

namespace parlour {

class Statistics {
 public:
  /// The upper bounds by which delays are counted.
  static constexpr std::array<int, 9> delay_bounds_ms{1, 5, 10, 25, 50, 100, 250, 1000, 5000};

  /// From handing a change to the store to hearing that it is on disk.
  void note_delay(Millis delay);
  /// Called each second, to judge whether the store is keeping up.
  void end_second(Millis longest_delay);
  [[nodiscard]] bool store_is_slow() const { return store_is_slow_; }

  std::int64_t waiting = 0;  ///< Requests at all tables together.
  std::array<std::int64_t, delay_bounds_ms.size() + 1> delays{};
  Millis total_delay{0};
  std::int64_t events = 0;
  std::int64_t lost_races = 0;
  std::int64_t failed_changes = 0;
  std::int64_t damaged_tables = 0;
  std::int64_t refused_tables = 0;

 private:
  Millis recent_delay_{0};
  int recent_changes_ = 0;
  bool store_is_slow_ = false;
};

}  // namespace parlour
