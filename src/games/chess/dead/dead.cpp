#include "games/chess/dead/dead.hpp"

#include <algorithm>
#include <vector>

#include "games/chess/dead/mating_net.hpp"
#include "games/chess/dead/openness.hpp"
#include "games/chess/dead/seen_positions.hpp"
#include "games/chess/rules/material.hpp"
#include "games/chess/rules/mating_move.hpp"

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
  explicit ProofSearch(Colour winner) : winner_(winner) {}

  bool proves_no_mate(const Position& start) {
    const bool open = looks_open(start.board());
    patience_ = open ? patience_when_open : patience_when_locked;
    if (!visit(start, true, open)) return false;
    while (!untried_.empty()) {
      while (path_.back().first_untried == untried_.size()) path_.pop_back();
      const Fork& from = path_.back();
      const Position next = from.position.after(untried_.back());
      untried_.pop_back();
      if (!seen_.add(next.hash())) continue;
      const bool changed = from.passing || next.quiet_plies() == 0;
      const bool next_open = changed ? looks_open(next.board()) : from.open;
      if (effort_ > most_effort || !visit(next, changed, next_open)) return false;
    }
    return true;
  }

 private:
  struct Fork {
    Position position;
    std::size_t first_untried;
    bool open;
    bool passing;  ///< A check or a chance of en passant, which any move changes for good.
  };

  /// False for a mate, and for giving up. Only what has `changed` for good gets a fresh look.
  bool visit(const Position& position, bool changed, bool open) {
    const MoveList moves = legal_moves(position);
    const bool check = position.in_check();
    if (moves.empty()) return !check || position.turn() == winner_;
    if (changed && !has_mating_material(position.board(), winner_)) return true;
    if (changed && !open && is_beyond_mate(position)) return !mates_at_once(position, moves);

    const int effort = effort_of_listing + static_cast<int>(moves.size());
    effort_ += effort;
    if (open) patience_ -= effort;
    if (!check && moves.size() <= most_cramped_moves) patience_ += patience_for_cramped_play;
    if (patience_ < 0) return false;

    path_.push_back({position, untried_.size(), open, check || position.board().passed != 0});
    untried_.insert(untried_.end(), moves.begin(), moves.end());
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
    return !mating_move(position, moves).is_null();
  }

  Colour winner_;
  int patience_ = 0;
  int effort_ = 0;
  SeenPositions seen_;
  std::vector<Fork> path_;
  std::vector<Move> untried_;
};

}  // namespace
}  // namespace dead

bool can_mate(const Position& position, Colour winner) {
  return !dead::ProofSearch(winner).proves_no_mate(position);
}

bool is_dead(const Position& position) {
  return !can_mate(position, Colour::white) && !can_mate(position, Colour::black);
}

}  // namespace parlour::chess
