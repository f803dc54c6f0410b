// The puzzles that ship with the program, and the form that they are kept in.
#pragma once

#include <string>

#include "games/chess/coach/coach.hpp"

namespace parlour::chess {

inline constexpr std::array puzzle_themes{
    Motif::hanging_piece,  Motif::mate_in_1,         Motif::fork,          Motif::pin,
    Motif::skewer,         Motif::discovered_attack, Motif::trapped_piece, Motif::promotion,
    Motif::back_rank_mate, Motif::mate_in_2,         Motif::mate_in_3};

constexpr int puzzle_difficulties = 3;

struct Puzzle {
  std::string id;
  Position before;  ///< Before the opponent's move that sets the puzzle.
  Move last = Move::null();
  std::vector<Move> solution;  ///< The solver's moves, with the replies between them.
  std::vector<Motif> themes;   ///< Among `puzzle_themes`.

  /// With the solver to move.
  [[nodiscard]] Situation situation() const;
  /// What there is to see: one for each move to find, one more if it neither checks, takes nor
  /// promotes, and one for a sacrifice.
  [[nodiscard]] int hurdles() const;
  /// From 1, the easiest.
  [[nodiscard]] int difficulty() const;
  [[nodiscard]] int solver_moves() const { return static_cast<int>(solution.size() + 1) / 2; }
  [[nodiscard]] bool ends_in_mate() const;
};

/// The solution, and a little of what follows it, which shows that the winnings are kept.
[[nodiscard]] EngineLine played_out(const Puzzle& puzzle, Engine& engine);

/// Why the first move is right, told from the solution and not from some other line.
[[nodiscard]] Explanation explain_solution(const Puzzle& puzzle);

/// The easiest first.
[[nodiscard]] std::span<const Puzzle> puzzles();

/// From the position before the opponent's move, and that move followed by the solution.
[[nodiscard]] std::optional<Puzzle> puzzle_from_text(std::string_view fen, std::string_view moves);

/// Throws `std::runtime_error` for a text that `write_puzzles` did not make.
[[nodiscard]] std::vector<Puzzle> read_puzzles(std::string_view text);
[[nodiscard]] std::string write_puzzles(std::span<const Puzzle> collection);

}  // namespace parlour::chess
