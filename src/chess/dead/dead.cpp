#include "chess/dead/dead.hpp"

#include <algorithm>
#include <vector>

#include "chess/dead/mating_net.hpp"
#include "chess/dead/openness.hpp"
#include "chess/dead/seen_positions.hpp"
#include "chess/rules/material.hpp"
#include "chess/rules/moves.hpp"

namespace parlour::chess {
namespace dead {
namespace {

// Effort is counted in moves tried, and other work by what it costs in those.
constexpr int most_effort = 50'000;
constexpr int effort_of_listing = 2;
constexpr int effort_of_mobility = 80;

// Patience is the effort left for positions that look open, where a proof is all but hopeless.
constexpr int patience_when_open = 24;
constexpr int patience_when_locked = 300;
constexpr int patience_for_cramped_play = 60;
constexpr std::size_t most_cramped_moves = 3;

/// Visits every position that can arise, but for those in which the winner is shown to have no
/// mate.
class ProofSearch {
 public:
  ProofSearch(Colour winner, bool open)
      : winner_(winner), patience_(open ? patience_when_open : patience_when_locked) {}

  bool proves_no_mate(const Position& start, bool open) {
    if (!visit({start, true, open})) return false;
    while (!waiting_.empty()) {
      Visit next = waiting_.back();
      waiting_.pop_back();
      if (next.changed) next.open = looks_open(next.position.board());
      if (effort_ > most_effort || !visit(next)) return false;
    }
    return true;
  }

 private:
  struct Visit {
    Position position;
    bool changed;  ///< Something has happened that cannot be undone, so it is worth a fresh look.
    bool open;
  };

  /// False for a mate, and for giving up.
  bool visit(const Visit& at) {
    const Position& position = at.position;
    const MoveList moves = legal_moves(position);
    const bool check = position.in_check();
    if (moves.empty()) return !check || position.turn() == winner_;
    if (at.changed && !has_mating_material(position.board(), winner_)) return true;
    if (at.changed && !at.open && is_beyond_mate(position)) return !mates_at_once(position, moves);

    const int effort = effort_of_listing + static_cast<int>(moves.size());
    effort_ += effort;
    if (at.open) patience_ -= effort;
    if (!check && moves.size() <= most_cramped_moves) patience_ += patience_for_cramped_play;
    if (patience_ < 0) return false;

    const bool passing = check || position.board().passed != 0;
    for (const Move move : moves) {
      const Position next = position.after(move);
      if (seen_.add(next.hash()))
        waiting_.push_back({next, passing || next.quiet_plies() == 0, at.open});
    }
    return true;
  }

  bool is_beyond_mate(const Position& position) {
    effort_ += effort_of_mobility;
    Mobility mobility;
    return find_mobility(position, mobility) && !could_form_mating_net(mobility, winner_, effort_);
  }

  bool mates_at_once(const Position& position, const MoveList& moves) {
    if (position.turn() != winner_) return false;
    effort_ += static_cast<int>(moves.size());
    return std::ranges::any_of(moves,
                               [&](Move move) { return is_checkmate(position.after(move)); });
  }

  Colour winner_;
  int patience_;
  int effort_ = 0;
  SeenPositions seen_;
  std::vector<Visit> waiting_;
};

}  // namespace
}  // namespace dead

bool can_mate(const Position& position, Colour winner) {
  const bool open = dead::looks_open(position.board());
  return !dead::ProofSearch(winner, open).proves_no_mate(position, open);
}

bool is_dead(const Position& position) {
  return !can_mate(position, Colour::white) && !can_mate(position, Colour::black);
}

}  // namespace parlour::chess
