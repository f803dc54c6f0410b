#pragma once

#include <optional>
#include <vector>

#include "base/time.hpp"

namespace parlour {

struct TimeControl {
  Millis initial{};
  Millis increment{};  ///< Added after each move.
  Millis delay{};      ///< Runs out at each move before the clock begins to.
};

/// The clocks of all the seats, of which one runs at most. They know no time but what they are
/// told.
class Clocks {
 public:
  explicit Clocks(std::vector<TimeControl> controls);

  [[nodiscard]] const std::vector<TimeControl>& controls() const { return controls_; }
  [[nodiscard]] std::optional<int> running() const { return paused_ ? std::nullopt : turn_; }
  [[nodiscard]] Moment since() const { return since_; }
  /// As of `since()`.
  [[nodiscard]] Millis delay_left() const { return delay_left_; }

  [[nodiscard]] std::vector<Millis> left_at(Moment now) const;
  /// What is left if the running seat moves now, with its increment.
  [[nodiscard]] std::vector<Millis> left_after_move(Moment now) const;
  [[nodiscard]] std::optional<Moment> flag_falls() const;

  /// Sets the clocks, and starts that of `seat`, if any.
  void set(std::vector<Millis> left, std::optional<int> seat, Moment now);
  void pause(Moment now);
  void resume(Moment now);
  /// Charges this much of the time since `since()` to no one.
  void excuse(Millis time) { since_ += time; }

 private:
  std::vector<TimeControl> controls_;
  std::vector<Millis> left_;
  std::optional<int> turn_;
  Moment since_;
  Millis delay_left_{};
  bool paused_ = false;
};

}  // namespace parlour
