// All the tables: it opens new ones, finds stored ones, and keeps in memory those that are in use.
#pragma once

#include "fronts/server/neighbours.hpp"

namespace parlour {

class Hub {
 public:
  /// Takes up every table that has a deadline, so that clocks run and computers play on.
  Hub(GameKinds kinds, const Limits& limits, std::string key, Loop& loop, Store& store);

  /// The answer is the new table's view, with its tokens.
  void open_table(const Json& request, std::function<void(Checked<Json>)> done);

  /// There is a room for any id; a visit finds out whether it has a table.
  [[nodiscard]] std::shared_ptr<Room> room(const std::string& id);

  [[nodiscard]] std::int64_t room_for_tables() const { return house_.limits.tables - table_count_; }
  /// Whether new tables would be taken at the cost of those under way.
  [[nodiscard]] bool is_overloaded() const;
  /// A table has been imported, replaced or deleted, which made `added` more of them.
  void note_change(const std::string& id, int added);

  void find_code(const std::string& code, std::function<void(Checked<std::string>)> done);
  void check_health(std::function<void(Checked<void>)> done) { uptime_.beat(std::move(done)); }
  /// Takes no more visits, and calls `done` once those under way are stored and answered.
  void wind_down(Loop::Task done);

  struct Census {
    std::int64_t stored = 0;
    std::int64_t in_memory = 0;
    std::int64_t listeners = 0;
  };
  [[nodiscard]] Census census() const;
  [[nodiscard]] const House& house() const { return house_; }

 private:
  void adopt(Table table);
  void tick();
  void take_over_the_overdue();
  void count_tables();
  void erase_old_games();

  std::int64_t table_count_;
  std::vector<std::string> due_at_start_;
  Vitals vitals_;
  House house_;
  Uptime uptime_;
  Rooms rooms_;
  Loop::Alarm next_tick_;
  Moment next_clearing_;
  bool seeking_overdue_ = false;
  std::optional<Neighbours> neighbours_;
  Clerk clerk_;
  Pool thinkers_;
  Pool slow_thinkers_;
};

}  // namespace parlour
