#include "ludo/training/learner.hpp"

#include <bit>
#include <cmath>

namespace parlour::ludo::training {
namespace {

namespace table = net::table;
using net::width;
using Facts = std::span<const net::Fact>;

constexpr float ceiling = static_cast<float>(net::most_activation) / net::unit;
constexpr float heaviest = 8;
constexpr float unbounded = 1e9F;

constexpr bool is_matrix(int row) {
  return row >= table::own && row < table::bias;
}

/// The place in the rounded network of a weight, counted through all its rows.
constexpr int rounded_place(int row, int lane) {
  return is_matrix(row) ? table::own * width + net::place_in_matrix(row - table::own, lane)
                        : row * width + lane;
}

Weights clamped(Weights sum, float low, float high) {
  for (Weights::Part& part : sum.part) {
    part = part < low ? Weights::Part{} + low : part;
    part = part > high ? Weights::Part{} + high : part;
  }
  return sum;
}

/// The part of `slope` that passes back through the clamping of `sum`.
Weights passed_back(Weights slope, const Weights& sum, float high) {
  for (int index = 0; index < Weights::parts; ++index) {
    const Weights::Part& part = sum.part[index];
    slope.part[index] = ((part > 0) & (part < high)) ? slope.part[index] : Weights::Part{};
  }
  return slope;
}

Weights plus_rows(Weights sum, const Weights* rows, Facts facts) {
  for (const net::Fact fact : facts) sum.add(rows[fact]);
  return sum;
}

void add_to_rows(Weights* rows, Facts facts, const Weights slope) {
  for (const net::Fact fact : facts) rows[fact].add(slope);
}

Weights product(const Weights* matrix, const Weights& inputs) {
  const auto factors = std::bit_cast<std::array<float, width>>(inputs);
  Weights sum{};
#pragma GCC unroll 8
  for (int input = 0; input < width; ++input) sum.add(matrix[input], factors[input]);
  return sum;
}

void add_outer_product(Weights* matrix, const Weights& inputs, const Weights slope) {
  const auto factors = std::bit_cast<std::array<float, width>>(inputs);
#pragma GCC unroll 8
  for (int input = 0; input < width; ++input) matrix[input].add(slope, factors[input]);
}

}  // namespace

/// What one example leaves in each layer.
struct Learner::Pass {
  /// From a seat's stacks, and from its facts.
  using Features = std::array<Weights, 2>;

  explicit Pass(const Example& example)
      : rules(example.rules),
        inputs(rules, example.position),
        rule_facts(net::facts_of(rules)),
        playing(example.position.playing) {}

  Rulebook rules;
  net::Inputs inputs;
  net::RuleFacts rule_facts;
  Colours playing;

  std::array<Weights, net::most_seats> seat_sums;
  std::array<Weights, net::most_stacks> stack_sums;
  std::array<Features, net::most_seats> own{};
  Features everyone{};
  std::array<Weights, net::most_seats> hidden;
  std::array<Features, net::most_seats> slopes;
};

Learner::Learner(Random& random) {
  for (int row = 0; row < table::rows; ++row) {
    // Relations start at nothing, so that one that is never met says nothing.
    if (row < table::stack + net::stack_fact::place) continue;
    const float reach = row < table::own ? 0.05F : row < table::everyone ? 0.2F : 0.05F;
    for (int lane = 0; lane < width; ++lane) {
      const float drawn = static_cast<float>(random.below(2001) - 1000) / 1000;
      weights_[row].set(lane, drawn * (row == table::output ? 0.3F : reach));
    }
  }
  transpose();
}

Learner::Learner(const net::Network& network) {
  for (int row = 0; row < table::rows; ++row) {
    for (int lane = 0; lane < width; ++lane) {
      const int place = rounded_place(row, lane);
      weights_[row].set(lane,
                        static_cast<float>(network.rows[place / width][place % width]) / net::unit);
    }
  }
  transpose();
}

void Learner::round_into(net::Network& network) const {
  for (int row = 0; row < table::rows; ++row) {
    for (int lane = 0; lane < width; ++lane) {
      const int place = rounded_place(row, lane);
      network.rows[place / width][place % width] =
          static_cast<std::int16_t>(std::nearbyint(weights_[row].at(lane) * net::unit));
    }
  }
}

void Learner::transpose() {
  for (int row = 0; row < table::bias - table::own; ++row) {
    for (int lane = 0; lane < width; ++lane) {
      transposed_[row / width * width + lane].set(row % width, weights_[table::own + row].at(lane));
    }
  }
}

Chances Learner::forward(Pass& pass) const {
  const net::Inputs& inputs = pass.inputs;
  const Weights* const rows = weights_.data();
  const auto seats = inputs.seats();
  const Weights seat_start = plus_rows({}, rows + table::seat, pass.rule_facts);
  const Weights context_start = plus_rows({}, rows + table::context, pass.rule_facts);
  std::array<Weights, net::most_seats> contexts;
  for (std::size_t seat = 0; seat < seats.size(); ++seat) {
    pass.seat_sums[seat] = plus_rows(seat_start, rows + table::seat, seats[seat].facts);
    pass.own[seat][1] = clamped(pass.seat_sums[seat], 0, ceiling);
    contexts[seat] = plus_rows(context_start, rows + table::context, seats[seat].facts);
  }
  for (std::size_t index = 0; const auto& stack : inputs.stacks()) {
    Weights sum = plus_rows(contexts[stack.seat], rows + table::stack,
                            Facts(stack.relations).first(inputs.relation_count()));
    sum = plus_rows(sum, rows + table::stack, stack.place);
    pass.own[stack.seat][0].add(clamped(sum, 0, ceiling));
    pass.stack_sums[index++] = sum;
  }

  net::Scores scores{};
  Weights shared = rows[table::bias];
  for (int half = 0; half < 2; ++half) {
    for (const auto& own : std::span(pass.own).first(seats.size()))
      pass.everyone[half].add(own[half]);
    shared.add(product(&weights_[table::everyone + half * width], pass.everyone[half]));
  }
  for (std::size_t seat = 0; seat < seats.size(); ++seat) {
    Weights sum = shared;
    for (int half = 0; half < 2; ++half) {
      sum.add(product(&weights_[table::own + half * width], pass.own[seat][half]));
    }
    pass.hidden[seat] = clamped(sum, 0, unbounded);
    float score = 0;
    for (int lane = 0; lane < width; ++lane) {
      score += pass.hidden[seat].at(lane) * rows[table::output].at(lane);
    }
    scores[index_of(seats[seat].colour)] =
        static_cast<std::int32_t>(score * (1 << net::score_bits));
  }
  return net::chances_from(pass.rules, scores, pass.playing);
}

void Learner::back_through_matrices(Pass& pass, const Chances& errors) {
  const std::size_t seats = pass.inputs.seats().size();
  Weights shared{};
  for (std::size_t seat = 0; seat < seats; ++seat) {
    const auto error = static_cast<float>(errors[pass.inputs.seats()[seat].colour]);
    gradient_[table::output].add(pass.hidden[seat], error);
    Weights slope{};
    slope.add(weights_[table::output], error);
    slope = passed_back(slope, pass.hidden[seat], unbounded);
    shared.add(slope);
    for (int half = 0; half < 2; ++half) {
      const int matrix = half * width;
      add_outer_product(&gradient_[table::own + matrix], pass.own[seat][half], slope);
      pass.slopes[seat][half] = product(&transposed_[matrix], slope);
    }
  }
  gradient_[table::bias].add(shared);
  for (int half = 0; half < 2; ++half) {
    const int matrix = table::everyone + half * width;
    add_outer_product(&gradient_[matrix], pass.everyone[half], shared);
    const Weights slope = product(&transposed_[matrix - table::own], shared);
    for (std::size_t seat = 0; seat < seats; ++seat) pass.slopes[seat][half].add(slope);
  }
}

void Learner::back_through_facts(const Pass& pass) {
  const net::Inputs& inputs = pass.inputs;
  Weights* const rows = gradient_.data();
  std::array<Weights, net::most_seats> contexts{};
  for (std::size_t index = 0; const auto& stack : inputs.stacks()) {
    const Weights slope =
        passed_back(pass.slopes[stack.seat][0], pass.stack_sums[index++], ceiling);
    add_to_rows(rows + table::stack, Facts(stack.relations).first(inputs.relation_count()), slope);
    add_to_rows(rows + table::stack, stack.place, slope);
    contexts[stack.seat].add(slope);
  }
  const auto seats = inputs.seats();
  for (std::size_t seat = 0; seat < seats.size(); ++seat) {
    const Weights slope = passed_back(pass.slopes[seat][1], pass.seat_sums[seat], ceiling);
    for (const Facts facts : {Facts(pass.rule_facts), Facts(seats[seat].facts)}) {
      add_to_rows(rows + table::seat, facts, slope);
      add_to_rows(rows + table::context, facts, contexts[seat]);
    }
  }
}

Chances Learner::study(const Example& example) {
  Pass pass(example);
  const Chances chances = forward(pass);
  Chances errors;
  for (const Colour colour : all_colours) errors[colour] = chances[colour] - example.target[colour];
  back_through_matrices(pass, errors);
  back_through_facts(pass);
  return chances;
}

void Learner::step(float rate) {
  constexpr float momentum_kept = 0.9F;
  constexpr float variance_kept = 0.998F;
  // Beside a batch's summed gradient, this keeps a rare fact from being thrown about.
  constexpr float least_variance = 1e-5F;
  constexpr float decay = 0.01F;
  variance_seen_ = variance_seen_ * variance_kept + (1 - variance_kept);
  const float unbiased = 1 / variance_seen_;
  for (int row = 0; row < table::rows; ++row) {
    // The matrices are in every example, and need less of a push.
    const float pace = row < table::own ? rate : rate / 2;
    for (int index = 0; index < Weights::parts; ++index) {
      const Weights::Part slope = gradient_[row].part[index];
      Weights::Part& momentum = momentum_[row].part[index];
      Weights::Part& variance = variance_[row].part[index];
      momentum = momentum * momentum_kept + slope * (1 - momentum_kept);
      variance = variance * variance_kept + slope * slope * (1 - variance_kept);
      Weights::Part spread = variance * unbiased + least_variance;
      for (int lane = 0; lane < Weights::lanes; ++lane) spread[lane] = std::sqrt(spread[lane]);
      Weights::Part& weights = weights_[row].part[index];
      weights -= (momentum / spread + weights * decay) * pace;
    }
    weights_[row] = clamped(weights_[row], -heaviest, heaviest);
    gradient_[row] = {};
  }
  transpose();
}

}  // namespace parlour::ludo::training
