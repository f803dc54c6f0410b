#include "host/statistics.hpp"

#include <algorithm>

namespace parlour {

void Statistics::note_delay(Millis delay) {
  ++delays.at(std::ranges::lower_bound(delay_bounds_ms, delay.count()) - delay_bounds_ms.begin());
  total_delay += delay;
  recent_delay_ += delay;
  ++recent_changes_;
}

void Statistics::end_second(Millis longest_delay) {
  // A family on a slow memory card is no crowd.
  constexpr int crowd = 100;
  if (recent_changes_ >= crowd) {
    store_is_slow_ = recent_delay_ / recent_changes_ > longest_delay;
  } else {
    store_is_slow_ = store_is_slow_ && waiting >= crowd;
  }
  recent_delay_ = Millis(0);
  recent_changes_ = 0;
}

}  // namespace parlour
