// Times perft beside Stockfish's `go perft`: one thread, no hash table, in processor time.
// Stockfish's start-up is timed apart and taken off.

#include <sys/resource.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <limits>
#include <string>

#include "games/chess/notation/fen.hpp"
#include "games/chess/rules/moves.hpp"
#include "library_perft.hpp"

namespace {

using namespace parlour::chess;

struct Work {
  const char* name;
  const char* fen;
  int depth;
  int runs;
};

constexpr std::array<Work, 2> works{{
    {"Kiwipete", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 5, 5},
    {"Start", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 7, 1},
}};

struct Timing {
  std::uint64_t nodes = 0;
  double seconds = std::numeric_limits<double>::max();
};

/// In user mode, by this process and the children that it has waited for.
double processor_seconds() {
  double seconds = 0;
  for (const auto who : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
    rusage usage{};
    getrusage(who, &usage);
    seconds += static_cast<double>(usage.ru_utime.tv_sec) +
               static_cast<double>(usage.ru_utime.tv_usec) / 1e6;
  }
  return seconds;
}

Timing best_of(int runs, const std::function<std::uint64_t()>& count_nodes) {
  Timing best;
  for (int run = 0; run < runs; ++run) {
    const double began = processor_seconds();
    best.nodes = count_nodes();
    best.seconds = std::min(best.seconds, processor_seconds() - began);
  }
  return best;
}

/// Zero if Stockfish could not be run.
std::uint64_t stockfish_perft(const std::string& fen, int depth) {
  const std::string command = "printf 'position fen " + fen + "\\ngo perft " +
                              std::to_string(depth) +
                              "\\nquit\\n' | PATH=\"$PATH:/usr/games\" stockfish";
  // NOLINTNEXTLINE(bugprone-command-processor): the positions are this file's own.
  FILE* output = popen(command.c_str(), "r");
  if (output == nullptr) return 0;
  constexpr std::string_view total = "Nodes searched:";
  std::uint64_t nodes = 0;
  for (std::array<char, 256> line{}; std::fgets(line.data(), line.size(), output) != nullptr;) {
    if (std::string_view(line.data()).starts_with(total)) {
      nodes = std::strtoull(line.data() + total.size(), nullptr, 10);
    }
  }
  pclose(output);
  return nodes;
}

void print_row(std::string_view who, Timing timing, Timing peer) {
  std::printf("  %-16.*s %8.3f s %6.0f M/s %6.2fx\n", static_cast<int>(who.size()), who.data(),
              timing.seconds, static_cast<double>(timing.nodes) / timing.seconds / 1e6,
              peer.seconds / timing.seconds);
  std::fflush(stdout);
}

bool compare(const Work& work) {
  const Timing start_up = best_of(5, [&] { return stockfish_perft(work.fen, 1); });
  if (start_up.nodes == 0) {
    std::fputs("Stockfish was not found on PATH or in /usr/games.\n", stderr);
    return false;
  }
  Timing peer = best_of(work.runs, [&] { return stockfish_perft(work.fen, work.depth); });
  peer.seconds -= start_up.seconds;
  std::printf("%s, depth %d: %s nodes\n", work.name, work.depth,
              std::to_string(peer.nodes).c_str());
  print_row("stockfish", peer, peer);

  const auto position = std::get<Position>(read_fen(work.fen));
  const auto agrees = [&](std::string_view who, const std::function<std::uint64_t()>& count) {
    const Timing ours = best_of(work.runs, count);
    print_row(who, ours, peer);
    if (ours.nodes != peer.nodes) std::fputs("The counts differ.\n", stderr);
    return ours.nodes == peer.nodes;
  };
  const auto generator_agrees = [&](const Generator& generator) {
    return agrees(generator.name, [&] { return perft(position, work.depth, generator); });
  };
  const auto library_agrees = [&](const LibraryPerft& way) {
    return agrees(way.name, [&] { return way.count(work.fen, work.depth); });
  };
  return std::ranges::all_of(generators(), generator_agrees) &&
         std::ranges::all_of(library_perfts(), library_agrees);
}

}  // namespace

int main() {
  return std::ranges::all_of(works, compare) ? EXIT_SUCCESS : EXIT_FAILURE;
}
