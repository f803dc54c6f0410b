#include "table/clocks.hpp"

#include <algorithm>

namespace parlour {

Clocks::Clocks(std::vector<TimeControl> controls) : controls_(std::move(controls)) {
  for (const TimeControl& control : controls_) left_.push_back(control.initial);
}

std::vector<Millis> Clocks::left_at(Moment now) const {
  std::vector<Millis> left = left_;
  if (const auto seat = running()) {
    left[*seat] -= std::clamp(now - since_ - delay_left_, Millis(0), left[*seat]);
  }
  return left;
}

std::vector<Millis> Clocks::left_after_move(Moment now) const {
  std::vector<Millis> left = left_at(now);
  if (const auto seat = running()) left[*seat] += controls_[*seat].increment;
  return left;
}

std::optional<Moment> Clocks::flag_falls() const {
  const auto seat = running();
  if (!seat) return std::nullopt;
  return since_ + delay_left_ + left_[*seat];
}

void Clocks::set(std::vector<Millis> left, std::optional<int> seat, Moment now) {
  left_ = std::move(left);
  turn_ = seat;
  since_ = now;
  delay_left_ = seat ? controls_.at(*seat).delay : Millis(0);
}

void Clocks::pause(Moment now) {
  left_ = left_at(now);
  delay_left_ = std::max(Millis(0), delay_left_ - (now - since_));
  since_ = now;
  paused_ = true;
}

void Clocks::resume(Moment now) {
  since_ = now;
  paused_ = false;
}

}  // namespace parlour
