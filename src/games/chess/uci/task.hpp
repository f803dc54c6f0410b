// One `go`, from the moment that it is read until its `bestmove`.
#pragma once

#include <condition_variable>
#include <mutex>

#include "games/chess/engine/engine.hpp"
#include "games/chess/uci/settings.hpp"

namespace parlour::chess::uci {

/// The game as the last `position` gave it.
struct GameSoFar {
  Position position;
  std::optional<Position> previous;
  std::vector<Hash> earlier;
  Bitboard passed = 0;  ///< As `Board` has it, whether or not the capture would be legal.

  void play(Move move);
};

[[nodiscard]] SearchLimits limits_for(const Go& go, Colour mover, Millis overhead);

class Task {
 public:
  Task(GameSoFar game, const Go& go, std::vector<Move> candidates, const Settings& settings,
       std::uint64_t seed, std::optional<Move> book_move);

  [[nodiscard]] const Position& position() const { return game_.position; }
  [[nodiscard]] const Settings& settings() const { return settings_; }

  [[nodiscard]] bool is_pondering() const { return pondering_; }
  [[nodiscard]] bool is_from_book() const { return book_move_.has_value(); }

  /// Returns when the move may be told: in `infinite` and `ponder`, not until the client allows.
  [[nodiscard]] Analysis run(Engine& engine, const Tablebase* tablebase,
                             std::function<void(const Analysis&)> on_progress);

  // These may be called from another thread.
  void stop() { stop_.request_stop(); }
  void ponder_hit();
  [[nodiscard]] bool is_ending() const { return stop_.stop_requested(); }
  /// Whether it will go on until the client says something more.
  [[nodiscard]] bool is_open_ended() const;

 private:
  [[nodiscard]] Analysis play_at_rating() const;

  GameSoFar game_;
  std::vector<Move> candidates_;
  Settings settings_;
  SearchLimits limits_;
  std::uint64_t seed_;
  std::optional<Move> book_move_;
  bool infinite_;
  std::atomic<bool> pondering_;
  std::stop_source stop_;
  std::mutex mutex_;
  std::condition_variable_any released_;
};

}  // namespace parlour::chess::uci
