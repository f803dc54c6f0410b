#include "fronts/server/thread_workers.hpp"

#include <future>
#include <ranges>

namespace parlour {

// Long searches give way to the network and to quick jobs, but keep a fair share of a machine that
// other programs are busy on: a clock may be running.
ThreadWorkers::ThreadWorkers(int long_searches) {
  const int cores = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
  pools_.try_emplace(Lane::store, 1, 0);
  pools_.try_emplace(Lane::quick_move, cores, 1);
  pools_.try_emplace(Lane::long_move, long_searches, 5);
  pools_.try_emplace(Lane::quick_question, std::max(2, cores), 3);
  pools_.try_emplace(Lane::long_question, long_searches, 10);
  pools_.try_emplace(Lane::reading, 2, 3);
  pools_.try_emplace(Lane::import, 1, 10);
  pools_.try_emplace(Lane::background, cores, 12);
}

void ThreadWorkers::submit(Lane lane, const std::string& asker, Job job) {
  pools_.at(lane).submit(std::move(job), asker);
}

bool ThreadWorkers::has_place(Lane lane, const std::string& asker, int most_waiting) {
  return pools_.at(lane).has_place_for(asker, most_waiting);
}

void ThreadWorkers::borrow_store(const std::function<void()>& use) {
  const auto task = std::make_shared<std::packaged_task<void()>>(use);
  std::future<void> done = task->get_future();
  submit(Lane::store, "", [task](const std::stop_token& /*closing*/) { (*task)(); });
  done.get();
}

void ThreadWorkers::stop() {
  for (auto& [lane, pool] : pools_ | std::views::reverse) pool.stop();
}

}  // namespace parlour
