// A game from one player's side, ready to be added to their others.
#pragma once

#include "games/chess/insights/digest.hpp"

namespace parlour::chess {

enum class Phase : std::uint8_t { opening, middlegame, endgame };
constexpr auto phase_names = std::to_array<std::string_view>({"opening", "middlegame", "endgame"});

[[nodiscard]] Phase phase_of(const Position& position);

/// The seconds on the clock at which each band of time begins.
constexpr std::array time_bands{0, 10, 30, 120, 300};

/// So many half-moves of a game are among its player's openings.
constexpr std::size_t opening_plies = 30;

/// Of some moves that test a player.
struct Marks {
  double sum = 0;
  int moves = 0;

  Marks& operator+=(const Marks& more) {
    sum += more.sum;
    moves += more.moves;
    return *this;
  }
};

struct OwnMisstep : Misstep {
  Verdict verdict = Verdict::inaccuracy;
  double lost = 0;  ///< Of the winning chances.
};

struct OwnGame {
  OwnGame(std::string id, Colour colour, const Digest& digest);

  /// Before that half-move.
  [[nodiscard]] Position position_at(std::size_t ply) const;

  std::string id;
  Colour colour;
  Line line;
  std::string date;
  std::string opponent;
  std::optional<int> half_points;  ///< 2 for a win. None for a game with no result.

  // Only games from the ordinary start have these.
  const Opening* opening = nullptr;
  std::vector<Hash> path;  ///< The start, and the position after each of the opening's moves.
  std::optional<std::size_t> leaves_theory;  ///< The first move out of theory, if it is their own.

  bool is_reviewed = false;
  Marks marks;
  std::array<Marks, phase_names.size()> marks_by_phase;
  std::array<Marks, time_bands.size()> marks_by_time;
  std::vector<OwnMisstep> missteps;
  std::optional<std::size_t> winning_from;  ///< The first own move made in a won position.
};

/// The newest first.
using OwnGames = std::span<const OwnGame* const>;

/// Results, from the player's side.
struct Record {
  int games = 0;  ///< With those that have no result.
  int won = 0;
  int drawn = 0;
  int lost = 0;

  void add(const OwnGame& game);
  [[nodiscard]] int decided() const { return won + drawn + lost; }
  /// The share of the points, from 0 to 1.
  [[nodiscard]] std::optional<double> score() const;
};

}  // namespace parlour::chess
