// How the server is doing: what it counts for its keeper, and to know when it has had enough.
#pragma once

#include <array>
#include <memory>

#include "base/time.hpp"

namespace parlour {

/// For the loop's thread only.
class Vitals {
 public:
  /// The upper bounds by which delays are counted.
  static constexpr std::array<int, 9> delay_bounds_ms{1, 5, 10, 25, 50, 100, 250, 1000, 5000};

  /// A visit is counted as waiting for as long as it keeps this.
  [[nodiscard]] std::shared_ptr<void> take_a_place() const { return places_; }
  [[nodiscard]] std::int64_t waiting() const { return places_.use_count() - 1; }

  /// From handing a change to the clerk to hearing that it is on disk.
  void note_delay(Millis delay);
  /// Called each second, to judge it.
  void take_pulse(Millis longest_delay);
  [[nodiscard]] bool is_strained() const { return strained_; }

  bool stopping = false;
  std::array<std::int64_t, 6> responses{};  ///< By the first digit of their status.
  std::array<std::int64_t, delay_bounds_ms.size() + 1> delays{};
  Millis total_delay{0};
  std::int64_t events = 0;
  std::int64_t lost_races = 0;
  std::int64_t failed_changes = 0;
  std::int64_t damaged_tables = 0;
  std::int64_t refused_tables = 0;

 private:
  std::shared_ptr<void> places_ = std::make_shared<char>();
  Millis recent_delay_{0};
  int recent_changes_ = 0;
  bool strained_ = false;
};

}  // namespace parlour
