// A site with the threads that it runs on.
#pragma once

#include "fronts/server/log.hpp"
#include "fronts/server/network.hpp"
#include "fronts/server/site.hpp"
#include "fronts/server/thread_workers.hpp"

namespace parlour {

class Server {
 public:
  /// Throws `StoreError` if the store cannot be read.
  Server(GameKinds kinds, const SiteOptions& options, Loop& loop, Store& store, Log& log)
      : workers_(options.host.limits.long_searches),
        site(kinds, options, {loop, workers_, store, log}) {}
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  ~Server() { workers_.stop(); }

 private:
  ThreadWorkers workers_;

 public:
  Site site;
};

}  // namespace parlour
