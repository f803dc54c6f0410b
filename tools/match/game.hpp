// One game between two contestants, with its clocks and its referee.
#pragma once

#include "games/chess/pgn/symbols.hpp"
#include "match/contestant.hpp"

namespace parlour::chess::match {

/// Ends a game early when both players' scores agree. A player that gives none never agrees.
struct Adjudication {
  static constexpr int resign_plies = 8;
  static constexpr int draw_plies = 20;
  static constexpr int earliest_draw_move = 40;

  std::optional<Score> resign;  ///< One side is at least this far ahead for `resign_plies`.
  std::optional<Score> draw;    ///< Neither is further ahead than this for `draw_plies`.
};

struct Side {
  Contestant* contestant;
  std::optional<Clock> clock;
  std::uint64_t seed = 0;
};

struct PlayedMove {
  Reply reply;
  Millis taken{};
};

struct PlayedGame {
  enum class End : std::uint8_t { by_the_laws, adjudicated, forfeited };

  Position start;
  std::vector<PlayedMove> moves;
  pgn::Outcome outcome = pgn::Outcome::unknown;  ///< Unknown only if the game was stopped.
  End end = End::by_the_laws;
  std::string reason;
  Colour offender = Colour::white;  ///< These two are for a forfeit.
  Offence offence = Offence::time;
};

/// `sides` is White, then Black.
[[nodiscard]] PlayedGame play_game(const Position& start, const std::array<Side, 2>& sides,
                                   const Adjudication& adjudication = {},
                                   const std::stop_token& stop = {});

}  // namespace parlour::chess::match
