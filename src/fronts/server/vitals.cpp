#include "fronts/server/vitals.hpp"

#include <algorithm>

namespace parlour {

void Vitals::note_delay(Millis delay) {
  delay = std::max(delay, Millis(0));
  ++delays.at(std::ranges::lower_bound(delay_bounds_ms, delay.count()) - delay_bounds_ms.begin());
  total_delay += delay;
  recent_delay_ += delay;
  ++recent_changes_;
}

void Vitals::take_pulse(Millis longest_delay) {
  // A family on a slow memory card is no crowd.
  constexpr int crowd = 100;
  if (recent_changes_ >= crowd) {
    strained_ = recent_delay_ / recent_changes_ > longest_delay;
  } else {
    strained_ = strained_ && waiting() >= crowd;
  }
  recent_delay_ = Millis(0);
  recent_changes_ = 0;
}

}  // namespace parlour
