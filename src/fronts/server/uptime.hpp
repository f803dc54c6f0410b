#pragma once

#include "fronts/server/loop.hpp"
#include "games/common/refusal.hpp"
#include "store/clerk.hpp"

namespace parlour {

/// Keeps the stored heartbeat, by which time that no server was there for is charged to no one:
/// a crash, a power cut, a laptop's lid, or a store that could not be written.
class Uptime {
 public:
  Uptime(Loop& loop, Clerk& clerk, bool is_shared)
      : loop_(loop), clerk_(clerk), is_shared_(is_shared) {}

  /// Whether `outages` can be trusted to be whole.
  [[nodiscard]] bool is_fresh() const;
  [[nodiscard]] const std::vector<Outage>& outages() const { return outages_; }

  void beat(std::function<void(Checked<void>)> done);

 private:
  Loop& loop_;
  Clerk& clerk_;
  bool is_shared_;
  bool failing_ = false;
  std::optional<Moment> last_beat_;
  std::vector<Outage> outages_;
  std::vector<std::function<void(Checked<void>)>> waiting_;
};

}  // namespace parlour
