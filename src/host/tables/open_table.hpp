// One table while it is in use. Requests take turns, reads too, so that none sees an event before
// it is stored. The table in memory is only a copy of the log, and is read again after any doubt.
#pragma once

#include "host/tables/answered_requests.hpp"
#include "host/tables/autoplay.hpp"
#include "host/tables/listeners.hpp"
#include "host/tables/tokens.hpp"

namespace parlour {

class Tables;

/// Whoever awaits one of its coroutines must hold it by a `shared_ptr`.
class OpenTable : public std::enable_shared_from_this<OpenTable> {
 public:
  OpenTable(Context& context, Tables& tables, std::string id);

  /// A player's action. Gives the version just after it, which for a repeat may be long ago.
  Async<Checked<int>> act(Credentials shown, TableCommand command);
  /// Any other change. `decide` is called again if another server writes first.
  Async<Checked<void>> change(std::function<Checked<void>(Table&, Moment)> decide);
  /// Brings `table()` up to date.
  Async<Checked<void>> read();

  /// As stored. It holds from the success of one of those three until the caller next waits.
  [[nodiscard]] const Table& table() const { return *table_; }
  [[nodiscard]] Listeners& listeners() { return listeners_; }
  /// The host's time, put forward if need be so that it never runs behind this table's log.
  [[nodiscard]] Moment now() const { return context_.time.now() + ahead_; }

  /// Takes a table that has just been stored, which saves reading it. `opener` is given back their
  /// share of unplayed tables when play starts.
  void adopt(Table table, std::string opener);
  /// Does whatever is due, and plans the rest.
  void wake();
  /// Another server has written to it.
  void hear_of_change();
  /// It has been deleted, or imported again.
  void read_again();
  /// Wakes the rolls that wait for seeds, so that they are refused.
  void wind_down() { awaiting_change_.wake_all(); }
  /// Drops the table from memory if nobody has needed it lately. True if this may go too.
  [[nodiscard]] bool tidy();

  [[nodiscard]] bool is_in_memory() const { return table_.has_value(); }
  [[nodiscard]] bool is_timing() const { return table_ && table_->state().is_timing(); }
  /// Whether anyone here is listening, or anything is planned.
  [[nodiscard]] bool is_attended() const { return autoplay_.has_plans() || listeners_.size() > 0; }
  [[nodiscard]] LogPlace mark() const { return {id_, stored_version_}; }

 private:
  /// One request's sole use of the table, for as long as it keeps `held`.
  struct Access {
    Finally held;
    std::int64_t arrival;  ///< The request's number.
  };
  enum class Purpose { read, change };
  /// `overtaken`: another server wrote first, and all must be decided again.
  enum class Write { done, overtaken };

  Async<Checked<Access>> wait_for_turn();
  /// Reads the log if need be, and stores and tells whatever has fallen due. Gives the time.
  Async<Checked<Moment>> bring_up_to_date(const Access& access, Purpose purpose);
  Async<void> read_and_plan(std::shared_ptr<OpenTable> self);
  Async<Checked<void>> load();
  Async<Checked<void>> open_stored(const StoredTable& stored);
  [[nodiscard]] bool follow_on(const StoredTable& news);
  [[nodiscard]] bool needs_outages(Purpose purpose) const;
  /// Stores the new events.
  Async<Checked<Write>> store(std::optional<std::string> request = std::nullopt);
  /// Tells everyone of what is stored, and plans what follows.
  void tell();

  Context& context_;
  Tables& tables_;
  std::string id_;
  std::string opener_;

  std::optional<Table> table_;
  int stored_version_ = 0;  ///< How many of its events are in the store.
  bool rematch_stored_ = false;
  bool out_of_date_ = false;
  bool needs_plan_ = false;
  int races_lost_ = 0;                     ///< In a row.
  std::optional<int> rematch_refused_at_;  ///< The version, when the store last refused one.
  Millis ahead_{0};  ///< Of the host's time, if the date was set back after its last event.
  AnsweredRequests answered_;
  Listeners listeners_;
  Autoplay autoplay_;

  int visitors_ = 0;  ///< The one whose turn it is, and those who wait.
  WaitList awaiting_turn_;
  WaitList awaiting_change_;
  std::int64_t arrivals_ = 0;
  /// A request that came after the store was last read may know of another server's events.
  std::int64_t arrivals_before_load_ = 0;
  Moment last_visit_;
};

}  // namespace parlour
