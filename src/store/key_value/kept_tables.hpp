// Tables as keys and values: one value for each table's row, and its log in runs of events. Rows
// are held in memory, and logs are read when they are wanted.
#pragma once

#include "base/parts.hpp"
#include "store/key_value/key_value_store.hpp"

namespace parlour::key_value {

struct TableRow {
  std::int64_t order = 0;  ///< In which the tables came.
  int version = 0;
  std::string secrets;
  Summary summary;
  std::set<int> runs;  ///< How many events come before each.
};

class KeptTables {
 public:
  using Rows = std::map<std::string, TableRow, std::less<>>;

  explicit KeptTables(KeyValues& values) : values_(values) {}

  /// Takes note of a key that is there already, if it is a table's.
  void note(const Parts& key);

  [[nodiscard]] const Rows& rows() const { return rows_; }
  [[nodiscard]] StoredTable load(const LogPlace& place) const;

  void append(const Append& append);
  void add(const WholeTable& table);
  void drop_deadline(const std::string& id);
  void erase(const std::string& id);

 private:
  void write_row(const std::string& id);
  void write_run(const std::string& id, int after, const StoredTable& run);
  void remove_runs(const std::string& id);

  KeyValues& values_;
  Rows rows_;
  std::int64_t last_order_ = 0;
};

}  // namespace parlour::key_value
