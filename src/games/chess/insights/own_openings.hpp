// The openings that a player has played. They go by position, so the order of moves does not
// matter.
#pragma once

#include "games/chess/insights/findings.hpp"

namespace parlour::chess {

struct FamilyPlayed {
  std::string_view name;
  Colour colour = Colour::white;
  Record record;
  std::span<const Move> moves;  ///< How the latest of its games came to have that name.
  /// It scores worse than the player's other games with that colour, by more than chance explains.
  bool is_weak = false;
};

/// The most played first.
[[nodiscard]] std::vector<FamilyPlayed> families_of(OwnGames games);

/// A move that the player has made more than once in one position.
struct RepeatedMove {
  const OwnGame* latest = nullptr;
  std::size_t ply = 0;  ///< In that game.
  Record record;
  double cost = 0;             ///< The winning chances that it lost, summed.
  Move better = Move::null();  ///< Null unless a review has found fault with it.
};

/// Opening moves that were at fault, the costliest first.
[[nodiscard]] std::vector<RepeatedMove> costly_moves_of(OwnGames games, std::size_t most);

/// The moves by which the player was first to leave theory, where it goes on. The commonest first.
[[nodiscard]] std::vector<RepeatedMove> departures_of(OwnGames games, std::size_t most);

[[nodiscard]] std::vector<Move> theory_moves_in(const Position& position);

struct MovePlayed {
  Move move;
  Record record;
  int reviewed = 0;
  int faults = 0;  ///< Counted only for the player's own moves.
  const OwnMisstep* latest_fault = nullptr;

  /// A short search may waver over a slight fault, so most of the reviews must agree.
  [[nodiscard]] bool is_at_fault() const { return faults * 2 > reviewed; }
};

/// One position, in the games that the player had with one colour.
struct Crossroads {
  Record record;
  std::vector<MovePlayed> moves;                               ///< The most played first.
  std::vector<std::pair<const OwnGame*, std::size_t>> latest;  ///< A few games, each with the ply.
};

[[nodiscard]] Crossroads crossroads_at(OwnGames games, Colour colour, const Position& position);

}  // namespace parlour::chess
