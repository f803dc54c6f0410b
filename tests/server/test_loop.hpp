// A world for the host, whose time moves only when told to.
#pragma once

#include <condition_variable>
#include <deque>
#include <map>
#include <mutex>

#include "host/world.hpp"

namespace parlour::testing {

using namespace std::chrono_literals;

class TestLoop final : public Loop {
 public:
  /// Far from any date, so that neither can pass for the other.
  [[nodiscard]] Moment steady_time() const override { return time - 400'000h; }
  [[nodiscard]] Moment wall_time() const override { return time + clock_error; }

  void post(Callback callback) override {
    const std::scoped_lock lock(mutex_);
    callbacks_.push_back(std::move(callback));
    posted_.notify_one();
  }

  Alarm after(Millis delay, Callback callback) override {
    const auto alarm = std::make_shared<Callback>(std::move(callback));
    alarms_.emplace(time + delay, alarm);
    return alarm;
  }

  /// Runs alarms that are due, and what is posted, until `done`.
  void run_until(const std::function<bool()>& done) {
    while (ring_alarm() || !done()) {
      if (!done() && !alarm_is_due()) next_callback()();
    }
  }

  /// Runs all that there is, without waiting for another thread.
  void run_until_idle() {
    run_until([this] {
      const std::scoped_lock lock(mutex_);
      return callbacks_.empty();
    });
  }

  void forget_callbacks() { callbacks_.clear(); }

  Moment time = moment_at(1'700'000'000'000);
  Millis clock_error{0};  ///< By which the system's clock is set wrong.

 private:
  [[nodiscard]] bool alarm_is_due() const {
    return !alarms_.empty() && alarms_.begin()->first <= time;
  }

  bool ring_alarm() {
    if (!alarm_is_due()) return false;
    if (const auto callback = alarms_.extract(alarms_.begin()).mapped().lock()) (*callback)();
    return true;
  }

  Callback next_callback() {
    std::unique_lock lock(mutex_);
    if (!posted_.wait_for(lock, 60s, [this] { return !callbacks_.empty(); })) {
      throw std::runtime_error("What the test awaits never happened.");
    }
    Callback callback = std::move(callbacks_.front());
    callbacks_.pop_front();
    return callback;
  }

  std::mutex mutex_;
  std::condition_variable posted_;
  std::deque<Callback> callbacks_;
  std::multimap<Moment, std::weak_ptr<Callback>> alarms_;
};

/// Does every job on the loop, with no thread.
class LoopWorkers final : public Workers {
 public:
  explicit LoopWorkers(Loop& loop) : loop_(loop) {}

  void submit(Lane lane, const std::string& /*asker*/, Job job) override {
    ++jobs[lane];
    loop_.post([job = std::move(job)] { job({}); });
  }
  bool has_place(Lane /*lane*/, const std::string& /*asker*/, int /*most*/) override {
    return true;
  }
  void borrow_store(const std::function<void()>& use) override { use(); }

  std::map<Lane, int> jobs;

 private:
  Loop& loop_;
};

}  // namespace parlour::testing
