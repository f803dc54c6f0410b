// How much `can_mate` proves of a test vector, and what it costs there and in real games:
// dead_bench TEST_VECTOR GAMES.pgn
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <fstream>
#include <sstream>

#include "base/platform_text.hpp"
#include "games/chess/dead/dead.hpp"
#include "games/chess/pgn/reader.hpp"

namespace {

using namespace parlour::chess;

/// The best of three, which leaves out the machine's own pauses.
template <typename Work>
double seconds_for(Work work) {
  double best = 1e9;
  for (int run = 0; run < 3; ++run) {
    const auto began = std::chrono::steady_clock::now();
    work();
    best = std::min(
        best, std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count());
  }
  return best;
}

/// Each line is `WB`, `W-`, `-B` or `--`, for who can mate, and a FEN.
bool report_on_vector(std::istream& file) {
  int unwinnable = 0;
  int proven = 0;
  int wrong = 0;
  std::vector<double> times;
  for (std::string line; std::getline(file, line);) {
    if (line.empty() || line.starts_with('#')) continue;
    const Position position = std::get<Position>(read_fen(line.substr(3)));
    std::array<bool, 2> can{};
    times.push_back(seconds_for(
        [&] { can = {can_mate(position, Colour::white), can_mate(position, Colour::black)}; }));
    for (const std::size_t side : {0, 1}) {
      unwinnable += line[side] == '-' ? 1 : 0;
      if (!can[side]) ++(line[side] == '-' ? proven : wrong);
    }
  }
  std::ranges::sort(times);
  std::printf("%zu positions: %d of %d unwinnable sides proven (%.1f%%), %d wrongly\n",
              times.size(), proven, unwinnable, 100.0 * proven / unwinnable, wrong);
  std::printf("Both sides of a position: median %.1f µs, worst %.2f ms\n",
              times.at(times.size() / 2) * 1e6, times.back() * 1e3);
  return wrong == 0;
}

void report_on_games(std::istream& file) {
  std::ostringstream bytes;
  bytes << file.rdbuf();
  std::vector<Position> positions;
  for (const pgn::Entry& entry : pgn::read_games(parlour::to_utf8(bytes.str()))) {
    Position position = entry.game.start;
    for (const Move move : entry.game.main_line())
      positions.push_back(position = position.after(move));
  }
  const double all = seconds_for([&] { return std::ranges::count_if(positions, is_dead); });
  double worst = 0;
  for (const Position& position : positions)
    worst = std::max(worst, seconds_for([&] { return is_dead(position); }));
  std::printf("%zu positions from games: mean %.0f ns, worst %.2f ms\n", positions.size(),
              all * 1e9 / static_cast<double>(positions.size()), worst * 1e3);
}

}  // namespace

int main(int count, char** arguments) {
  std::ifstream vector(count == 3 ? arguments[1] : "");
  std::ifstream games(count == 3 ? arguments[2] : "");
  if (!vector || !games) {
    std::fputs("Usage: dead_bench TEST_VECTOR GAMES.pgn\n", stderr);
    return 2;
  }
  const bool sound = report_on_vector(vector);
  report_on_games(games);
  return sound ? 0 : 1;
}
