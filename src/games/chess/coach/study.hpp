// The searches behind a verdict.
#pragma once

#include "games/chess/coach/coach.hpp"

namespace parlour::chess::coach {

/// The legal moves, of one piece if `from` is given.
[[nodiscard]] std::vector<Move> moves_in(const Position& position,
                                         std::optional<Square> from = std::nullopt);

/// A new engine, with room for searches of this size.
[[nodiscard]] Engine engine_for(const Effort& effort);

/// Whether a move that seems to give something away could be a deep sacrifice.
[[nodiscard]] bool may_be_sacrifice(const Position& position, const Comparison& lines);

/// Searches of one position, which share what the engine has learnt.
class Study {
 public:
  Study(const Situation& situation, Engine& engine, std::stop_token stop)
      : situation_(situation), engine_(engine), stop_(std::move(stop)) {}

  /// `moves` are legal, and there is at least one.
  EngineLine best_line(const SearchLimits& limits, std::span<const Move> moves);

  /// Makes the two lines agree with each other, and explains them. `lines.played` need not be set
  /// if the best line begins with `move`. It may search `nodes` positions more.
  Explanation judge(Move move, Comparison& lines, std::uint64_t nodes) const;

 private:
  [[nodiscard]] std::optional<EngineLine> refutation_of(Move move) const;
  [[nodiscard]] std::optional<EngineLine> line_that_takes(const EngineLine& line,
                                                          std::uint64_t nodes) const;
  EngineLine search(const SearchLimits& limits, std::span<const Move> candidates);

  const Situation& situation_;
  Engine& engine_;
  std::stop_token stop_;
};

}  // namespace parlour::chess::coach
