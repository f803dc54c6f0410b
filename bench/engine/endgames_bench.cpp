// endgames_bench SYZYGY-FOLDER [POSITIONS]: makes every table, and compares it with Syzygy's.
#include <cstdio>
#include <ctime>

#include "base/strings.hpp"
#include "endgames/samples.hpp"
#include "games/chess/uci/syzygy.hpp"

namespace parlour::chess::endgames {
namespace {

/// Each comes after all that it can turn into, so that it is timed alone.
constexpr std::string_view every_table =
    "KQk KRk KBk KNk KPk KQQk KQRk KQBk KQNk KRRk KRBk KRNk KBBk KBNk KNNk KQkq KQkr KQkb KQkn "
    "KRkr KRkb KRkn KBkb KBkn KNkn KQPk KRPk KBPk KNPk KPPk KQkp KRkp KBkp KNkp KPkp";

/// Distances take far longer to compare than results.
constexpr std::size_t positions_for_each_distance = 100;

/// Syzygy may round a distance down by a half-move.
bool is_distance_right(const Position& position, const uci::Syzygy& syzygy) {
  const auto theirs = syzygy.rate_moves(position);
  const int rounding = look_up(position)->plies - (theirs.empty() ? 0 : theirs[0].outcome.plies);
  return rounding == 0 || rounding == 1;
}

bool compare_all(const uci::Syzygy& syzygy, std::size_t wanted) {
  int all_wrong = 0;
  double all_seconds = 0;
  for (const std::string_view men : split_on_spaces(every_table)) {
    const std::vector<Position> positions = samples_of(men, wanted);
    const std::clock_t began = std::clock();
    std::ignore = wait_for(positions.front());
    const double seconds = static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
    int results = 0;
    int distances = 0;
    for (std::size_t index = 0; index < positions.size(); ++index) {
      const Position& position = positions[index];
      if (look_up_result(position) != syzygy.result_of(position)) ++results;
      if (index % positions_for_each_distance == 0 && !is_distance_right(position, syzygy))
        ++distances;
    }
    std::printf("%-4s  %.2f s  %d results and %d distances differ\n", std::string(men).c_str(),
                seconds, results, distances);
    all_wrong += results + distances;
    all_seconds += seconds;
  }
  std::printf("All   %.2f s  %d differ\n", all_seconds, all_wrong);
  return all_wrong == 0;
}

}  // namespace
}  // namespace parlour::chess::endgames

int main(int count, char** arguments) {
  using namespace parlour;
  const chess::uci::Syzygy syzygy(count > 1 ? arguments[1] : "");
  const int positions = count > 2 ? parse_int(arguments[2]).value_or(0) : 500'000;
  if (syzygy.most_men() < chess::endgames::most_men || positions < 1) {
    std::fputs("Usage: endgames_bench SYZYGY-FOLDER [POSITIONS]\n", stderr);
    return 2;
  }
  return chess::endgames::compare_all(syzygy, positions) ? 0 : 1;
}
