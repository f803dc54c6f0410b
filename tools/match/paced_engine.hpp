// Our engine as the tuner plays it: with an income of nodes, which it spends as it would a clock.
#pragma once

#include <algorithm>

#include "games/chess/engine/engine.hpp"
#include "match/game.hpp"

namespace parlour::chess::match {

/// A tuner's game has told all that it will by then.
constexpr Adjudication early_end{.resign = 300, .draw = 10};

/// Stops between depths, and carries over what it has not spent. It plays one game.
class PacedEngine final : public Contestant {
 public:
  PacedEngine(const Tuning& tuning, std::uint64_t nodes)
      : engine_({.hash_megabytes = 4, .tuning = &tuning}), income_(static_cast<double>(nodes)) {}

  void begin_game(std::uint64_t /*seed*/) override {}

  Reply reply(const Turn& turn) override {
    const EngineLine line = line_for(turn);
    return {line.moves.front(), line.score};
  }

  EngineLine line_for(const Turn& turn) {
    const double share = std::max(income_ + saved_ / 4, income_ / 4);
    const SearchLimits limits{.nodes = static_cast<std::uint64_t>(3 * share),
                              .soft_nodes = static_cast<std::uint64_t>(0.7 * share)};
    const Analysis analysis = engine_.search({turn.position, turn.earlier, limits});
    saved_ += income_ - static_cast<double>(analysis.nodes);
    return analysis.lines.front();
  }

 private:
  Engine engine_;
  double income_;
  double saved_ = 0;
};

}  // namespace parlour::chess::match
