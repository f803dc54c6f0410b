// An evaluation from a few dozen weighted terms. It teaches the first net, and serves the low
// levels.
#pragma once

#include <optional>

#include "games/chess/engine/score.hpp"
#include "games/chess/rules/board.hpp"

namespace parlour::chess {

/// A term's worth with all the pieces on, and with none. The two are blended by what is left.
struct Tapered {
  Score early = 0;
  Score late = 0;

  constexpr void operator+=(Tapered other) {
    early += other.early;
    late += other.late;
  }
  constexpr Tapered operator*(int times) const { return {early * times, late * times}; }
};

/// Where a term has several weights, the gap to the next term leaves room for them.
enum SimpleTerm : std::uint8_t {
  material_term = 0,      ///< By piece.
  centre_term = 5,        ///< By piece, for each step towards the middle.
  mobility_term = 11,     ///< From knight to queen, for each safe square.
  passed_pawn_term = 15,  ///< From the second rank to the seventh.
  king_file_term = 21,    ///< From the edge to the middle.
  pawn_rank_term = 25,
  centre_pawn_term,
  doubled_pawn_term,
  isolated_pawn_term,
  undeveloped_term,
  bishop_pair_term,
  open_file_term,
  king_attack_term,
  shelter_term,
  king_rank_term,
  tempo_term,
  simple_terms,
};

using SimpleWeights = std::array<Tapered, simple_terms>;
extern const SimpleWeights tuned_weights;

/// Judges a position as it stands, with no thought for what can be captured.
[[nodiscard]] Score simple_evaluation(const Board& board,
                                      const SimpleWeights& weights = tuned_weights);

/// Where a bare king faces enough to mate it: a score that rises as it is driven to a corner.
[[nodiscard]] std::optional<Score> judge_hunt(const Board& board);

}  // namespace parlour::chess
