#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace parlour {

/// A few threads for thinking, which yield the processor to the network and the disk. They are
/// started as they are needed.
class Pool {
 public:
  /// Its token asks it to stop when the pool closes. It must not throw.
  using Job = std::function<void(const std::stop_token&)>;
  /// Slow jobs yield the processor to quick ones too. Timed ones end by the clock however little
  /// they have had of it, and so yield to everything.
  enum class Jobs { quick, slow, timed };

  Pool(Jobs jobs, unsigned most_threads);
  Pool(const Pool&) = delete;
  Pool& operator=(const Pool&) = delete;
  ~Pool();

  void submit(Job job);
  /// How many jobs have no thread to take them.
  [[nodiscard]] std::size_t waiting();
  /// Whether a job submitted now would have to wait.
  [[nodiscard]] bool is_full();

 private:
  void work(const std::stop_token& stop);

  Jobs kind_;
  std::size_t most_threads_;
  std::mutex mutex_;
  std::condition_variable_any arrived_;
  std::deque<Job> jobs_;
  std::size_t unfinished_ = 0;
  std::vector<std::jthread> threads_;
};

}  // namespace parlour
