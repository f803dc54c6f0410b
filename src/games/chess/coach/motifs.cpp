#include "games/chess/coach/motifs.hpp"

#include <algorithm>

#include "games/chess/coach/safety.hpp"
#include "games/chess/coach/tactics.hpp"

namespace parlour::chess {
namespace coach {
namespace {

/// The plies that follow from the hero's first move by force.
int forced_length(const Story& story) {
  if (story.mate_in() > 0) return story.length();
  return std::max(story.payoff(), story.opening() + 3);
}

bool wins_hanging_piece(const Story& story) {
  const int ply = story.opening();
  if (!takes_unguarded(story) || story.at(ply).victim(story.move(ply)) == Piece::pawn) return false;
  return story.gain(std::min(ply + 3, story.length())) >= story.gain(ply + 1) ||
         story.winnings() >= story.gain(ply + 1);
}

}  // namespace

std::vector<Motif> motifs_in(const Story& story, bool takes_back) {
  std::vector<Motif> motifs;
  if (const int moves = story.mate_in(); moves > 0) {
    motifs = {Motif::mate, static_cast<Motif>(static_cast<int>(Motif::mate) + std::min(moves, 5))};
    if (const auto pattern = mating_pattern(story.at(story.length()))) motifs.push_back(*pattern);
  }
  if (!takes_back && wins_hanging_piece(story)) motifs.push_back(Motif::hanging_piece);
  const int end = forced_length(story);
  for (const Tactic& tactic : tactics_in(story, end)) {
    // Past the third move, only a mate keeps a line forced.
    if (tactic.ply <= story.opening() + 4 || story.mate_in() > 0) motifs.push_back(tactic.motif);
  }
  if (const auto delayed = delayed_tactic(story)) motifs.push_back(delayed->motif);
  for (int ply = story.opening(); ply < end; ply += 2) {
    const Move move = story.move(ply);
    if (move.promotion()) motifs.push_back(Motif::promotion);
    if (move.promotion().value_or(Piece::queen) != Piece::queen) {
      motifs.push_back(Motif::under_promotion);
    }
    if (move.is_en_passant()) motifs.push_back(Motif::en_passant);
    if (move.is_castling() && ply == story.opening()) motifs.push_back(Motif::castling);
  }
  std::ranges::sort(motifs);
  motifs.erase(std::unique(motifs.begin(), motifs.end()), motifs.end());
  return motifs;
}

}  // namespace coach

std::string_view name_of(Motif motif) {
  constexpr std::array<std::string_view, 19> names{
      "mate",      "mateIn1",          "mateIn2",       "mateIn3",      "mateIn4",
      "mateIn5",   "backRankMate",     "smotheredMate", "hangingPiece", "fork",
      "skewer",    "discoveredAttack", "doubleCheck",   "pin",          "trappedPiece",
      "promotion", "underPromotion",   "enPassant",     "castling"};
  static_assert(names.size() == static_cast<std::size_t>(Motif::castling) + 1);
  return names[static_cast<std::size_t>(motif)];
}

}  // namespace parlour::chess
