#pragma once

#include <chrono>
#include <functional>
#include <stdexcept>
#include <thread>

namespace parlour::testing {

/// For what another thread or process does. The limit only ends a test that has hung.
inline void await(const std::function<bool()>& happened) {
  const auto limit = std::chrono::steady_clock::now() + std::chrono::minutes(2);
  while (!happened()) {
    if (std::chrono::steady_clock::now() > limit) {
      throw std::runtime_error("What the test awaits never happened.");
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
}

}  // namespace parlour::testing
