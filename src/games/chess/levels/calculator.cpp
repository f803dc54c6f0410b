#include "games/chess/levels/calculator.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "games/chess/engine/engine.hpp"

namespace parlour::chess {
namespace {

constexpr Millis usual_thinking_time = std::chrono::seconds(1);
constexpr int opening_lines = 4;
constexpr std::uint64_t least_opening_nodes = 4'000;
constexpr std::uint64_t most_opening_nodes = 600'000;
constexpr std::uint64_t forced_move_nodes = 10'000;

/// The move number alone would not do: a set-up position often starts from 1.
bool is_early_opening(const Position& position) {
  constexpr Bitboard homes = rank_squares(0) | rank_squares(1) | rank_squares(6) | rank_squares(7);
  return position.move_number() <= 5 && count(position.board().occupied() & homes) >= 23;
}

const EngineLine& any_near_the_best(const std::vector<EngineLine>& lines, Score margin,
                                    std::uint64_t seed) {
  const Score best = lines.front().score;
  const auto too_poor = std::find_if(lines.begin() + 1, lines.end(), [&](const EngineLine& line) {
    return is_mate(best) || line.bound == EngineLine::Bound::upper || line.score < best - margin;
  });
  return lines[Random(seed).below(static_cast<int>(too_poor - lines.begin()))];
}

/// A mate that has stood for so many depths is unlikely to be bettered.
bool is_mate_settled(const EngineLine& line) {
  return is_mate(line.score) && line.depth >= 2 * (mate_score - std::abs(line.score)) + 4;
}

}  // namespace

std::size_t hash_megabytes_for(Millis time) {
  return static_cast<std::size_t>(std::clamp<Millis::rep>(time.count() / 64, 1, 32));
}

Decision think_as(const Calculator& calculator, const MoveRequest& request) {
  const auto began = std::chrono::steady_clock::now();
  const auto time = calculator.nodes
                        ? request.time_limit
                        : std::optional(request.time_limit.value_or(usual_thinking_time));
  const bool opens = is_early_opening(request.position);
  Engine engine({.hash_megabytes = calculator.nodes ? 1 : hash_megabytes_for(*time),
                 .simple_evaluation = calculator.simple_evaluation && !opens});

  std::stop_source enough;
  const std::stop_callback when_told(request.stop, [&] { enough.request_stop(); });
  SearchRequest search{.position = request.position,
                       .earlier = request.earlier,
                       .limits = {.nodes = calculator.nodes},
                       .candidates = request.candidates,
                       .stop = enough.get_token(),
                       .tables = calculator.nodes ? TableUse::none : TableUse::if_ready};
  search.on_progress = [&](const Analysis& so_far) {
    if (is_mate_settled(so_far.lines.front())) enough.request_stop();
  };
  if (request.candidates.size() == 1) {
    search.limits.nodes = std::min(calculator.nodes.value_or(forced_move_nodes), forced_move_nodes);
  } else if (opens) {
    search.lines = opening_lines;
    search.limits = {
        .soft_nodes = std::max(calculator.nodes.value_or(most_opening_nodes), least_opening_nodes)};
  }
  if (time) {
    search.limits.move_time =
        *time - std::chrono::floor<Millis>(std::chrono::steady_clock::now() - began);
  }

  const Analysis found = engine.search(search);
  const EngineLine& line = any_near_the_best(found.lines, calculator.opening_margin, request.seed);
  return {line.moves.front(), line.score, found.nodes};
}

}  // namespace parlour::chess
