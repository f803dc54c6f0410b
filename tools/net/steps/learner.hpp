// The net in floating point, learning by the squared error of its share of the point.
#pragma once

#include "base/random.hpp"
#include "games/chess/engine/net.hpp"
#include "net/steps/samples.hpp"
#include "net/steps/weights.hpp"

namespace parlour::chess {

class Learner {
 public:
  /// The width is a multiple of `Net::relation_width`.
  Learner(std::size_t width, Random& random);
  /// It begins by saying just what the net says. It may be wider, but not narrower.
  Learner(const Net& net, std::size_t width, Random& random);

  /// One step. Returns the batch's mean error before it.
  double learn(std::span<const Sample> batch, float rate, float decay);
  [[nodiscard]] double error(std::span<const Sample> samples) const;
  /// Its scores are multiplied by `scale`.
  [[nodiscard]] std::unique_ptr<Net> quantised(float scale = 1) const;

  /// All that it has learned, unrounded, in the machine's own byte order.
  void save(std::ostream& file) const;
  /// From a learner of the same shape. The file fails if it is cut short.
  void restore(std::istream& file);

 private:
  struct Inputs {
    explicit Inputs(const Sample& sample);

    std::array<FixedList<std::uint16_t, 32>, 2> by_view;
    Relations relations;
    std::size_t phase;
  };

  /// What one position made of the net.
  struct Pass {
    Floats hidden[2 * Net::greatest_width / float_lanes];
    std::array<float, Net::inner_width> inner;
    float share;
  };

  /// The slopes of 32 hidden values, each cut to the upper half of its float.
  struct Slopes {
    using Pairs [[gnu::vector_size(64), gnu::aligned(64)]] = std::uint32_t;
    Pairs pairs;
  };

  /// The inputs' gradients are summed for this many positions at a time, input by input. That is
  /// much faster than adding each position's slopes to its sixty rows.
  static constexpr std::size_t run = 256;
  /// The views in a run that have an input. A relation can hold more than once in a view.
  using Views = std::vector<std::uint16_t>;

  explicit Learner(std::size_t width);
  static auto layers_of(auto& learner);
  void forward(const Inputs& inputs, Pass& pass) const;
  void backward(std::size_t phase, const Pass& pass, float slope, Slopes* slopes);
  void gather(std::span<Views> views, std::size_t columns, Weights& weights);

  std::size_t width_;
  Weights input_weights_;
  Weights relation_weights_;
  Weights hidden_biases_;
  Weights output_weights_;
  Weights output_biases_;
  Weights inner_weights_;
  Weights inner_biases_;
  Weights inner_output_weights_;

  std::vector<Slopes> slopes_;
  std::vector<Views> input_views_;
  std::vector<Views> relation_views_;
  std::array<Views, 1> all_views_;
};

}  // namespace parlour::chess
