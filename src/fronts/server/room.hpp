// One table while it is in use. Visits take turns, and none hears of an event before it is on disk.
// The table in memory is only a cache of the log, and is read again after any doubt.
#pragma once

#include <list>

#include "fronts/server/audience.hpp"
#include "fronts/server/limits.hpp"
#include "fronts/server/pool.hpp"
#include "fronts/server/uptime.hpp"
#include "fronts/server/vitals.hpp"
#include "host/archive/card.hpp"
#include "table/schedule.hpp"

namespace parlour {

/// What all rooms share.
struct House {
  GameKinds kinds;
  const Limits& limits;
  std::string key;
  Loop& loop;
  Clerk& clerk;
  Uptime& uptime;
  Pool& thinkers;
  Pool& slow_thinkers;
  Vitals& vitals;
  bool is_shared;  ///< Other servers write to the store too.
  /// Given a table that another has opened, so that its computers and timers start.
  std::function<void(Table)> on_rematch;
  std::function<void(const std::string& id, const Rumour&)> spread;
};

class Room : public std::enable_shared_from_this<Room> {
 public:
  using Work = std::function<Checked<void>(Table&, Moment)>;
  using Done = std::function<void(Checked<const Table*>)>;

  struct Acted {
    const Table* table;
    int version;  ///< Just after the action, which for a repeated one may be long ago.
  };

  Room(const House& house, std::string id);

  /// Does `work`, stores its events, tells the audience, and then calls `done`.
  void change(Work work, Done done);
  void read(Done done) { change(nullptr, std::move(done)); }
  void act(std::vector<std::string> tokens, TableCommand command,
           std::function<void(Checked<Acted>)> done);

  /// Takes a table that has just been stored, which saves reading it.
  void adopt(Table table);
  /// Does whatever is due, and plans the rest.
  void wake();
  /// Another server has written to it.
  void hear_of_change();
  /// Turns away those who are waiting for something that can no longer come.
  void wind_down();
  /// For when the store has changed behind its back: the table was deleted, or imported again.
  void read_again();

  [[nodiscard]] const std::string& id() const { return id_; }
  [[nodiscard]] Audience& audience() { return audience_; }
  [[nodiscard]] bool is_timing() const { return table_ && table_->state().is_timing(); }
  [[nodiscard]] Mark mark() const { return {id_, stored_}; }
  [[nodiscard]] bool is_in_memory() const { return table_.has_value(); }
  /// Whether anyone here is listening, or anything is planned.
  [[nodiscard]] bool is_attended() const { return alarm_ || thought_ || audience_.size() > 0; }
  /// Drops the table from memory if nobody has needed it lately. True if the room may go too.
  [[nodiscard]] bool tidy();

 private:
  struct Visit {
    Work work;
    Done done;
    /// Whether it must stand aside until the table has changed.
    std::function<bool(const Table&)> must_wait;
    /// Filled in by `work`: the request that its events answer.
    std::shared_ptr<std::optional<std::string>> request;
    std::int64_t number = 0;
    std::shared_ptr<void> place;
  };

  struct Thought {
    int play_version;
    By by;
    std::stop_source stop;
  };

  void enqueue(Visit visit);
  void take_visits();
  [[nodiscard]] bool needs_uptime() const;
  void refresh_uptime();
  void make_visit();
  void finish_visit(const Checked<void>& outcome);
  void call_back_those_aside();
  void turn_away_all(const Refusal& refusal);

  void read_store();
  void open_stored(const StoredTable& stored);
  void catch_up(const StoredTable& news);
  void note_read(const StoredTable& stored);
  void close_for_good();
  void set_aside(std::string_view cause);
  void store(Checked<void> outcome);
  void note_stored(const std::optional<std::string>& request);

  void plan();
  [[nodiscard]] std::optional<Errand> own_errand() const;
  [[nodiscard]] bool is_thought_wanted(const std::optional<Errand>& errand) const;
  void stop_errands();
  void try_again_soon();
  void wake_at(Moment moment);
  void run_errand(const Errand& errand);
  void submit(const Errand& errand, Ask ask, const std::stop_token& stop);

  const House& house_;
  std::string id_;
  std::optional<Table> table_;
  int stored_ = 0;  ///< How many of its events are on disk.
  bool rematch_stored_ = false;
  std::map<std::string, int> requests_;
  Audience audience_;

  std::list<Visit> visits_;
  std::vector<Visit> standing_aside_;
  std::int64_t visits_made_ = 0;
  /// So many had come when the store was last asked, and so cannot know of anything newer.
  std::int64_t visits_covered_ = 0;
  bool awaiting_store_ = false;
  bool taking_visits_ = false;
  bool out_of_date_ = false;
  Moment last_visit_;

  bool in_charge_;  ///< No other server wrote the latest event.
  Loop::Alarm alarm_;
  std::optional<Thought> thought_;
};

}  // namespace parlour
