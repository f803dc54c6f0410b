// Shares a few places for long searches among all the tables that want one. A table waits for the
// part of its time that is not its fair share. Then the search that has run longest is told to
// play its best move so far, and gives up its place.
#pragma once

#include <map>

#include "host/async.hpp"

namespace parlour {

class SearchQueue {
 public:
  SearchQueue(Loop& loop, int places) : loop_(loop), places_(places) {}

  /// For a search of at most `limit`, which `stop` ends. The place is held with the result.
  Async<Finally> take_place(Millis limit, std::stop_source stop);
  [[nodiscard]] bool is_busy() const { return wanted_ > 0; }

 private:
  void end_longest_search();

  Loop& loop_;
  int places_;
  int wanted_ = 0;                       ///< By those that search and those that wait.
  std::list<std::stop_source> running_;  ///< The oldest first.
  /// By when each has waited enough, so that a short clock does not queue behind long ones.
  std::multimap<Moment, std::coroutine_handle<>> waiting_;
};

}  // namespace parlour
