#include "host/async.hpp"

namespace parlour {

struct Background::Root {
  struct promise_type {
    promise_type(Background& background, const Async<void>& /*work*/)
        : running(background.running_),
          place(running.insert(running.end(),
                               std::coroutine_handle<promise_type>::from_promise(*this))) {}
    promise_type(const promise_type&) = delete;
    promise_type& operator=(const promise_type&) = delete;
    ~promise_type() { running.erase(place); }

    Root get_return_object() { return {}; }
    std::suspend_never initial_suspend() noexcept { return {}; }
    std::suspend_never final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() { std::terminate(); }

    std::list<std::coroutine_handle<>>& running;
    std::list<std::coroutine_handle<>>::iterator place;
  };
};

Background::Root Background::run(Async<void> work) {
  try {
    co_await work;
  } catch (const std::exception& error) {
    log_.trouble("request_failed", error.what(), "");
  }
}

void Background::start(Async<void> work) {
  run(std::move(work));
}

void Background::abandon_all() {
  while (!running_.empty()) running_.back().destroy();
}

bool WaitList::wake_one() {
  if (waiters_.empty()) return false;
  loop_.post(waiters_.front());
  waiters_.pop_front();
  return true;
}

void WaitList::wake_all() {
  while (wake_one()) {
  }
}

Async<void> sleep_for(Loop& loop, Millis delay) {
  Loop::Alarm alarm;
  co_await suspend([&](std::coroutine_handle<> waiter) { alarm = loop.after(delay, waiter); });
}

}  // namespace parlour
