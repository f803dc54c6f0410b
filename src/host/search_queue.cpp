#include "host/search_queue.hpp"

namespace parlour {

Async<Finally> SearchQueue::take_place(Millis limit, std::stop_source stop) {
  if (++wanted_ > places_) {
    const Loop::Alarm out_of_patience =
        loop_.after(limit - limit * places_ / wanted_, [this, stop] {
          if (!stop.stop_requested()) end_longest_search();
        });
    co_await waiting_.wait();
  }
  co_return finally([this, place = running_.insert(running_.end(), stop)] {
    running_.erase(place);
    --wanted_;
    waiting_.wake_one();
  });
}

void SearchQueue::end_longest_search() {
  for (std::stop_source& search : running_) {
    if (search.request_stop()) return;
  }
}

}  // namespace parlour
