#include "match/forecasts.hpp"

#include <cmath>

#include "match/paced_engine.hpp"

namespace parlour::chess::match {
namespace {

/// A lead of this many centipawns is taken for odds of e to 1.
constexpr double odds_scale = 130;
/// Of each later forecast, beside the one before it.
constexpr double later_weight = 0.5;
/// A smaller miss counts by its square, and a greater one by its size, so no one blunder decides.
constexpr double small_miss = 0.01;

struct Panel final : Contestant {
  Panel(const std::array<Tuning, 2>& tunings, std::uint64_t nodes)
      : members{PacedEngine(tunings[0], nodes), PacedEngine(tunings[1], nodes)} {}

  void begin_game(std::uint64_t /*seed*/) override {}

  Reply reply(const Turn& turn) override {
    const EngineLine one = members[0].line_for(turn);
    const EngineLine other = members[1].line_for(turn);
    const double sign = turn.position.turn() == Colour::white ? 1 : -1;
    const auto share = [&](Score score) { return 1 / (1 + std::exp(-sign * score / odds_scale)); };
    forecasts.push_back({share(one.score), share(other.score)});
    const bool is_first =
        one.score == other.score ? turn.moves.size() % 4 < 2 : one.score > other.score;
    return {(is_first ? one : other).moves.front(), (one.score + other.score) / 2};
  }

  std::array<PacedEngine, 2> members;
  std::vector<Forecast> forecasts;
};

}  // namespace

std::vector<Forecast> forecast_game(const std::array<Tuning, 2>& tunings, const Position& start,
                                    std::uint64_t nodes) {
  Panel panel(tunings, nodes);
  std::ignore = play_game(start, {Side{&panel}, Side{&panel}}, early_end);
  return std::move(panel.forecasts);
}

double lead_in(std::span<const Forecast> forecasts) {
  if (forecasts.empty()) return 0;
  double lead = 0;
  double later = (forecasts.back()[0] + forecasts.back()[1]) / 2;
  for (std::size_t move = forecasts.size(); move-- > 0;) {
    const auto [one, other] = forecasts[move];
    lead += std::hypot(other - later, small_miss) - std::hypot(one - later, small_miss);
    later = std::lerp((one + other) / 2, later, later_weight);
  }
  return lead;
}

}  // namespace parlour::chess::match
