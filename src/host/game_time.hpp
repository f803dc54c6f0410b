// The time by which games are played. It reads as a date, but runs steadily whatever is done to the
// system's clock. A stored heartbeat shows where it ran with no server there: a crash, a laptop's
// lid, or a store that could not be written. Those outages are charged to no one.
#pragma once

#include "host/store_queue.hpp"

namespace parlour {

class GameTime {
 public:
  /// With `resumes`, it starts no earlier than the last heartbeat, as running clocks need.
  GameTime(const World& world, StoreQueue& store, bool resumes);

  [[nodiscard]] Moment now() const { return world_.loop.steady_time() + offset_; }

  /// The moment so long ago. Leaps of the date do not count, so none makes a game look old.
  [[nodiscard]] Moment ago(Millis age) const { return now() - leapt_ - age; }

  /// Whether `outages` can be trusted to be whole. If not, it takes a `beat`.
  [[nodiscard]] bool knows_outages() const;
  [[nodiscard]] const std::vector<Outage>& outages() const { return outages_; }
  Async<Checked<void>> beat();

  /// Follows a jump of the system's clock, and says whether there was one. Forwards, the leap is an
  /// outage. It goes back only if `may_go_back`, when no game could notice.
  bool follow_the_date(bool may_go_back);

 private:
  const World& world_;
  StoreQueue& store_;
  bool is_shared_;
  Millis offset_;
  Millis leapt_{0};  ///< Forwards, in all.
  std::optional<Moment> last_beat_;
  std::vector<Outage> outages_;
  /// Stored before the date was set back. They are ignored when their time comes round again.
  std::vector<Outage> future_outages_;
  bool beating_ = false;
  Checked<void> beaten_;
  WaitList awaiting_beat_;
};

}  // namespace parlour
