// Nodes a second on the positions of `parlour uci bench`, on one thread: beside other engines for
// the same time, and with each of the net's paths for the same nodes.

#include <cstdio>
#include <cstdlib>

#include "games/chess/engine/net_paths.hpp"
#include "games/chess/uci/bench.hpp"
#include "match/entrant.hpp"
#include "match/suite.hpp"

namespace {

using namespace parlour;
using namespace parlour::chess;

constexpr Millis time_a_position{200};
constexpr int runs_a_path = 3;

double speed_of(const uci::BenchResult& result) {
  return static_cast<double>(result.nodes) / std::chrono::duration<double>(result.taken).count();
}

/// By the engine's own account, which leaves out its start-up and the clearing of its table.
double speed_of_engine(std::string_view description) {
  match::Conditions conditions;
  conditions.allowance.move_time = time_a_position;
  const auto engine = match::read_entrant(description, conditions).make();
  uci::BenchResult total;
  for (const Position& position : uci::bench_positions()) {
    const match::Reply reply = match::ask_afresh(*engine, position);
    total.nodes += reply.nodes;
    total.taken += reply.searched;
  }
  return speed_of(total);
}

void print_row(std::string_view who, double speed, double base) {
  std::printf("  %-20.*s %10.0f nodes/s %6.2fx\n", static_cast<int>(who.size()), who.data(), speed,
              speed / base);
  std::fflush(stdout);
}

void compare_engines() {
  std::printf("Engines, %d ms a position\n", static_cast<int>(time_a_position.count()));
  const double ours = speed_of_engine("engine");
  print_row("parlour", ours, ours);
  for (const std::string peer : {"ethereal-chess", "stockfish"}) {
    print_row(peer, speed_of_engine("uci=" + peer), ours);
  }
}

void compare_paths() {
  const auto paths = net_paths();
  std::vector<double> speeds(paths.size());
  std::optional<std::uint64_t> nodes;
  for (int run = 0; run < runs_a_path; ++run) {
    for (std::size_t index = 0; index < paths.size(); ++index) {
      const uci::BenchResult result = uci::run_bench(&paths[index]);
      if (nodes && result.nodes != *nodes) throw std::runtime_error("The node counts differ.");
      nodes = result.nodes;
      speeds[index] = std::max(speeds[index], speed_of(result));
    }
  }
  std::printf("Paths, %s nodes each, best of %d\n", std::to_string(*nodes).c_str(), runs_a_path);
  for (std::size_t index = 0; index < paths.size(); ++index) {
    print_row(paths[index].name, speeds[index], speeds.front());
  }
}

}  // namespace

int main() {
  try {
    compare_paths();
    compare_engines();
    return EXIT_SUCCESS;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return EXIT_FAILURE;
  }
}
