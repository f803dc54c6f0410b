// A whole run of training: play a little, learn a little, and again.
#pragma once

#include <functional>

#include "games/ludo/players/net/network.hpp"

namespace parlour::ludo::training {

struct Course {
  net::Family family = net::Family::globes_stars;
  std::int64_t positions = 0;
  std::uint64_t seed = 0;
};

struct Report {
  std::int64_t positions = 0;
  std::int64_t games = 0;
  double error = 0;  ///< The root mean square of the roller's chance less its target, of late.
};

/// The same course from the same `network` always ends in the same weights. With `afresh` it begins
/// from random ones. It reports after each tenth.
void train(const Course& course, bool afresh, net::Network& network,
           const std::function<void(const Report&)>& on_report);

}  // namespace parlour::ludo::training
