// The chess engine, and the computer's twelve levels.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <stop_token>

#include "parlour/chess.hpp"

namespace parlour::chess::inline v1 {

struct Line {
  std::vector<Move> moves;  ///< Never empty.
  int centipawns = 0;       ///< For the side to move. A mate counts as more than 30,000.
  std::optional<int> mate;  ///< In moves, and negative for the side that is mated.
  int depth = 0;
};

struct Analysis {
  std::vector<Line> lines;  ///< The best first. Empty only if there is no move to make.
  std::uint64_t nodes = 0;
};

/// A search ends at the first limit that it meets. With none, and no `stop`, it takes a second.
struct Search {
  std::optional<int> depth = std::nullopt;
  std::optional<std::uint64_t> nodes = std::nullopt;
  std::optional<std::chrono::milliseconds> time = std::nullopt;
  int lines = 1;
  std::stop_token stop = {};
  /// Called after each depth, on the thread that searches.
  std::function<void(const Analysis&)> on_progress = nullptr;
};

/// One search at a time; separate engines share nothing. On one thread and with no time limit, a
/// new engine gives the same answer on every machine.
class Engine {
 public:
  /// Up to 65,536 megabytes and 256 threads. Throws `Error`, or `std::bad_alloc`.
  explicit Engine(int hash_megabytes = 16, int threads = 1);
  Engine(Engine&&) noexcept;
  Engine& operator=(Engine&&) noexcept;
  ~Engine();

  /// Blocks until a limit is met. Throws `Error` for a limit that is not above zero.
  [[nodiscard]] Analysis search(const Game& game, const Search& search = {});
  /// Clears all that earlier searches taught it.
  void forget();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// The move of a level from 1, for a small child, to 12, which thinks for a second. Below 12 the
/// same game and seed give the same move. Throws `Error` if there is no move, or no such level.
[[nodiscard]] Move computer_move(const Game& game, int level, std::uint64_t seed = 0);

}  // namespace parlour::chess::inline v1
