// One table while it is in use. Visits take turns, and none hears of an event before it is on disk.
// The table in memory is only a cache of the log, and is read again after any doubt.
#pragma once

#include <deque>

#include "server/audience.hpp"
#include "server/limits.hpp"
#include "server/pool.hpp"
#include "server/uptime.hpp"
#include "shelf/card.hpp"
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
  /// Told of a table that another has opened, so that its computers and timers start.
  std::function<void(const std::string& id)> on_rematch;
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

  /// For when the store has changed behind its back: the table was deleted, or imported again.
  void read_again();

  [[nodiscard]] const std::string& id() const { return id_; }
  [[nodiscard]] Audience& audience() { return audience_; }
  [[nodiscard]] bool is_timing() const { return table_ && table_->state().is_timing(); }
  /// Whether it can be dropped from memory with no one the wiser.
  [[nodiscard]] bool is_idle() const;

 private:
  struct Visit {
    Work work;
    Done done;
    /// Whether it must stand aside until the table has changed.
    std::function<bool(const Table&)> must_wait;
    /// Filled in by `work`: the request that its events answer.
    std::shared_ptr<std::optional<std::string>> request;
  };

  struct Thought {
    int play_version;
    By by;
    std::stop_source stop;
  };

  void enqueue(Visit visit);
  void take_visits();
  [[nodiscard]] bool needs_uptime() const;
  void load();
  void take_up(std::optional<StoredTable> stored);
  void refresh_uptime();
  void make_visit();
  void store(Checked<void> outcome);
  void note_stored(const std::optional<std::string>& request);
  void finish_visit(const Checked<void>& outcome);
  void call_back_those_aside();
  void turn_away_all(const Refusal& refusal);

  void plan();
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

  std::deque<Visit> visits_;
  std::vector<Visit> standing_aside_;
  bool awaiting_store_ = false;
  bool taking_visits_ = false;
  bool out_of_date_ = false;
  Moment last_visit_;

  Loop::Alarm alarm_;
  std::optional<Thought> thought_;
};

}  // namespace parlour
