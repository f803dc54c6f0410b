// What the engine says.
#pragma once

#include <iosfwd>
#include <mutex>
#include <string>

#include "games/chess/engine/engine.hpp"

namespace parlour::chess::uci {

/// Whole lines, flushed, from any thread.
class Voice {
 public:
  explicit Voice(std::ostream& out) : out_(out) {}

  void say(std::string_view lines);
  void remark(const std::string& text) { say("info string " + text); }

 private:
  std::ostream& out_;
  std::mutex mutex_;
};

/// A line for each of the analysis's, or one that says how the game has ended.
[[nodiscard]] std::string info_lines(const Position& position, const Analysis& analysis,
                                     bool with_odds);

/// With the expected answer, if there is one. With no move to make it is `bestmove 0000`.
[[nodiscard]] std::string best_move_line(const Position& position, const Analysis& analysis);

[[nodiscard]] std::uint64_t nodes_a_second(std::uint64_t nodes, std::chrono::milliseconds taken);

}  // namespace parlour::chess::uci
