#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace parlour {

/// A few threads for thinking, which yield the processor to the network and the disk.
class Pool {
 public:
  /// Its token asks it to stop when the pool closes. It must not throw.
  using Job = std::function<void(const std::stop_token&)>;

  explicit Pool(unsigned threads);

  void submit(Job job);
  [[nodiscard]] std::size_t waiting();

 private:
  void work(const std::stop_token& stop);

  std::mutex mutex_;
  std::condition_variable_any arrived_;
  std::deque<Job> jobs_;
  std::vector<std::jthread> threads_;
};

}  // namespace parlour
