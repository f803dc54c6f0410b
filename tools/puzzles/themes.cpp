#include "puzzles/themes.hpp"

#include <algorithm>

#include "games/chess/coach/tactics.hpp"

namespace parlour::chess::mining {
namespace {

std::vector<Motif> themes_of_mate(const coach::Story& story, int moves) {
  constexpr std::array by_length{Motif::mate_in_1, Motif::mate_in_2, Motif::mate_in_3};
  std::vector<Motif> themes{by_length.at(moves - 1)};
  if (coach::mating_pattern(story.at(story.length())) == Motif::back_rank_mate) {
    themes.push_back(Motif::back_rank_mate);
  }
  return themes;
}

}  // namespace

std::vector<Motif> themes_of(const Puzzle& puzzle) {
  const Situation start = puzzle.situation();
  const coach::Story story(start.position, {.moves = puzzle.solution});
  if (puzzle.ends_in_mate()) return themes_of_mate(story, puzzle.solver_moves());
  if (puzzle.solver_moves() == 1) {
    const bool hangs = coach::takes_unguarded(story) && !start.position.in_check() &&
                       !start.previous_victim && !story.move(0).promotion();
    return hangs ? std::vector{Motif::hanging_piece} : std::vector<Motif>{};
  }
  // If the first move takes all that is won, what follows is only getting away with it.
  if (story.gain(2) >= story.gain(story.length()) - 1) return {};

  std::vector<Motif> themes;
  for (const coach::Tactic& tactic : coach::tactics_in(story, story.length())) {
    const Motif theme =
        tactic.motif == Motif::double_check ? Motif::discovered_attack : tactic.motif;
    if (tactic.pays && tactic.ply < story.length() - 1) themes.push_back(theme);
  }
  if (puzzle.solution.back().promotion()) themes.push_back(Motif::promotion);
  std::ranges::sort(themes);
  themes.erase(std::unique(themes.begin(), themes.end()), themes.end());
  return themes;
}

}  // namespace parlour::chess::mining
