// What a move does, or what is wrong with it, from lines that the engine has already found.
#pragma once

#include "games/chess/coach/chances.hpp"
#include "games/chess/coach/motifs.hpp"
#include "games/chess/coach/remark.hpp"
#include "games/chess/engine/engine.hpp"
#include "games/chess/openings/openings.hpp"

namespace parlour::chess {

/// Two lines from one position, both scored for the side to move there.
struct Comparison {
  EngineLine best;
  EngineLine played;  ///< Begins with the move to explain.
  /// The move before, if known, and what it took: taking back is not winning a piece.
  Move previous = Move::null();
  std::optional<Piece> previous_victim;
  bool repeats = false;  ///< The move brings a position about for the third time.
  Theory theory = Theory::none;
};

/// The reason for a fault, in a form that can be counted.
struct FaultCause {
  std::string_view idea;       ///< A choice in `chess.coach.idea`, or empty if there is no reason.
  bool is_missed = false;      ///< The mover could have played it. Otherwise the move allows it.
  std::optional<Piece> piece;  ///< The chief one that it wins.
};

struct Explanation {
  Verdict verdict = Verdict::good;
  /// A blunder, or material given away however won or lost the game is.
  bool think_again = false;
  Score score = 0;       ///< The mover's, after the move.
  Score best_score = 0;  ///< The mover's, after the best move.
  /// Never empty, and never names the better move. Its marks are for the board after the move.
  Remark reason;
  std::vector<Move> line;  ///< The move and what follows, as far as the reason needs.
  /// Empty unless the move is at fault. Its marks are for the board before the move.
  Remark better;
  std::vector<Move> better_line;
  std::vector<Motif> motifs;  ///< Of the move.
  std::vector<Motif> allows;  ///< Of the reply, if the move is at fault.
  FaultCause cause;
};

/// It makes no search, and takes some microseconds.
[[nodiscard]] Explanation explain(const Position& position, const Comparison& lines,
                                  Voice voice = Voice::player);

}  // namespace parlour::chess
