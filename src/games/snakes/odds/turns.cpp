#include "games/snakes/odds/turns.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "games/snakes/odds/chain.hpp"

namespace parlour::snakes {
namespace {

/// For each state, the sum of `cost` over all the turns that a player can expect to begin from
/// there on. States are taken out one by one with no subtraction (the method of Grassmann, Taksar
/// and Heyman), so the digits hold however slim the chance of finishing is.
std::vector<double> expected_cost(const Chain& chain, std::vector<double> cost) {
  const int states = chain.states();
  std::vector<std::vector<double>> chance(states, std::vector<double>(states));
  for (int from = 0; from < states; ++from) {
    for (int to = 0; to < states; ++to) chance[from][to] = chain.chance(from, to);
  }
  for (int gone = 0; gone < chain.finish(); ++gone) {
    std::vector<double>& onward = chance[gone];
    const double leaves = std::accumulate(onward.begin() + gone + 1, onward.end(), 0.0);
    for (double& each : onward) each /= leaves;
    cost[gone] /= leaves;
    for (int from = gone + 1; from < chain.finish(); ++from) {
      const double enters = chance[from][gone];
      cost[from] += enters * cost[gone];
      for (int to = gone + 1; to < states; ++to) chance[from][to] += enters * onward[to];
    }
  }
  cost[chain.finish()] = 0;
  for (int from = chain.finish() - 1; from >= 0; --from) {
    for (int to = from + 1; to < states; ++to) cost[from] += chance[from][to] * cost[to];
  }
  return cost;
}

int fewest_turns(const Chain& chain) {
  Squares reached;
  reached.set(0);
  int turns = 0;
  for (; !reached[chain.finish()]; ++turns) {
    const Squares before = reached;
    for (int from = 0; from < chain.states(); ++from) {
      for (int to = 0; before[from] && to < chain.states(); ++to) {
        if (chain.chance(from, to) > 0) reached.set(to);
      }
    }
  }
  return turns;
}

}  // namespace

TurnsNeeded turns_needed(const Rules& rules) {
  const Chain chain(rules, std::array{0});
  const std::vector<double> turns = expected_cost(chain, std::vector<double>(chain.states(), 1));
  // With t turns to go, this turn adds 2t - 1 to the square of their number.
  std::vector<double> added = turns;
  for (double& each : added) each = 2 * each - 1;
  const double variance = expected_cost(chain, added).front() - turns.front() * turns.front();
  return {turns.front(), std::sqrt(std::max(variance, 0.0)), fewest_turns(chain)};
}

}  // namespace parlour::snakes
