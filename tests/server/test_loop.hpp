// A loop whose time moves only when told to.
#pragma once

#include <condition_variable>
#include <deque>
#include <map>
#include <mutex>

#include "fronts/server/loop.hpp"

namespace parlour::testing {

using namespace std::chrono_literals;

class TestLoop final : public Loop {
 public:
  [[nodiscard]] Moment now() const override { return time; }

  void post(Task task) override {
    const std::scoped_lock lock(mutex_);
    tasks_.push_back(std::move(task));
    posted_.notify_one();
  }

  Alarm at(Moment moment, Task task) override {
    const auto alarm = std::make_shared<Task>(std::move(task));
    alarms_.emplace(moment, alarm);
    return alarm;
  }

  /// Runs alarms that are due, and what other threads post, until `done`.
  void run_until(const std::function<bool()>& done) {
    while (ring_alarm() || !done()) {
      if (!done() && !alarm_is_due()) next_task()();
    }
  }

  void forget_tasks() { tasks_.clear(); }
  [[nodiscard]] int tasks_taken() const { return tasks_taken_; }

  Moment time = moment_at(1'700'000'000'000);

 private:
  [[nodiscard]] bool alarm_is_due() const {
    return !alarms_.empty() && alarms_.begin()->first <= time;
  }

  bool ring_alarm() {
    if (!alarm_is_due()) return false;
    if (const auto task = alarms_.extract(alarms_.begin()).mapped().lock()) (*task)();
    return true;
  }

  Task next_task() {
    std::unique_lock lock(mutex_);
    if (!posted_.wait_for(lock, 60s, [this] { return !tasks_.empty(); })) {
      throw std::runtime_error("What the test awaits never happened.");
    }
    Task task = std::move(tasks_.front());
    tasks_.pop_front();
    ++tasks_taken_;
    return task;
  }

  std::mutex mutex_;
  std::condition_variable posted_;
  std::deque<Task> tasks_;
  int tasks_taken_ = 0;
  std::multimap<Moment, std::weak_ptr<Task>> alarms_;
};

}  // namespace parlour::testing
