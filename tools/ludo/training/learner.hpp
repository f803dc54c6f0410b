// The network in floating point, and how it learns from examples.
#pragma once

#include <vector>

#include "base/random.hpp"
#include "games/ludo/players/net/judge.hpp"

namespace parlour::ludo::training {

struct Example {
  Rules rules;
  Position position;
  Chances target;
};

/// A row of weights. No sum runs across its lanes in an order that the compiler chooses, so vectors
/// of any size give the same results.
struct alignas(64) Weights {
  using Part = float __attribute__((vector_size(64)));
  static constexpr int lanes = sizeof(Part) / sizeof(float);
  static constexpr int parts = net::width / lanes;

  Part part[parts];

  [[nodiscard]] float at(int lane) const { return part[lane / lanes][lane % lanes]; }
  void set(int lane, float value) { part[lane / lanes][lane % lanes] = value; }
  void add(const Weights& other, float times = 1) {
    for (int index = 0; index < parts; ++index) part[index] += other.part[index] * times;
  }
};

class Learner {
 public:
  /// With small random weights.
  explicit Learner(Random& random);
  explicit Learner(const net::Network& network);

  /// Adds to the gradient of the cross-entropy, and returns the chances that it gave.
  Chances study(const Example& example);
  /// One step of Adam down the gradient so far.
  void step(float rate);

  void round_into(net::Network& network) const;

 private:
  struct Pass;

  Chances forward(Pass& pass) const;
  void back_through_matrices(Pass& pass, const Chances& errors);
  void back_through_facts(const Pass& pass);
  void transpose();

  using Table = std::vector<Weights>;
  Table weights_{net::table::rows};
  Table gradient_{net::table::rows};
  Table momentum_{net::table::rows};
  Table variance_{net::table::rows};
  Table transposed_{net::table::bias - net::table::own};
  float variance_seen_ = 0;  ///< Rises to 1, as the running mean forgets that it began at 0.
};

}  // namespace parlour::ludo::training
