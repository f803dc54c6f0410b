#include "games/chess/engine/short_mates.hpp"

#include <algorithm>

#include "games/chess/rules/mating_move.hpp"

namespace parlour::chess {

void note_mates_in_two(const Position& root, Transpositions& transpositions) {
  constexpr Score mate_in_two = mate_score - 3;
  const auto note = [&](const Position& position, int ply, Move move, Score score) {
    transpositions.store(position.hash(), ply,
                         {move, score, no_score, most_plies, ScoreBound::exact});
  };
  for (const Move key : legal_moves(root)) {
    const Position threatened = root.after(key);
    const MoveList defences = legal_moves(threatened);
    const auto fails = [&](Move defence) {
      const Position next = threatened.after(defence);
      const Move mate = mating_move(next);
      if (!mate.is_null()) note(next, 2, mate, mate_in_two);
      return !mate.is_null();
    };
    if (!defences.empty() && std::ranges::all_of(defences, fails)) {
      note(threatened, 1, defences[0], -mate_in_two);
    }
  }
}

}  // namespace parlour::chess
