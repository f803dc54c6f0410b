// Lines from standard input. The game goes on while one is being typed.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace parlour::terminal {

/// Longer lines are cut to one byte more than this, so that they can be refused.
constexpr std::size_t longest_line = 200;

class Keyboard {
 public:
  struct Hooks {
    /// Returns true once there is input to read, or false to give up.
    std::function<bool()> wait;
    /// The whole lines that this start of one could become.
    std::function<std::vector<std::string>(const std::string&)> complete;
    std::function<void()> clear_screen;
  };

  Keyboard() = default;
  Keyboard(const Keyboard&) = delete;
  Keyboard& operator=(const Keyboard&) = delete;
  virtual ~Keyboard() = default;

  /// Nothing at the end of input, or if waiting was given up.
  [[nodiscard]] virtual std::optional<std::string> read_line() = 0;
  /// Draws the line so far, from the start of a wiped row.
  virtual void redraw() {}
  /// Runs `meanwhile` with the terminal's modes as they were found.
  virtual void lend(const std::function<void()>& meanwhile) { meanwhile(); }
};

[[nodiscard]] std::unique_ptr<Keyboard> plain_keyboard(Keyboard::Hooks hooks);

/// With libedit's editing and history. It leaves the cursor on the line that was entered.
[[nodiscard]] std::unique_ptr<Keyboard> editing_keyboard(Keyboard::Hooks hooks);

}  // namespace parlour::terminal
