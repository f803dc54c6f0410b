#pragma once

#include <memory>
#include <optional>

namespace parlour::terminal {

/// Turns the signals that concern a terminal into something to read, so that none can end the
/// program with the terminal in disorder. Make it before any thread starts, since threads inherit
/// it.
class Signals {
 public:
  enum class Meaning { leave, suspend, redraw };

  Signals();
  Signals(const Signals&) = delete;
  Signals& operator=(const Signals&) = delete;
  ~Signals();

  [[nodiscard]] int descriptor() const;
  /// Never waits.
  [[nodiscard]] std::optional<Meaning> next() const;
  /// Stops the process, as Ctrl-Z would have, and returns once it goes on.
  static void suspend();

 private:
  struct Listener;
  std::unique_ptr<Listener> listener_;
};

}  // namespace parlour::terminal
