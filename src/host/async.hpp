// Coroutines on one thread. Asio's own would tie the host to sockets.
//
// g++ 12 destroys a lambda or an aggregate twice if it is made inside a `co_await` expression. Name
// it first, unless it holds only references.
#pragma once

#include <coroutine>
#include <exception>
#include <list>
#include <optional>
#include <utility>

#include "host/world.hpp"

namespace parlour {

template <typename T>
struct AsyncResult {
  void return_value(T given) { value.emplace(std::move(given)); }
  T take() { return std::move(*value); }

  std::optional<T> value;
};

template <>
struct AsyncResult<void> {
  static void return_void() {}
  static void take() {}
};

/// A coroutine that starts when it is awaited.
template <typename T>
class [[nodiscard]] Async {
 public:
  struct promise_type;
  using Handle = std::coroutine_handle<promise_type>;

  struct ResumeCaller : std::suspend_always {
    static std::coroutine_handle<> await_suspend(Handle done) noexcept {
      return done.promise().caller;
    }
  };

  struct promise_type : AsyncResult<T> {
    Async get_return_object() { return Async(Handle::from_promise(*this)); }
    std::suspend_always initial_suspend() noexcept { return {}; }
    ResumeCaller final_suspend() noexcept { return {}; }
    void unhandled_exception() { error = std::current_exception(); }

    std::coroutine_handle<> caller;
    std::exception_ptr error;
  };

  Async(Async&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
  ~Async() {
    if (handle_) handle_.destroy();
  }

  [[nodiscard]] bool await_ready() const noexcept { return false; }
  Handle await_suspend(std::coroutine_handle<> caller) noexcept {
    handle_.promise().caller = caller;
    return handle_;
  }
  T await_resume() {
    if (handle_.promise().error) std::rethrow_exception(handle_.promise().error);
    return handle_.promise().take();
  }

 private:
  explicit Async(Handle handle) : handle_(handle) {}

  Handle handle_;
};

/// Suspends, and gives `keep` the means to resume.
template <typename Keep>
auto suspend(Keep keep) {
  struct Awaiter : std::suspend_always {
    explicit Awaiter(Keep given) : keep(given) {}
    void await_suspend(std::coroutine_handle<> waiter) { keep(waiter); }

    Keep keep;
  };
  return Awaiter(keep);
}

/// Owns the coroutines that nothing awaits, and logs what they throw.
class Background {
 public:
  explicit Background(Log& log) : log_(log) {}

  /// Runs it until it first has to wait.
  void start(Async<void> work);
  /// Destroys those that are waiting. The loop must not run again.
  void abandon_all();

 private:
  struct Root;
  Root run(Async<void> work);

  Log& log_;
  std::list<std::coroutine_handle<>> running_;
};

/// Coroutines that wait to be woken, in order.
class WaitList {
 public:
  explicit WaitList(Loop& loop) : loop_(loop) {}

  [[nodiscard]] auto wait() {
    return suspend([this](std::coroutine_handle<> waiter) { waiters_.push_back(waiter); });
  }
  [[nodiscard]] int size() const { return static_cast<int>(waiters_.size()); }
  /// False if none was waiting.
  bool wake_one();
  void wake_all();

 private:
  Loop& loop_;
  std::list<std::coroutine_handle<>> waiters_;
};

/// Calls a function when it goes out of scope.
using Finally = std::unique_ptr<void, std::function<void(void*)>>;

template <typename Undo>
[[nodiscard]] Finally finally(Undo undo) {
  static char anything = 0;
  return {&anything, [undo = std::move(undo)](void*) { undo(); }};
}

/// Gives the result of `work`, which is done on one of the front's workers.
template <typename Result>
Async<Result> on_worker(const World& world, Lane lane, std::string asker,
                        std::function<Result(const std::stop_token&)> work) {
  std::optional<Result> result;
  std::exception_ptr error;
  co_await suspend([&](std::coroutine_handle<> waiter) {
    world.workers.submit(lane, asker, [&, waiter](const std::stop_token& closing) {
      try {
        result.emplace(work(closing));
      } catch (...) {
        error = std::current_exception();
      }
      world.loop.post(waiter);
    });
  });
  if (error) std::rethrow_exception(error);
  co_return std::move(*result);
}

Async<void> sleep_for(Loop& loop, Millis delay);

}  // namespace parlour
