// How long to think about one move.
#pragma once

#include "games/chess/engine/engine.hpp"

namespace parlour::chess {

struct TimeBudget {
  using Millis = std::chrono::duration<double, std::milli>;

  Millis usual;  ///< For a move of ordinary difficulty. No new depth is begun after it.
  Millis most;
};

[[nodiscard]] TimeBudget budget_for(const TimeLeft& clock);

/// What the depths so far say of how hard the choice is.
struct Doubt {
  int steady_depths = 0;      ///< For how many the best move has stood.
  double share_of_nodes = 0;  ///< Spent under the best move.
  Score fall = 0;             ///< Of the score, from its recent average.

  /// What the usual time is multiplied by.
  [[nodiscard]] double weight() const;
};

class TimeKeeper {
 public:
  explicit TimeKeeper(const SearchRequest& request);

  [[nodiscard]] std::chrono::milliseconds elapsed() const;
  [[nodiscard]] bool must_stop();
  [[nodiscard]] bool has_thought_enough(double weight);

 private:
  using Clock = std::chrono::steady_clock;

  /// Nothing while the engine ponders.
  [[nodiscard]] std::optional<TimeBudget::Millis> charged();

  const std::atomic<bool>* pondering_;
  Clock::time_point began_ = Clock::now();
  Clock::time_point charged_from_ = began_;
  std::optional<TimeBudget::Millis> usual_;
  std::optional<TimeBudget::Millis> most_;
};

}  // namespace parlour::chess
