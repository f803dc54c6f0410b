#include "host/search_queue.hpp"

namespace parlour {

Async<Finally> SearchQueue::take_place(Millis limit, std::stop_source stop) {
  if (++wanted_ > places_) {
    const Millis wait = limit - limit * places_ / wanted_;
    const Loop::Alarm waited_enough = loop_.after(wait, [this] { end_longest_search(); });
    co_await suspend([&](std::coroutine_handle<> waiter) {
      waiting_.emplace(loop_.steady_time() + wait, waiter);
    });
  }
  co_return finally([this, place = running_.insert(running_.end(), stop)] {
    running_.erase(place);
    --wanted_;
    if (!waiting_.empty()) loop_.post(waiting_.extract(waiting_.begin()).mapped());
  });
}

void SearchQueue::end_longest_search() {
  for (std::stop_source& search : running_) {
    if (search.request_stop()) return;
  }
}

}  // namespace parlour
