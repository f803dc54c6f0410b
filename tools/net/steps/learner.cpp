#include "net/steps/learner.hpp"

#include <cmath>

namespace parlour::chess {
namespace {

constexpr int bias_one = Net::hidden_one * Net::output_one;
constexpr float greatest_input_weight = 3.8F;
constexpr float greatest_output_weight = 1.0F * Net::greatest_output_weight / Net::output_one;
constexpr float greatest_inner_output_weight = 8;

// Where a new value starts.
constexpr float first_input_bound = 0.04F;
constexpr float first_bias = 0.1F;
constexpr float first_inner_bound = 0.1F;
constexpr float first_inner_bias = 0.3F;

/// Few values feed an output's weight, and it must move further than an input's.
constexpr float output_haste = 6;

constexpr std::size_t short_lanes = 2 * float_lanes;
/// Columns are summed so many at a time, which stay in registers.
constexpr std::size_t block = Net::relation_width;

float any_within(float bound, Random& random) {
  return bound * static_cast<float>(random.below(2'001) - 1'000) / 1'000;
}

float total_of(const Floats& terms) {
  float total = 0;
  for (std::size_t lane = 0; lane < float_lanes; ++lane) total += terms[lane];
  return total;
}

}  // namespace

[[gnu::flatten]] Learner::Inputs::Inputs(const Sample& sample)
    : relations(sample.board()), phase(Net::phase_of(count(sample.occupied()))) {
  const NetView ours(Colour::white, sample.king(Colour::white));
  const NetView theirs(Colour::black, sample.king(Colour::black));
  sample.for_each_piece([&](Colour colour, Piece piece, Square square) {
    by_view[0].push_back(static_cast<std::uint16_t>(ours.input(colour, piece, square)));
    by_view[1].push_back(static_cast<std::uint16_t>(theirs.input(colour, piece, square)));
  });
}

Learner::Learner(std::size_t width)
    : width_(width),
      input_weights_(Net::inputs, 64, width, greatest_input_weight),
      relation_weights_(Relations::kinds, 1, Net::relation_width, greatest_input_weight),
      hidden_biases_(1, 1, width, greatest_input_weight),
      output_weights_(Net::phases, Net::phases, 2 * width, greatest_output_weight),
      output_biases_(1, 1, float_lanes, 2),
      inner_weights_(Net::inner_width, 1, 2 * width, greatest_output_weight),
      inner_biases_(Net::phases, Net::phases, float_lanes, 2 * Net::greatest_inner),
      inner_output_weights_(Net::phases, Net::phases, float_lanes, greatest_inner_output_weight),
      slopes_(2 * run * width / short_lanes),
      input_views_(Net::inputs),
      relation_views_(Relations::kinds) {}

Learner::Learner(std::size_t width, Random& random)
    : Learner(*std::make_unique<Net>(), width, random) {}

Learner::Learner(const Net& net, std::size_t width, Random& random) : Learner(width) {
  // Each of the net's rows is the start of one of ours, and `added` gives the rest.
  const auto widened = [](std::span<const std::int16_t> weights, std::size_t known, float one,
                          auto added) {
    return [=](std::size_t row, std::size_t column) -> float {
      return column < known ? weights[row * known + column] / one : added();
    };
  };
  const auto by_view = [&](auto weight_at) {
    return [=](std::size_t row, std::size_t column) {
      return weight_at(2 * row + column / width, column % width);
    };
  };
  const auto nothing = [] { return 0.0F; };
  const auto within = [&](float bound) { return [&, bound] { return any_within(bound, random); }; };
  input_weights_.fill(
      widened(net.input_weights, net.width, Net::hidden_one, within(first_input_bound)));
  relation_weights_.fill(
      widened(net.relation_weights, Net::relation_width, Net::hidden_one, nothing));
  hidden_biases_.fill(
      widened(net.hidden_biases, net.width, Net::hidden_one, [] { return first_bias; }));
  output_weights_.fill(by_view(widened(net.output_weights, net.width, Net::output_one, nothing)));
  output_biases_.fill(widened(net.output_biases, Net::phases, bias_one, nothing));
  inner_output_weights_.fill(
      widened(net.inner_output_weights, Net::inner_width, Net::inner_one, nothing));
  if (std::ranges::any_of(net.inner_output_weights, std::identity())) {
    inner_weights_.fill(by_view(widened(net.inner_weights, net.width, Net::inner_one, nothing)));
    inner_biases_.fill(widened(net.inner_biases, Net::inner_width, Net::inner_one, nothing));
  } else {
    inner_weights_.fill(widened({}, 0, 1, within(first_inner_bound)));
    inner_biases_.fill(widened({}, 0, 1, [] { return first_inner_bias; }));
  }
}

void Learner::forward(const Inputs& inputs, Pass& pass) const {
  using Narrow [[gnu::vector_size(32), gnu::may_alias]] = std::int16_t;
  using Whole [[gnu::vector_size(64)]] = std::int32_t;
  constexpr std::size_t parts = block / short_lanes;
  constexpr std::int16_t one = Weights::rounded_one;
  Floats* hidden = pass.hidden;
  for (std::size_t view = 0; view < 2; ++view) {
    for (std::size_t first = 0; first < width_ / short_lanes; first += parts) {
      Shorts sums[parts] = {};
      const auto add = [&](const Shorts* row) {
        for (std::size_t part = 0; part < parts; ++part) sums[part] += row[part];
      };
      add(hidden_biases_.rounded(0) + first);
      for (const auto input : inputs.by_view[view]) add(input_weights_.rounded(input) + first);
      if (view == 0 && first == 0) {
        for (const auto input : inputs.relations.found()) add(relation_weights_.rounded(input));
      }
      for (Shorts sum : sums) {
        sum = sum > 0 ? sum : 0;
        sum = sum < one ? sum : one;
        for (const Narrow& half : reinterpret_cast<const Narrow(&)[2]>(sum)) {
          *hidden++ =
              __builtin_convertvector(__builtin_convertvector(half, Whole), Floats) * (1.0F / one);
        }
      }
    }
  }

  Floats direct{};
  Floats inner[Net::inner_width] = {};
  for (std::size_t at = 0; at < 2 * width_ / float_lanes; ++at) {
    const Floats square = pass.hidden[at] * pass.hidden[at];
    direct += square * output_weights_.row(inputs.phase)[at];
    for (std::size_t index = 0; index < Net::inner_width; ++index) {
      inner[index] += square * inner_weights_.row(index)[at];
    }
  }
  float output = total_of(direct) + (*output_biases_.row(0))[inputs.phase];
  for (std::size_t index = 0; index < Net::inner_width; ++index) {
    const float raw = total_of(inner[index]) + (*inner_biases_.row(inputs.phase))[index];
    const float value = pass.inner[index] = std::clamp<float>(raw, 0, Net::greatest_inner);
    output += value * value * (*inner_output_weights_.row(inputs.phase))[index];
  }
  pass.share = 1 / (1 + std::exp(-output * (Net::score_scale / odds_scale)));
}

void Learner::backward(std::size_t phase, const Pass& pass, float slope, Slopes* slopes) {
  (*output_biases_.gradient(0))[phase] += slope;
  // The rows that the squares went through, each with its gradient and the slope at its end.
  struct Way {
    const Floats* weights;
    Floats* gradient;
    float slope;
  };
  FixedList<Way, Net::inner_width + 1> ways;
  ways.push_back({output_weights_.row(phase), output_weights_.gradient(phase), slope});
  for (std::size_t index = 0; index < Net::inner_width; ++index) {
    const float value = pass.inner[index];
    if (value <= 0) continue;
    (*inner_output_weights_.gradient(phase))[index] += slope * value * value;
    if (value >= Net::greatest_inner) continue;
    const float inner_slope = 2 * slope * value * (*inner_output_weights_.row(phase))[index];
    (*inner_biases_.gradient(phase))[index] += inner_slope;
    ways.push_back({inner_weights_.row(index), inner_weights_.gradient(index), inner_slope});
  }

  constexpr std::size_t parts = block / float_lanes;
  for (std::size_t first = 0; first < 2 * width_ / float_lanes; first += parts) {
    const Floats* values = pass.hidden + first;
    Floats squares[parts];
    Floats back[parts] = {};
    for (std::size_t part = 0; part < parts; ++part) squares[part] = values[part] * values[part];
    for (const Way way : ways) {
      for (std::size_t part = 0; part < parts; ++part) {
        way.gradient[first + part] += way.slope * squares[part];
        back[part] += way.slope * way.weights[first + part];
      }
    }
    const auto bits_at = [&](std::size_t part, Slopes::Pairs& bits) {
      bits = Slopes::Pairs(values[part] < 0.9999F ? 2 * values[part] * back[part] : 0);
    };
    for (std::size_t part = 0; part < parts; part += 2) {
      Slopes::Pairs low;
      Slopes::Pairs high;
      bits_at(part, low);
      bits_at(part + 1, high);
      (slopes++)->pairs = (low >> 16) | (high & 0xffff'0000);
    }
  }
}

void Learner::gather(std::span<Views> views, std::size_t columns, Weights& weights) {
  for (std::size_t row = 0; row < views.size(); ++row) {
    for (std::size_t first = 0; first < columns && !views[row].empty(); first += block) {
      Floats sums[block / float_lanes] = {};
      for (const std::size_t view : views[row]) {
        const Slopes* slopes = &slopes_[(view * width_ + first) / short_lanes];
        for (std::size_t part = 0; part < block / short_lanes; ++part) {
          sums[2 * part] += Floats(slopes[part].pairs << 16);
          sums[2 * part + 1] += Floats(slopes[part].pairs & 0xffff'0000);
        }
      }
      Floats* gradient = weights.gradient(row) + first / float_lanes;
      for (std::size_t part = 0; part < block / float_lanes; ++part) gradient[part] += sums[part];
    }
    views[row].clear();
  }
}

double Learner::learn(std::span<const Sample> batch, float rate, float decay) {
  double total = 0;
  Pass pass;
  for (std::size_t first = 0; first < batch.size(); first += run) {
    std::uint16_t view = 0;
    for (const Sample& sample : batch.subspan(first, std::min(run, batch.size() - first))) {
      const Inputs inputs(sample);
      forward(inputs, pass);
      const float miss = pass.share - sample.target();
      total += miss * miss;
      backward(inputs.phase, pass, miss * pass.share * (1 - pass.share),
               &slopes_[view * width_ / short_lanes]);
      for (const auto input : inputs.relations.found()) relation_views_[input].push_back(view);
      for (const auto& pieces : inputs.by_view) {
        for (const auto input : pieces) input_views_[input].push_back(view);
        all_views_[0].push_back(view++);
      }
    }
    gather(input_views_, width_, input_weights_);
    gather(relation_views_, Net::relation_width, relation_weights_);
    gather(all_views_, width_, hidden_biases_);
  }
  input_weights_.descend(rate, decay);
  relation_weights_.descend(rate, decay);
  output_weights_.descend(output_haste * rate, decay);
  inner_weights_.descend(output_haste * rate, decay);
  for (Weights* few : {&hidden_biases_, &output_biases_, &inner_biases_, &inner_output_weights_}) {
    few->descend(rate, 0);
  }
  return total / static_cast<double>(batch.size());
}

double Learner::error(std::span<const Sample> samples) const {
  double total = 0;
  Pass pass;
  for (const Sample& sample : samples) {
    forward(Inputs(sample), pass);
    total += (pass.share - sample.target()) * (pass.share - sample.target());
  }
  return total / static_cast<double>(samples.size());
}

std::unique_ptr<Net> Learner::quantised(float scale) const {
  auto net = std::make_unique<Net>();
  net->width = width_;
  input_weights_.write(net->input_weights, width_, Net::hidden_one);
  relation_weights_.write(net->relation_weights, Net::relation_width, Net::hidden_one);
  hidden_biases_.write(net->hidden_biases, width_, Net::hidden_one);
  output_weights_.write(net->output_weights, 2 * width_, Net::output_one, scale);
  output_biases_.write(net->output_biases, Net::phases, bias_one, scale);
  inner_weights_.write(net->inner_weights, 2 * width_, Net::inner_one);
  inner_biases_.write(net->inner_biases, Net::inner_width, Net::inner_one);
  inner_output_weights_.write(net->inner_output_weights, Net::inner_width, Net::inner_one, scale);
  return net;
}

auto Learner::layers_of(auto& learner) {
  return std::array{&learner.input_weights_, &learner.relation_weights_,
                    &learner.hidden_biases_, &learner.output_weights_,
                    &learner.output_biases_, &learner.inner_weights_,
                    &learner.inner_biases_,  &learner.inner_output_weights_};
}

void Learner::save(std::ostream& file) const {
  for (const Weights* layer : layers_of(*this)) layer->save(file);
}

void Learner::restore(std::istream& file) {
  for (Weights* layer : layers_of(*this)) layer->restore(file);
}

}  // namespace parlour::chess
