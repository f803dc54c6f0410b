#include "fronts/server/pool.hpp"

#include <gtest/gtest.h>

#include <latch>

namespace parlour {
namespace {

/// A pool whose only thread is busy until `release`.
class HeldPool : public ::testing::Test {
 protected:
  HeldPool() {
    pool.submit([this](const std::stop_token& stop) {
      const std::stop_callback on_closing(stop, [this] { release(); });
      started_.count_down();
      released_.wait(false);
    });
    started_.wait();
  }

  void release() {
    released_.test_and_set();
    released_.notify_all();
  }

 private:
  std::latch started_{1};
  std::atomic_flag released_;

 protected:
  std::string order;
  std::latch finished{6};
  Pool pool{1, 0};
};

TEST_F(HeldPool, LetsAskersTakeTurns) {
  for (const char asker : std::string_view("aaabbc")) {
    const auto job = [this, asker](const std::stop_token& /*stop*/) {
      order += asker;
      finished.count_down();
    };
    pool.submit(job, {asker});
  }
  release();
  finished.wait();
  EXPECT_EQ(order, "abcaba");
}

TEST_F(HeldPool, KeepsPlacesForThoseWithNothingWaiting) {
  std::string admitted;
  for (const char asker : std::string_view("aaabbcd")) {
    if (!pool.has_place_for({asker}, 2)) continue;
    pool.submit([](const std::stop_token& /*stop*/) {}, {asker});
    admitted += asker;
  }
  EXPECT_EQ(admitted, "aabc");
}

}  // namespace
}  // namespace parlour
