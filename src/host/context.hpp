// What every part of the host shares.
#pragma once

#include "host/game_time.hpp"
#include "host/limits.hpp"
#include "host/messages.hpp"
#include "host/rate_limit.hpp"
#include "host/search_queue.hpp"
#include "host/statistics.hpp"

namespace parlour {

struct HostOptions {
  Limits limits;
  std::string key;  ///< A token at every table, for whoever owns the data folder. May be empty.
  /// Where other devices can reach this host now.
  std::function<std::vector<std::string>()> addresses = [] { return std::vector<std::string>(); };
  /// Where they can always reach it, if it has such a name.
  std::function<std::optional<std::string>()> name_address = [] { return std::nullopt; };
  /// How a link for another device begins.
  std::function<std::string(const ApiRequest&)> address_for = [](const ApiRequest& request) {
    return request.address;
  };
  /// Told of each new table that awaits guests.
  std::function<void(const std::string& code)> on_invitation;
  /// The front's own quick questions, each answered at `POST /api/v1/NAME`.
  std::map<std::string, Service> services;
};

struct Context {
  GameKinds kinds;
  HostOptions options;
  World world;

  const Limits& limits = options.limits;
  bool is_shared = world.store.is_shared();  ///< Other servers write to the store too.
  bool stopping = false;
  Statistics statistics;
  Background background{world.log};
  StoreQueue store{world, background};
  GameTime time{world, store, is_shared || !world.store.tables_due(Moment::max()).empty()};
  SearchQueue searches{world.loop, limits.long_searches};

  RateLimit requests{limits.requests_per_second, std::chrono::seconds(1)};
  RateLimit actions{limits.actions_per_second, std::chrono::seconds(1)};
  RateLimit reactions{10, std::chrono::seconds(10)};
  RateLimit new_tables{limits.new_tables_per_minute, std::chrono::minutes(1)};
  RateLimit unplayed_tables{limits.unplayed_tables_per_day, std::chrono::days(1)};
  RateLimit wrong_codes{limits.wrong_codes_per_minute, std::chrono::minutes(1)};
  RateLimit new_households{limits.new_households_per_day, std::chrono::days(1)};
  RateLimit wrong_pins{10, std::chrono::minutes(10)};  ///< By household.

  /// Uses one of `key`'s share, or refuses with these words.
  Checked<void> charge(RateLimit& limit, const std::string& key,
                       const char* words = "server.too_fast") const {
    if (limit.take(key, world.loop.steady_time())) return {};
    return refuse(Fault::too_many, words);
  }

  /// Logs the cause, which is not for the asker.
  [[nodiscard]] tl::unexpected<Refusal> failure(const std::exception& error) const {
    if (const auto* stored = dynamic_cast<const StoreError*>(&error)) {
      return store.refusal_for(*stored);
    }
    world.log.trouble("request_failed", error.what(), "");
    return refuse(Fault::unavailable, "server.failed");
  }
};

}  // namespace parlour
