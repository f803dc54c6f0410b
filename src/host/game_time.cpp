#include "host/game_time.hpp"

namespace parlour {
namespace {

constexpr Millis longest_gap = std::chrono::seconds(4);

}  // namespace

GameTime::GameTime(const World& world, StoreQueue& store, bool resumes)
    : world_(world),
      store_(store),
      is_shared_(world.store.is_shared()),
      awaiting_beat_(world.loop) {
  const auto stopped = resumes ? world.store.last_beat() : std::nullopt;
  offset_ = std::max(world.loop.wall_time(), stopped.value_or(Moment())) - world.loop.steady_time();
}

bool GameTime::knows_outages() const {
  return last_beat_ && now() - *last_beat_ <= longest_gap;
}

Async<Checked<void>> GameTime::beat() {
  if (std::exchange(beating_, true)) {
    co_await awaiting_beat_.wait();
    co_return beaten_;
  }
  const Moment at = now();
  // If this process holds the store alone, any gap before its first beat was an outage.
  const Millis tolerance = last_beat_ || is_shared_ ? longest_gap : Millis(0);
  auto outages = co_await store_.use([&](Store& store) { return store.beat(at, tolerance); });
  if (outages) {
    if (!beaten_) world_.log.note("store_recovered", Json::object());
    last_beat_ = at;
    outages_.clear();
    for (const Outage& outage : *outages) {
      if (std::ranges::count(future_outages_, outage) > 0) continue;
      (outage.to > now() + longest_gap ? future_outages_ : outages_).push_back(outage);
    }
  }
  beaten_ = outages.map([](const auto&) {});
  beating_ = false;
  awaiting_beat_.wake_all();
  co_return beaten_;
}

bool GameTime::follow_the_date(bool may_go_back) {
  const Millis jump = world_.loop.wall_time() - now();
  // A shorter leap would not show as an outage.
  if (std::chrono::abs(jump) <= longest_gap || beating_) return false;
  if (jump < Millis(0)) {
    // Servers that share a store must keep the same time, and one cannot know that all are idle.
    if (!may_go_back || is_shared_) return false;
    last_beat_.reset();
    outages_.clear();
  }
  offset_ += jump;
  leapt_ = std::max(leapt_ + jump, Millis(0));
  return true;
}

}  // namespace parlour
