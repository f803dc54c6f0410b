// Games of a network against itself, as examples to learn from.
#pragma once

#include "ludo/training/learner.hpp"

namespace parlour::ludo::training {

struct Table {
  Rules rules;
  Start start;
};

/// Rules that this family's network must play, and the players to play them.
[[nodiscard]] Table draw_table(net::Family family, Random& random);

/// One game. There is an example for the position before each roll. `lambda` is the share of a
/// later position's error that is passed back through each roll, as in TD(λ).
[[nodiscard]] std::vector<Example> play_itself(const net::Network& network, const Table& table,
                                               double lambda, Random& random);

}  // namespace parlour::ludo::training
