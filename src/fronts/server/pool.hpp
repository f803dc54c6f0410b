#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace parlour {

/// A few threads, started as they are needed. Askers take turns, so that one with many jobs holds
/// up nobody else.
class Pool {
 public:
  /// Its token asks it to stop when the pool closes. It must not throw.
  using Job = std::function<void(const std::stop_token&)>;

  /// `niceness` is added to the process's own.
  Pool(int most_threads, int niceness) : most_threads_(most_threads), niceness_(niceness) {}
  Pool(const Pool&) = delete;
  Pool& operator=(const Pool&) = delete;
  ~Pool() { stop(); }

  void submit(Job job, const std::string& asker = {});
  /// Whether fewer than `most_waiting` jobs have no thread to take them. As many places again are
  /// kept for askers who have no job in the queue.
  [[nodiscard]] bool has_place_for(const std::string& asker, std::size_t most_waiting);
  /// Waits for the jobs that are running, and drops the rest.
  void stop();

 private:
  void work(const std::stop_token& stop);
  Job take_next();

  std::size_t most_threads_;
  int niceness_;
  std::mutex mutex_;
  std::condition_variable_any arrived_;
  std::map<std::string, std::deque<Job>> jobs_;  ///< By asker, and never empty for one.
  std::deque<std::string> turns_;                ///< Each of those askers, once.
  std::size_t unfinished_ = 0;
  std::vector<std::jthread> threads_;
};

}  // namespace parlour
