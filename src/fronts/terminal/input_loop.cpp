#include "fronts/terminal/input_loop.hpp"

#include <poll.h>
#include <unistd.h>

#include <iostream>

#include "fronts/terminal/screen/display.hpp"
#include "fronts/terminal/screen/keyboard.hpp"
#include "games/common/commands/output.hpp"

namespace parlour::terminal {
namespace {

/// While anything depends on the time: a clock, a new try at the server, or leaving.
constexpr int tick_ms = 100;

class InputLoop {
 public:
  InputLoop(Session& session, const Console& console, const Signals& signals)
      : session_(session), signals_(signals), display_(console), edits_(console.can_edit) {
    Keyboard::Hooks hooks{[this] { return wait(); },
                          [this](const std::string& start) {
                            is_stale_ = true;
                            return session_.complete(start);
                          },
                          [this] { start_afresh(); }};
    keyboard_ = edits_ ? editing_keyboard(std::move(hooks)) : plain_keyboard(std::move(hooks));
  }

  Checked<void> run() {
    while (auto line = keyboard_->read_line()) {
      if (edits_) display_.end_line();
      session_.type(std::move(*line));
    }
    is_reading_ = false;
    session_.end_input();
    wait();
    if (session_.has_begun()) {
      display_.finish(session_.frame(),
                      failure_ ? std::vector<std::string>() : session_.farewell());
    }
    if (failure_) return tl::unexpected(*failure_);
    return {};
  }

 private:
  /// Carries on the game until there is input to read, or else to the end of the session.
  bool wait() {
    for (carry_on(); !failure_ && !session_.is_over(); carry_on()) {
      const Connection& connection = session_.connection();
      const bool is_timed = connection.has_table() && connection.state().is_timing();
      const bool ticks = is_timed || !connection.is_up() || connection.is_asking();
      std::array<pollfd, 3> watched{{{signals_.descriptor(), POLLIN, 0},
                                     {connection.descriptor(), POLLIN, 0},
                                     {session_.wants_input() ? STDIN_FILENO : -1, POLLIN, 0}}};
      poll(watched.data(), watched.size(), ticks ? tick_ms : -1);
      if (watched[0].revents != 0) {
        take_signals();
      } else if (watched[1].revents == 0 && watched[2].revents != 0) {
        return true;
      }
      is_stale_ = is_stale_ || is_timed;
    }
    return false;
  }

  void carry_on() {
    if (failure_) return;
    const auto changed = session_.catch_up();
    if (!changed) failure_ = changed.error();
    if (!changed || !session_.has_begun()) return;
    if (std::exchange(is_stale_, false) || *changed) show();
    while (session_.take_line()) show();
    if (!std::cout) session_.leave();
  }

  void show() {
    if (display_.show(session_.frame()) && is_reading_) keyboard_->redraw();
  }

  void take_signals() {
    while (const auto meaning = signals_.next()) {
      if (meaning == Signals::Meaning::leave) {
        session_.leave();
        continue;
      }
      start_afresh();
      if (meaning == Signals::Meaning::suspend) keyboard_->lend(Signals::suspend);
    }
  }

  void start_afresh() {
    display_.step_aside();
    is_stale_ = true;
  }

  Session& session_;
  const Signals& signals_;
  Display display_;
  bool edits_;
  std::unique_ptr<Keyboard> keyboard_;
  bool is_reading_ = true;
  bool is_stale_ = true;
  std::optional<Refusal> failure_;
};

Checked<void> run_loop(Session& session, const Console& console, const Signals& signals) try {
  return InputLoop(session, console, signals).run();
} catch (const std::exception& error) {
  return refuse(Fault::unavailable, "terminal.cannot_follow", {{"cause", error.what()}});
}

}  // namespace

Exit run_session(Session& session, const Console& console, const Signals& signals) {
  const auto ended = run_loop(session, console, signals);
  return ended ? Exit::done : give_up(ended.error());
}

}  // namespace parlour::terminal
