#pragma once

#include "fronts/server/pool.hpp"
#include "host/world.hpp"

namespace parlour {

/// A pool of threads for each lane.
class ThreadWorkers final : public Workers {
 public:
  explicit ThreadWorkers(int long_searches);

  void submit(Lane lane, const std::string& asker, Job job) override;
  [[nodiscard]] bool has_place(Lane lane, const std::string& asker, int most_waiting) override;
  void borrow_store(const std::function<void()>& use) override;

  /// Waits for the jobs that are running, and drops the rest.
  void stop();

 private:
  /// The store's is first and so is stopped last, since the others' jobs may be waiting for it.
  std::map<Lane, Pool> pools_;
};

}  // namespace parlour
