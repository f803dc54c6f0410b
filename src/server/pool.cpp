#include "server/pool.hpp"

#include <sys/resource.h>
#include <unistd.h>

namespace parlour {

Pool::Pool(unsigned threads) {
  while (threads_.size() < threads) {
    threads_.emplace_back([this](const std::stop_token& stop) { work(stop); });
  }
}

void Pool::submit(Job job) {
  const std::scoped_lock lock(mutex_);
  jobs_.push_back(std::move(job));
  arrived_.notify_one();
}

std::size_t Pool::waiting() {
  const std::scoped_lock lock(mutex_);
  return jobs_.size();
}

void Pool::work(const std::stop_token& stop) {
#ifdef __linux__
  // On Linux each thread has its own niceness.
  setpriority(PRIO_PROCESS, gettid(), 5);
#endif
  std::unique_lock lock(mutex_);
  while (arrived_.wait(lock, stop, [this] { return !jobs_.empty(); }) && !stop.stop_requested()) {
    const Job job = std::move(jobs_.front());
    jobs_.pop_front();
    lock.unlock();
    job(stop);
    lock.lock();
  }
}

}  // namespace parlour
