#include "fronts/server/pool.hpp"

#include <sys/resource.h>
#include <unistd.h>

namespace parlour {

void Pool::stop() {
  // All are told before any is waited for.
  for (std::jthread& thread : threads_) thread.request_stop();
  threads_.clear();
}

void Pool::submit(Job job, const std::string& asker) {
  const std::scoped_lock lock(mutex_);
  if (threads_.size() < std::min(unfinished_ + 1, most_threads_)) {
    threads_.emplace_back([this](const std::stop_token& stop) { work(stop); });
  }
  if (!jobs_.contains(asker)) turns_.push_back(asker);
  jobs_[asker].push_back(std::move(job));
  ++unfinished_;
  arrived_.notify_one();
}

bool Pool::has_place_for(const std::string& asker, std::size_t most_waiting) {
  const std::scoped_lock lock(mutex_);
  const std::size_t waiting = unfinished_ - std::min(unfinished_, most_threads_);
  return waiting < (jobs_.contains(asker) ? most_waiting : 2 * most_waiting);
}

Pool::Job Pool::take_next() {
  const auto next = jobs_.find(turns_.front());
  turns_.pop_front();
  auto& [asker, jobs] = *next;
  Job job = std::move(jobs.front());
  jobs.pop_front();
  if (jobs.empty()) {
    jobs_.erase(next);
  } else {
    turns_.push_back(asker);
  }
  return job;
}

void Pool::work(const std::stop_token& stop) {
#ifdef __linux__
  // On Linux each thread has its own niceness.
  setpriority(PRIO_PROCESS, gettid(), getpriority(PRIO_PROCESS, getpid()) + niceness_);
#endif
  std::unique_lock lock(mutex_);
  while (arrived_.wait(lock, stop, [this] { return !jobs_.empty(); }) && !stop.stop_requested()) {
    const Job job = take_next();
    lock.unlock();
    job(stop);
    lock.lock();
    --unfinished_;
  }
}

}  // namespace parlour
