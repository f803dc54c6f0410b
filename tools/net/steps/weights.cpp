#include "net/steps/weights.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <istream>
#include <ostream>

namespace parlour::chess {

Weights::Weights(std::size_t rows, std::size_t group, std::size_t columns, float limit)
    : group_(group),
      vectors_(columns / float_lanes),
      limit_(limit),
      own_(rows * vectors_),
      shared_(rows / group * vectors_),
      sums_(rows * vectors_),
      rounded_((rows * vectors_ + 1) / 2),
      gradients_(rows * vectors_) {}

void Weights::fill(const std::function<float(std::size_t, std::size_t)>& weight_at) {
  const auto shared_at = [&](std::size_t index) -> Floats& {
    return shared_[index / vectors_ / group_ * vectors_ + index % vectors_].weights;
  };
  for (std::size_t index = 0; index < own_.size(); ++index) {
    for (std::size_t lane = 0; lane < float_lanes; ++lane) {
      own_[index].weights[lane] =
          weight_at(index / vectors_, index % vectors_ * float_lanes + lane);
    }
    if (group_ > 1) shared_at(index) += own_[index].weights / static_cast<float>(group_);
  }
  for (std::size_t index = 0; index < own_.size(); ++index) own_[index].weights -= shared_at(index);
  settle_all();
}

void Weights::Part::descend(const Floats& gradient, float rate, float decay) {
  // Without it, the averages of a dead unit sink into denormal numbers, which are slow.
  constexpr float trace = 1e-12F;
  const Floats slope = gradient + trace;
  mean += 0.05F * (slope - mean);
  square += 0.01F * (slope * slope - square);
  Floats spread;
  for (std::size_t lane = 0; lane < float_lanes; ++lane) spread[lane] = std::sqrt(square[lane]);
  weights -= rate * (mean / (spread + 1e-5F) + decay * weights);
}

void Weights::descend(float rate, float decay) {
  std::vector<Vector> totals(vectors_);
  for (std::size_t common = 0; common < shared_.size(); common += vectors_) {
    const std::size_t first = common * group_;
    const std::size_t end = first + group_ * vectors_;
    for (std::size_t row = first; row < end; row += vectors_) {
      for (std::size_t at = 0; at < vectors_; ++at) {
        Floats& gradient = gradients_[row + at].all;
        own_[row + at].descend(gradient, rate, decay);
        if (group_ > 1) totals[at].all += gradient;
        gradient = Floats{};
      }
    }
    for (std::size_t at = 0; at < vectors_ && group_ > 1; ++at) {
      shared_[common + at].descend(totals[at].all, rate / 2, 0);
      totals[at] = {};
    }
    for (std::size_t row = first; row < end; row += vectors_) {
      for (std::size_t at = 0; at < vectors_; ++at) settle(row + at, shared_[common + at].weights);
    }
  }
}

void Weights::settle(std::size_t index, const Floats& shared) {
  using Whole [[gnu::vector_size(64)]] = std::int32_t;
  using Narrow [[gnu::vector_size(32)]] = std::int16_t;
  Floats& own = own_[index].weights;
  const Floats free = shared + own;
  Floats sum = free < limit_ ? free : limit_;
  sum = sum > -limit_ ? sum : -limit_;
  own += sum - free;
  sums_[index].all = sum;
  // Converting cuts towards zero, so it is done well above that.
  const Whole whole = __builtin_convertvector(sum * rounded_one + 32'768.5F, Whole) - 32'768;
  const Narrow narrow = __builtin_convertvector(whole, Narrow);
  std::memcpy(reinterpret_cast<char*>(rounded_.data()) + index * sizeof narrow, &narrow,
              sizeof narrow);
}

void Weights::settle_all() {
  for (std::size_t index = 0; index < own_.size(); ++index) {
    settle(index, shared_[index / vectors_ / group_ * vectors_ + index % vectors_].weights);
  }
}

void Weights::write(std::span<std::int16_t> stored, std::size_t columns, int one,
                    float scale) const {
  for (std::size_t at = 0; at < sums_.size() / vectors_ * columns; ++at) {
    const std::size_t column = at % columns;
    const float weight = row(at / columns)[column / float_lanes][column % float_lanes] * scale;
    stored[at] = static_cast<std::int16_t>(std::lround(std::clamp(weight, -limit_, limit_) * one));
  }
}

void Weights::save(std::ostream& file) const {
  for (const auto parts : {std::span(own_), std::span(shared_)}) {
    file.write(reinterpret_cast<const char*>(parts.data()), parts.size_bytes());
  }
}

void Weights::restore(std::istream& file) {
  for (const auto parts : {std::span(own_), std::span(shared_)}) {
    file.read(reinterpret_cast<char*>(parts.data()), parts.size_bytes());
  }
  settle_all();
}

}  // namespace parlour::chess
