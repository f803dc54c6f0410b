// An append-only log of events, by table and number, and collections for all else. It does not look
// inside them.
#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "base/time.hpp"
#include "store/collections.hpp"

namespace parlour {

class StoreError : public std::runtime_error {
 public:
  enum class Cause {
    unwritable,
    in_use,
    newer_format,
    older_format,
    not_a_store,
    not_empty,
    full,
    bad_address,
    no_client_library,
    unreachable,
    uncertain,  ///< The change may have been stored, or not.
    other
  };

  StoreError(Cause why, const std::string& detail) : std::runtime_error(detail), cause(why) {}

  Cause cause;
};

/// The numbers are stored.
enum class Standing { in_play = 0, finished = 1, imported = 2 };

/// What is indexed of a table, so that it can be found without reading its log.
struct Summary {
  std::string game;
  std::string code;
  Standing standing = Standing::in_play;
  Moment latest;
  std::optional<Moment> deadline;
  std::set<std::string> names;  ///< By which it can be selected.
  std::string card;             ///< What a list shows of it, but for the position.
  std::string position;         ///< The part of that which every move changes.
  bool begun = true;            ///< False until anything is played.
};

struct Append {
  std::string table;
  int after = 0;  ///< How many events the writer believes there are; 0 for a new table.
  std::vector<std::string> events;
  std::string secrets;
  std::optional<std::string> request;  ///< What these events answer.
  Summary summary;
  /// For a new table: refuse it if another with its room code was played at since then.
  std::optional<Moment> code_free_since;
  bool replaces = false;  ///< `events` are the whole log, in place of those there.
  /// Only `latest`, `deadline` and `position` are given. The secrets and the rest stay as they are.
  bool moves_only = false;
  std::vector<Put> puts;  ///< Stored with it. They have no `after`.
};

/// Appends that are stored together or not at all.
using Change = std::vector<Append>;

struct StoredTable {
  std::vector<std::string> events;
  std::string secrets;                  ///< Empty if they are damaged.
  std::map<std::string, int> requests;  ///< The last event that each one caused.
  int version = 0;                      ///< How many events it has, unless some are lost.
};

/// How much of a table's log somebody has already.
struct LogPlace {
  std::string table;
  int version = 0;
};

/// All that a store has of one table.
struct WholeTable {
  std::string id;
  Summary summary;  ///< Its card is empty if it is damaged.
  StoredTable stored;
};

/// A table's summary from its log, for a store of an earlier format. Nothing if it is damaged.
using Summarise = std::function<std::optional<Summary>(const StoredTable&)>;

constexpr int outages_kept = 100;

/// What a store holds besides its tables.
struct StoreNotes {
  std::optional<Moment> last_beat;
  std::vector<Outage> outages;
  std::map<std::string, std::string> erased;  ///< As `Store::erased_secrets` gives them.
  Collections collections;
};

/// Hands over every table of a store, as `StoreReader::read_all` does.
using TakeTable = std::function<void(WholeTable)>;
using TableSource = std::function<StoreNotes(const TakeTable&)>;

/// What others who share a store have done. Any of it may go missing.
struct Notices {
  std::vector<std::string> tables;  ///< How the ids of those that changed begin.
  bool anything = false;            ///< Any table may have changed.
  std::vector<std::string> lines;   ///< What they have broadcast.
};

struct Listed {
  std::string id;
  Moment latest;
  std::string card;     ///< Empty if the summary is damaged.
  std::string secrets;  ///< Empty if they are damaged.
  std::string position;
};

inline void sort_latest_first(std::vector<Listed>& tables) {
  std::ranges::sort(tables, std::greater(),
                    [](const Listed& one) { return std::tie(one.latest, one.id); });
}

/// A page of tables, the latest first. An empty field selects all.
struct Selection {
  std::string game;
  std::string name;
  std::optional<Standing> standing;
  int count = 20;
  std::optional<Listed> after;  ///< The last of the page before.
};

/// Any call may throw `StoreError`. One thread uses it at a time.
class StoreReader {
 public:
  StoreReader() = default;
  StoreReader(const StoreReader&) = delete;
  StoreReader& operator=(const StoreReader&) = delete;
  virtual ~StoreReader() = default;

  /// For each, the events after that place. Nothing for a table that is not there.
  virtual std::vector<std::optional<StoredTable>> load_since(std::span<const LogPlace> places) = 0;
  std::optional<StoredTable> load(std::string_view table) {
    const LogPlace start{std::string(table)};
    return std::move(load_since({&start, 1}).front());
  }
  /// Every table as one moment had it, the oldest first. Writers go on meanwhile.
  virtual StoreNotes read_all(const TakeTable& take) = 0;
  /// Those of these tables that are there, in any order.
  virtual std::vector<Listed> look_up_all(std::span<const std::string> tables) = 0;
  std::optional<Listed> look_up(std::string_view table) {
    const std::string id(table);
    auto found = look_up_all({&id, 1});
    return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
  }
  virtual std::vector<Listed> list(const Selection& selection) = 0;
  virtual std::vector<std::string> ids_beginning(std::string_view prefix, int most) = 0;
  virtual std::vector<Entry> entries(const EntryRange& range) = 0;
  /// Those with these keys that have a value, in any order.
  virtual std::vector<Entry> find_entries(std::string_view collection,
                                          std::span<const std::string> keys) = 0;
  /// Those whose names begin so, by name.
  virtual std::vector<CollectionSize> collections(std::string_view prefix) = 0;
  /// Damage to the store's own structure, such as its indexes. It reads the whole store.
  virtual std::vector<std::string> flaws() = 0;
};

inline TableSource tables_of(StoreReader& store) {
  return [&store](const TakeTable& take) { return store.read_all(take); };
}

class Store : public StoreReader {
 public:
  /// On disk by the time that it returns, with one sync for them all. A change that another writer
  /// got ahead of is left out, and its answer is false.
  virtual std::vector<bool> append(std::span<const Change> changes) = 0;
  /// On disk by the time that it returns. False, with none stored, if one of them is out of date.
  virtual bool put(std::span<const Put> puts) = 0;
  /// Leaves nothing of those whose names begin so. Their versions start again.
  virtual void erase_collections(std::string_view prefix) = 0;
  /// An append that believes in the table is then left out. Unless it was imported, its id and
  /// secrets are kept, to tell who may use the id again. Every entry whose key is its id is
  /// removed.
  virtual void erase(std::string_view table) = 0;
  /// Erases some of the games that were played here to their end before then, and names them.
  virtual std::vector<std::string> erase_finished(Moment before, int most) = 0;
  /// The same for tables at which nothing was ever played.
  virtual std::vector<std::string> erase_unbegun(Moment before, int most) = 0;
  /// By id, the secrets that were kept when any of these tables was erased.
  virtual std::map<std::string, std::string> erased_secrets(
      std::span<const std::string> tables) = 0;
  /// Keeps a damaged table as it is, but no longer counts it as due.
  virtual void set_aside(std::string_view table) = 0;
  /// Takes all that `source` has, or nothing. Only an empty store will. Returns how many tables.
  virtual std::int64_t copy_in(const TableSource& source) = 0;

  /// The newest table with this room code, if it was played at since then.
  virtual std::optional<std::string> find_code(std::string_view code, Moment since) = 0;
  /// Those with a deadline no later than this, the earliest first.
  virtual std::vector<std::string> tables_due(Moment by) = 0;
  virtual std::int64_t table_count() = 0;

  /// Notes that a server is running. A gap of more than `tolerance` since the last beat is an
  /// outage. Returns the recent outages, oldest first.
  virtual std::vector<Outage> beat(Moment now, Millis tolerance) = 0;
  virtual std::optional<Moment> last_beat() = 0;

  /// Whether other servers may be writing to it. Only then is there any use for what follows.
  [[nodiscard]] virtual bool is_shared() const { return false; }
  /// Those that are no longer at these places.
  virtual std::vector<std::string> moved_on(std::span<const LogPlace> /*places*/) { return {}; }
  /// Calls `hear` on a thread of its own, for as long as the result is kept.
  [[nodiscard]] virtual std::shared_ptr<void> listen(const std::function<void(Notices)>& /*hear*/) {
    return nullptr;
  }
  /// Passes short lines of ASCII to the others who listen, and does not keep them.
  virtual void broadcast(std::span<const std::string> /*lines*/) {}
};

}  // namespace parlour
