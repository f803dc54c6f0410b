#include "fronts/server/uptime.hpp"

#include <utility>

#include "fronts/server/log.hpp"

namespace parlour {
namespace {

constexpr Millis longest_gap = std::chrono::seconds(4);

}  // namespace

bool Uptime::is_fresh() const {
  return last_beat_ && loop_.now() - *last_beat_ <= longest_gap;
}

void Uptime::beat(std::function<void(Checked<void>)> done) {
  waiting_.push_back(std::move(done));
  if (waiting_.size() > 1) return;
  const Moment now = loop_.now();
  // If this process holds the store alone, any gap before its first beat was an outage.
  const Millis tolerance = last_beat_ || is_shared_ ? longest_gap : Millis(0);
  clerk_.ask<std::vector<Outage>>(
      [now, tolerance](Store& store) { return store.beat(now, tolerance); },
      [this, now](Stored<std::vector<Outage>> outages) {
        Checked<void> result;
        if (std::exchange(failing_, !outages) && outages) log_note("store_recovered");
        if (outages) {
          last_beat_ = now;
          outages_ = std::move(*outages);
        } else {
          result = store_trouble(outages.error());
        }
        for (const auto& waiter : std::exchange(waiting_, {})) waiter(result);
      });
}

}  // namespace parlour
