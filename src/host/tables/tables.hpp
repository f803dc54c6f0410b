// All the tables: it opens new ones, finds stored ones, and keeps in memory those that are in use.
#pragma once

#include "host/tables/other_servers.hpp"
#include "host/tables/tokens.hpp"

namespace parlour {

class Tables {
 public:
  /// Wakes every table that has a deadline, so that clocks run and computers play on.
  explicit Tables(Context& context);

  /// Who is to hold a new table.
  struct Holding {
    std::optional<Share> share;
    bool has_tokens = true;
  };
  /// Gives the new table's state, with its tokens if it has any.
  Async<Checked<Json>> open_new(const Json& request, std::string opener, Holding holding);
  /// There is one for any id. A visit finds out whether the store has it.
  [[nodiscard]] std::shared_ptr<OpenTable> at(const std::string& id);
  Async<Checked<std::string>> find_by_code(std::string code);
  /// Takes a table that has just been stored for the first time.
  void adopt(Table table, std::string opener);
  /// A table has been imported, replaced or deleted, which made `added` more of them.
  void note_change(const std::string& id, int added);
  void notify_other_servers(const std::string& id, const Notice& notice);

  [[nodiscard]] std::int64_t room_for_more() const { return context_.limits.tables - count_; }
  /// Whether new tables would be taken at the cost of those under way.
  [[nodiscard]] bool is_overloaded() const;
  /// Takes no more requests, and ends once those under way are stored and answered.
  Async<void> wind_down();

  struct Census {
    std::int64_t stored = 0;
    std::int64_t in_memory = 0;
    std::int64_t listeners = 0;
  };
  [[nodiscard]] Census census() const;

 private:
  void every_second();
  Async<void> keep_time();
  Async<void> tidy_store();
  Async<void> erase_all(std::function<std::vector<std::string>(Store&, int most)> erase_some);

  Context& context_;
  std::int64_t count_;
  OpenTables open_;
  std::optional<OtherServers> others_;
  Loop::Alarm next_second_;
  Moment next_tidying_;
};

}  // namespace parlour
