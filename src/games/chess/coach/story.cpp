#include "games/chess/coach/story.hpp"

#include <algorithm>

#include "games/chess/coach/safety.hpp"
#include "games/chess/rules/mating_move.hpp"

namespace parlour::chess::coach {
namespace {

/// Further off than this, a line is the engine's guess, and more than a learner can follow.
constexpr int furthest_payoff = 9;
constexpr int furthest_pawn_payoff = 3;
constexpr int plies_to_keep = 5;

}  // namespace

Story::Story(const Position& start, const EngineLine& line, int opening)
    : positions_{start}, moves_(line.moves), opening_(opening) {
  for (const Move move : moves_) positions_.push_back(positions_.back().after(move));
  if (is_mate(line.score)) {
    // A search may leave out the mate itself, once it knows that none is quicker.
    if (const Move mate = mating_move(positions_.back()); !mate.is_null()) {
      moves_.push_back(mate);
      positions_.push_back(positions_.back().after(mate));
    }
    const Position& end = positions_.back();
    if (end.turn() != hero() && is_checkmate(end)) mate_in_ = (length() - opening_ + 1) / 2;
  }
  payoff_ = find_payoff();
}

std::vector<Move> Story::moves(int plies) const {
  return {moves_.begin(), moves_.begin() + std::min(plies, length())};
}

bool Story::stands_still(Square square, int from, int to) const {
  for (int ply = from; ply < to; ++ply) {
    if (!holds(board(ply).occupied() & board(ply + 1).occupied(), square) || takes_on(ply, square))
      return false;
  }
  return true;
}

int Story::gain(int plies) const {
  return lead_of(board(plies), hero()) - lead_of(board(0), hero());
}

Spoils Story::spoils(int plies) const {
  Spoils spoils;
  for (std::size_t kind = 0; kind < spoils.won.size(); ++kind) {
    const auto lost_by = [&](Colour colour) {
      return count(board(0).pieces(colour, every_piece[kind])) -
             count(board(plies).pieces(colour, every_piece[kind]));
    };
    const int net = lost_by(opponent(hero())) - lost_by(hero());
    (net > 0 ? spoils.won : spoils.given)[kind] = std::abs(net);
  }
  const std::size_t knight = index_of(Piece::knight);
  const std::size_t bishop = index_of(Piece::bishop);
  for (const auto& [won, given] : {std::pair(knight, bishop), std::pair(bishop, knight)}) {
    const int even = std::min(spoils.won[won], spoils.given[given]);
    spoils.won[won] -= even;
    spoils.given[given] -= even;
  }
  return spoils;
}

int Story::first_gain() const {
  int plies = std::min(opening_, length());
  while (plies < length() && !is_at_rest(plies)) ++plies;
  return is_at_rest(plies) || mate_in_ > 0 ? gain(plies) : 0;
}

std::optional<int> Story::key_capture() const {
  std::optional<int> key;
  int most = 0;
  for (int ply = opening_; ply < payoff_; ply += 2) {
    if (!takes(ply)) continue;
    const int end = takes_on(ply + 1, move(ply).to()) ? ply + 2 : ply + 1;
    if (const int gained = gain(end) - gain(ply); gained > most) {
      most = gained;
      key = ply;
    }
  }
  return key;
}

/// Whether material can be counted here, with nothing about to be taken.
bool Story::is_at_rest(int plies) const {
  const Position& position = at(plies);
  if (plies == length()) {
    if (position.in_check()) {
      return position.turn() != hero() && !taker_of(position.board(), first(position.checkers()));
    }
    return loose_pieces(position.board(), opponent(position.turn())) == 0;
  }
  return !position.in_check() && !takes(plies) && !move(plies).promotion() &&
         !at(plies + 1).in_check();
}

bool Story::keeps_gain(int plies) const {
  int rest = plies;
  while (rest <= length() && !is_at_rest(rest)) ++rest;
  if (rest > length()) return false;
  const int gained = gain(plies);
  const int least = std::max(gained - 1, 1);
  // More that falls in the same flurry belongs to the same tale.
  if (rest <= opening_ + furthest_payoff ? gain(rest) != gained : gain(rest) < gained) return false;
  for (int later = rest; later <= std::min(length(), rest + plies_to_keep); ++later) {
    if (is_at_rest(later) && gain(later) < least) return false;
  }
  return true;
}

int Story::find_payoff() const {
  int pawn_payoff = 0;
  for (int plies = opening_ + 1; plies <= std::min(length(), opening_ + furthest_payoff); ++plies) {
    const bool is_answered = takes_on(plies, move(plies - 1).to());
    if (gain(plies) <= 0 || is_answered || !keeps_gain(plies)) continue;
    if (gain(plies) > 1) return plies;
    const bool is_near = plies <= opening_ + furthest_pawn_payoff;
    if (pawn_payoff == 0 && (is_near || !spoils(plies).is_only(Piece::pawn))) pawn_payoff = plies;
  }
  return pawn_payoff;
}

}  // namespace parlour::chess::coach
