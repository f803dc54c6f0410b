// The thread that owns the engine, so that input is read whatever the engine is doing. It does
// what it is given in order.
#pragma once

#include <deque>
#include <thread>

#include "games/chess/uci/replies.hpp"
#include "games/chess/uci/syzygy.hpp"
#include "games/chess/uci/task.hpp"

namespace parlour::chess::uci {

class Thinker {
 public:
  explicit Thinker(Voice& voice);
  Thinker(const Thinker&) = delete;
  Thinker& operator=(const Thinker&) = delete;
  /// Stops every search, each of which still gives its move.
  ~Thinker();

  void search(std::shared_ptr<Task> task);
  void forget();
  /// Unless a search is to go on, waits until the engine is idle and has these settings.
  void get_ready(const Settings& settings);

  void stop();
  void ponder_hit();
  /// Stops the searches that would otherwise wait for the client for ever.
  void stop_open_ended();
  void wait_until_idle();

 private:
  void post(std::function<void()> job);
  void work(const std::stop_token& closing);
  void fit_engine(const Settings& settings);
  void fit_tablebase(const std::string& folders);
  void answer(Task& task);

  Voice& voice_;
  std::vector<std::shared_ptr<Task>> tasks_;  ///< The caller's thread alone uses this list.

  // The thinking thread alone uses these.
  std::optional<Engine> engine_;
  std::pair<int, int> asked_for_{};  ///< Megabytes and threads, whether or not they were granted.
  EngineOptions granted_;
  std::string syzygy_path_;
  std::unique_ptr<Tablebase> syzygy_;

  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::deque<std::function<void()>> jobs_;  ///< The first stays here until it is done.
  std::jthread thread_;
};

}  // namespace parlour::chess::uci
