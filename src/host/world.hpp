// All that the host is given. It has no socket, thread, file or clock of its own.
#pragma once

#include <functional>
#include <memory>
#include <stop_token>

#include "base/time.hpp"
#include "games/common/json.hpp"
#include "store/store.hpp"

namespace parlour {

/// The one thread on which the host runs, and its time.
class Loop {
 public:
  using Callback = std::function<void()>;
  /// Letting go of it cancels the alarm.
  using Alarm = std::shared_ptr<void>;

  Loop() = default;
  Loop(const Loop&) = delete;
  Loop& operator=(const Loop&) = delete;
  virtual ~Loop() = default;

  /// Counted from any start, and unchanged by setting the system's clock. For any thread.
  [[nodiscard]] virtual Moment steady_time() const = 0;
  /// The date, which may jump either way.
  [[nodiscard]] virtual Moment wall_time() const = 0;
  /// May be called from any thread.
  virtual void post(Callback callback) = 0;
  [[nodiscard]] virtual Alarm after(Millis delay, Callback callback) = 0;
};

/// The kinds of job. None waits behind a job of another kind.
enum class Lane {
  store,
  quick_move,
  long_move,
  quick_question,
  long_question,
  reading,
  import,
  background
};

/// Runs what would hold up the loop. The front must stop it before it destroys the host.
class Workers {
 public:
  /// Its token asks it to stop when the front closes. It must not throw.
  using Job = std::function<void(const std::stop_token&)>;

  Workers() = default;
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;
  virtual ~Workers() = default;

  /// Askers take turns. The store's jobs run one at a time.
  virtual void submit(Lane lane, const std::string& asker, Job job) = 0;
  /// Whether fewer than `most_waiting` jobs wait. As many places again are kept for askers who have
  /// none waiting.
  [[nodiscard]] virtual bool has_place(Lane lane, const std::string& asker, int most_waiting) = 0;
  /// For a job of another lane: runs `use` as a job of the store's, and throws what it throws.
  virtual void borrow_store(const std::function<void()>& use) = 0;
};

/// Workers that share no memory with the host, as a browser's. See `questions.hpp`.
class Thinkers {
 public:
  /// Is given nothing if the thinker was stopped or lost.
  using Answered = std::function<void(std::optional<std::string>)>;

  Thinkers() = default;
  Thinkers(const Thinkers&) = delete;
  Thinkers& operator=(const Thinkers&) = delete;
  virtual ~Thinkers() = default;

  /// Calls `answered` later, on the loop, with what `answer_as_thinker` makes of `question`.
  virtual void ask(Lane lane, std::string question, std::stop_token stop, Answered answered) = 0;
};

/// For whoever looks after the server. It is used on the loop, and must never be given a token.
class Log {
 public:
  Log() = default;
  Log(const Log&) = delete;
  Log& operator=(const Log&) = delete;
  virtual ~Log() = default;

  /// `event` is a literal such as `table_damaged`, and `fields` are plain values.
  virtual void note(std::string_view event, const Json& fields) = 0;
  /// `table` may be empty.
  virtual void trouble(std::string_view event, std::string_view cause, std::string_view table) = 0;
};

struct World {
  Loop& loop;
  Workers& workers;
  Store& store;  ///< Once the host is made, only the store's jobs use it.
  Log& log;
  Thinkers* thinkers = nullptr;  ///< Without them, `workers` do the thinking.
};

}  // namespace parlour
