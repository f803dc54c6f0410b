// What a game gives to its lessons: the conditions that a task may set, and an opponent.
#pragma once

#include "games/common/game.hpp"

namespace parlour::lessons {

/// A learner's latest try at a task.
struct Attempt {
  const Game& start;  ///< As the task began.
  const Game& before;
  const Game& after;
  std::span<const Step> steps;  ///< The learner's own, with this one last. None for a question.
  std::string_view answer;
  int moves_left = 0;
};

/// Why a try does not meet a condition.
struct Miss {
  Words why;
  /// The other side's actions that show it, from the position after the try.
  std::vector<std::string> refutation;
};

/// None if the condition is met.
using Finding = std::optional<Miss>;

struct Condition {
  std::string_view name;
  /// `wanted` is the condition's value in the task.
  Finding (*check)(const Attempt& attempt, const Json& wanted);
};

struct Task;

struct Subject {
  GameKind kind;
  /// A try that misses several is told of the first.
  std::vector<Condition> conditions;
  /// For an opponent that plays its `best`, and for showing the way against one. Repeatable.
  std::string (*best_move)(const Game& game) = nullptr;
  /// For an opponent that `waits`: the game with the turn handed back, or null if it cannot be.
  std::unique_ptr<Game> (*after_waiting)(const Game& game) = nullptr;
  /// Sets a task on the board of a household, whose rules are given in full.
  void (*adapt)(Task& task, const Json& rules) = nullptr;
};

/// The first effect of this type, or null.
[[nodiscard]] const Json* find_effect(const Step& step, const Json& type);

/// Whether a value is the one that is wanted, or is in a list of them.
[[nodiscard]] bool is_among(const Json& value, const Json& wanted);

}  // namespace parlour::lessons
