// From games to the model of wins, draws and losses.
#pragma once

#include <map>

#include "games/chess/engine/odds.hpp"
#include "net/steps/games.hpp"

namespace parlour::chess {

/// How many positions went on to a win, a draw and a loss for the mover, by score and material.
using Outcomes = std::map<std::pair<Score, int>, Odds>;

/// Leaves out random moves and mates. Throws `std::runtime_error` if a move is illegal.
void add_outcomes(const TrainingGame& game, Outcomes& outcomes);

/// The mean of minus the logarithm of the chance that the model gave to what happened.
[[nodiscard]] double log_loss(const OddsModel& model, const Outcomes& outcomes);

/// The model with the least `log_loss`.
[[nodiscard]] OddsModel fit_odds(const Outcomes& outcomes);

/// A table of what the model foretells beside what happened, by the leader's score.
void print_calibration(std::ostream& out, const OddsModel& model, const Outcomes& outcomes);

}  // namespace parlour::chess
