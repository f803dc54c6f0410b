#pragma once

#include <string>
#include <unordered_map>

#include "base/time.hpp"

namespace parlour {

/// Allows each key `count` uses in a `period`, all at once if it likes: a token bucket.
class RateLimit {
 public:
  RateLimit(int count, Millis period) : count_(count), period_(period) {}

  /// Uses one, if there is one left.
  [[nodiscard]] bool take(const std::string& key, Moment now);
  /// Gives back one that turned out not to count.
  void refund(const std::string& key);

 private:
  struct Bucket {
    double used = 0;
    Moment as_of;
  };

  int count_;
  Millis period_;
  std::unordered_map<std::string, Bucket> buckets_;
  Moment swept_;
};

}  // namespace parlour
