// Puzzles from games between the computer's levels.
#pragma once

#include <map>

#include "games/chess/puzzles/puzzles.hpp"

namespace parlour::chess::mining {

struct Quota {
  /// Of each theme at each difficulty. A puzzle counts for one of its themes only.
  int puzzles = 16;
  /// For the themes of one move, which have only one difficulty.
  int one_move_puzzles = 32;
  std::uint64_t nodes = 100'000;  ///< For the check of each step.
};

/// Much the same board, or the same pieces making the same moves against a king on the same square,
/// for either colour.
[[nodiscard]] bool are_alike(const Puzzle& one, const Puzzle& other);

/// The same seeds give the same puzzles on every machine.
class Miner {
 public:
  /// It adds to `earlier`, which count towards the quota.
  explicit Miner(const Quota& quota, std::vector<Puzzle> earlier = {});

  /// Plays one game, and keeps the first of its puzzles that is still wanted.
  void mine_game(std::uint64_t seed);

  /// The easiest first.
  [[nodiscard]] std::vector<Puzzle> collection() const;

 private:
  [[nodiscard]] EngineLine scout(const Situation& situation);
  [[nodiscard]] bool is_promising(const Position& position, const EngineLine& line);
  // These say whether a puzzle was kept.
  [[nodiscard]] bool consider(const Position& before, Move last, std::span<const Move> likely = {});
  [[nodiscard]] bool consider_slips(const Position& position);

  [[nodiscard]] std::optional<Motif> place_for(const Puzzle& puzzle);
  [[nodiscard]] int vacancies(Motif theme, int difficulty);

  Quota quota_;
  Engine scout_{{.hash_megabytes = 1}};
  Engine checker_{{.hash_megabytes = 4}};
  std::vector<Puzzle> kept_;
  std::map<std::pair<Motif, int>, int> counts_;  ///< By theme and difficulty.
};

}  // namespace parlour::chess::mining
