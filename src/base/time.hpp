#pragma once

#include <chrono>

namespace parlour {

using Millis = std::chrono::milliseconds;
using Moment = std::chrono::sys_time<Millis>;

/// As a moment is stored and sent: milliseconds since 1970.
constexpr Millis::rep epoch_millis(Moment moment) {
  return moment.time_since_epoch().count();
}
constexpr Moment moment_at(Millis::rep epoch_millis) {
  return Moment(Millis(epoch_millis));
}

/// A time in which no server was running.
struct Outage {
  Moment from;
  Moment to;

  friend bool operator==(const Outage&, const Outage&) = default;
};

}  // namespace parlour
