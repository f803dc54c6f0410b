// The search's techniques by name, so that a match can measure what each is worth.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace parlour::chess {

enum class Technique : std::uint8_t {
  aspiration,
  reverse_futility,
  razoring,
  null_move,
  probcut,
  unhinted_reduction,
  late_move_pruning,
  futility,
  exchange_pruning,
  singular_extension,
  check_extension,
  sparing_checks,
  late_move_reduction,
  continuation_history,
  capture_history,
  correction_history,
  repetition_ahead,
};

inline constexpr auto technique_names = std::to_array<std::string_view>(
    {"aspiration", "reverse-futility", "razoring", "null-move", "probcut", "unhinted-reduction",
     "late-move-pruning", "futility", "exchange-pruning", "singular-extension", "check-extension",
     "sparing-checks", "late-move-reduction", "continuation-history", "capture-history",
     "correction-history", "repetition-ahead"});

/// All of them, unless some are left out.
class Techniques {
 public:
  constexpr void leave_out(Technique technique) { left_out_ |= flag(technique); }
  [[nodiscard]] constexpr bool has(Technique technique) const {
    return (left_out_ & flag(technique)) == 0;
  }

 private:
  static constexpr unsigned flag(Technique technique) {
    return 1U << static_cast<unsigned>(technique);
  }

  unsigned left_out_ = 0;
};

}  // namespace parlour::chess
