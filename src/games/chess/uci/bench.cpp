#include "games/chess/uci/bench.hpp"

#include <algorithm>

#include "games/chess/notation/fen.hpp"
#include "games/chess/uci/replies.hpp"

namespace parlour::chess::uci {
namespace {

constexpr int bench_depth = 12;

constexpr auto bench_fens = std::to_array<std::string_view>({
    // Openings.
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r1bqk2r/pp2bppp/2n1pn2/2pp4/3P1B2/2PBPN2/PP1N1PPP/R2QK2R b KQkq - 2 7",
    "rnbqk2r/pp2nppp/4p3/2ppP3/3P2Q1/P1P5/2P2PPP/R1B1KBNR b KQkq - 2 7",
    // Middlegames: open, closed, and with the kings on opposite wings.
    "r2q1rk1/pb2bppp/1pn1p3/3n4/3P4/P1NB1N2/1PQ2PPP/R1BR2K1 b - - 1 13",
    "r1bq1rk1/pp1n2bp/3p2n1/2pPp1p1/2P1Pp2/2NN1P2/PP2BBPP/2RQ1RK1 w - - 0 16",
    "2kr3r/pp1q1pp1/2nbpn1p/3p4/1P1P4/P1N1BN1P/4QPP1/R1R3K1 w - - 1 16",
    "2r2rk1/1bq1bp1p/p2p1np1/1p2p1P1/4P2P/1NN1BP2/PPPQ4/1K1R3R b - - 0 18",
    "3r2k1/1p3pb1/p1q3pp/2p1n3/2P1N3/1P2B1PP/P3QPK1/4R3 w - - 3 28",
    // Endings.
    "8/2r2pk1/4p1p1/R2p3p/P2P3P/4PKP1/5P2/8 b - - 2 38",
    "8/1p3k2/p1n1p1p1/3pP2p/1P1P3P/P2BK1P1/8/8 w - - 4 42",
    "6k1/5p2/6p1/3Q3p/1P5P/q5P1/5PK1/8 w - - 1 45",
    "8/5pk1/1p4p1/p2p3p/P2P1P1P/1P2K1P1/8/8 b - - 0 40",
});

}  // namespace

std::vector<Position> bench_positions() {
  std::vector<Position> positions(bench_fens.size());
  std::ranges::transform(bench_fens, positions.begin(),
                         [](std::string_view fen) { return std::get<Position>(read_fen(fen)); });
  return positions;
}

BenchResult run_bench(const NetPath* path) {
  Engine engine({.path = path});
  std::uint64_t nodes = 0;
  std::chrono::steady_clock::duration taken{};
  for (const Position& position : bench_positions()) {
    engine.forget();
    const auto began = std::chrono::steady_clock::now();
    nodes += engine.search({.position = position, .limits = {.depth = bench_depth}}).nodes;
    taken += std::chrono::steady_clock::now() - began;
  }
  return {nodes, std::chrono::round<Millis>(taken)};
}

std::string bench_line(const BenchResult& result) {
  return std::to_string(result.nodes) + " nodes " +
         std::to_string(nodes_a_second(result.nodes, result.taken)) + " nps";
}

}  // namespace parlour::chess::uci
