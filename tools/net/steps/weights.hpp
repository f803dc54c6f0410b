// A layer's weights in floating point, with gradient descent on them (AdamW).
#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <span>
#include <vector>

namespace parlour::chess {

/// The trainer works in vectors of 64 bytes, which the compiler splits if it must.
using Floats [[gnu::vector_size(64), gnu::aligned(64), gnu::may_alias]] = float;
using Shorts [[gnu::vector_size(64), gnu::aligned(64), gnu::may_alias]] = std::int16_t;
constexpr std::size_t float_lanes = 16;

/// Rows of weights. Each is the sum of a part of its own and a part that its whole group shares, so
/// that a rare row, such as a knight in a corner, starts from what is known of every knight.
class Weights {
 public:
  /// `columns` is a multiple of `float_lanes`, and of twice that if `rounded` is used.
  Weights(std::size_t rows, std::size_t group, std::size_t columns, float limit);

  [[nodiscard]] const Floats* row(std::size_t index) const { return &sums_[index * vectors_].all; }
  [[nodiscard]] Floats* gradient(std::size_t index) { return &gradients_[index * vectors_].all; }
  /// The row in 16 bits, with `rounded_one` for 1. Many rows are added much faster so.
  [[nodiscard]] const Shorts* rounded(std::size_t index) const {
    return &rounded_[index * vectors_ / 2].all;
  }
  static constexpr int rounded_one = 1'020;

  void fill(const std::function<float(std::size_t row, std::size_t column)>& weight_at);
  void descend(float rate, float decay);
  /// The first `columns` of each row, with `one` for 1.
  void write(std::span<std::int16_t> stored, std::size_t columns, int one, float scale = 1) const;

  /// All that it has learned, in the machine's own byte order.
  void save(std::ostream& file) const;
  void restore(std::istream& file);

 private:
  // A container would drop a bare vector's alignment.
  struct Vector {
    Floats all{};
  };
  struct RoundedVector {
    Shorts all{};
  };
  struct Part {
    Floats weights{};
    Floats mean{};
    Floats square{};

    void descend(const Floats& gradient, float rate, float decay);
  };

  void settle(std::size_t index, const Floats& shared);
  void settle_all();

  std::size_t group_;
  std::size_t vectors_;
  float limit_;
  std::vector<Part> own_;
  std::vector<Part> shared_;
  std::vector<Vector> sums_;
  std::vector<RoundedVector> rounded_;
  std::vector<Vector> gradients_;
};

}  // namespace parlour::chess
