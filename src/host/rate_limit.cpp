#include "host/rate_limit.hpp"

#include <algorithm>

namespace parlour {

bool RateLimit::take(const std::string& key, Moment now) {
  if (now - swept_ > period_) {
    std::erase_if(buckets_, [&](const auto& one) { return now - one.second.as_of > period_; });
    swept_ = now;
  }
  Bucket& bucket = buckets_[key];
  const std::chrono::duration<double> rested = std::max(now - bucket.as_of, Millis(0));
  bucket = {std::max(0.0, bucket.used - count_ * (rested / period_)), now};
  if (bucket.used + 1 > count_) return false;
  ++bucket.used;
  return true;
}

void RateLimit::refund(const std::string& key) {
  if (const auto bucket = buckets_.find(key); bucket != buckets_.end()) --bucket->second.used;
}

}  // namespace parlour
