// The exact result of every position with four men or fewer, from tables that are made on demand.
#pragma once

#include <optional>
#include <stop_token>
#include <vector>

#include "games/chess/rules/position.hpp"

namespace parlour::chess::endgames {

enum class Result : std::int8_t { loss = -1, draw, win };

constexpr Result opposite(Result result) {
  return static_cast<Result>(-static_cast<int>(result));
}

/// With best play, for the side to move. A win that the fifty moves would overtake is a draw.
/// Repetition is not counted, since a position does not know what came before it.
struct Outcome {
  Result result = Result::draw;
  int plies = 0;  ///< To the next capture, pawn move or mate. None in a draw.

  friend bool operator==(Outcome, Outcome) = default;
};

struct RatedMove {
  Move move;
  Outcome outcome;  ///< For the side that makes it, and counting it.
};

constexpr int most_men = 4;

[[nodiscard]] inline bool covers(const Position& position) {
  return count(position.board().occupied()) <= most_men;
}

/// Never waits. If the position's table is not ready, it is made in the background.
[[nodiscard]] std::optional<Outcome> look_up(const Position& position);

/// As `look_up`, but quicker, and as if the fifty moves had just begun.
[[nodiscard]] std::optional<Result> look_up_result(const Position& position);

/// Makes the table on this thread if need be. Nothing only if there are too many men, or on `stop`.
[[nodiscard]] std::optional<Outcome> wait_for(const Position& position,
                                              const std::stop_token& stop = {});

/// Every legal move, the best first, or none where `look_up` has no answer.
[[nodiscard]] std::vector<RatedMove> rate_moves(const Position& position);

/// Quick wins first and quick losses last. Among equals, what gains the most material leads.
void sort_best_first(const Position& position, std::vector<RatedMove>& moves);

}  // namespace parlour::chess::endgames
