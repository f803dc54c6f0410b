#pragma once

#include "table/terms.hpp"

namespace parlour {

/// Each is well above real use: a classroom behind one address, or a script playing flat out.
struct Limits {
  int body_bytes = 1 << 20;
  int import_bytes = 16 << 20;
  int import_games = 1000;  ///< In one request.
  int json_depth = 32;
  int name_length = default_name_length;
  int tables = 1'000'000;
  int open_tables = 20'000;  ///< In use at this server.
  /// New tables are refused while changes take longer than this to reach the disk.
  int delay_ms = 250;
  int waiting = 50'000;        ///< Requests at all tables together.
  int keep_finished_days = 0;  ///< 0 is for ever.
  int connections = 16'000;
  int connections_per_address = 2000;
  int thinking_ms = 5000;
  /// Threads for long searches: so many for the tables, and as many again for questions. Each may
  /// hold an engine, so this bounds their memory.
  int long_searches = 8;
  int questions = 256;  ///< For the referee and the games' services, waiting at once.
  int requests_per_second = 20'000;
  int actions_per_second = 5000;
  int new_tables_per_minute = 10'000;
  /// From one address, of tables at which nothing has been played yet.
  int unplayed_tables_per_day = 10'000;
  int wrong_codes_per_minute = 60;
  int households = 100'000;
  int new_households_per_day = 1000;  ///< From one address.
};

}  // namespace parlour
