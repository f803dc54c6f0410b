// A fixed piece of work. Its node count is the same on every machine, and changes with almost any
// change to the search or the net.
#pragma once

#include <string>

#include "base/time.hpp"
#include "games/chess/engine/engine.hpp"

namespace parlour::chess::uci {

struct BenchResult {
  std::uint64_t nodes = 0;
  Millis taken{};
};

[[nodiscard]] std::vector<Position> bench_positions();

/// `path` is null for the fastest.
[[nodiscard]] BenchResult run_bench(const NetPath* path = nullptr);

/// `N nodes M nps`, which is what testing frameworks look for.
[[nodiscard]] std::string bench_line(const BenchResult& result);

}  // namespace parlour::chess::uci
