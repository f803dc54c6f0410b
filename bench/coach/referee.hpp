// Stockfish's opinion of moves. It shares no code with the coach.
#pragma once

#include <fstream>
#include <map>
#include <memory>

#include "match/contestant.hpp"

namespace parlour::chess {

enum class MoveKind : std::uint8_t {
  /// The best reply takes a piece at once. When the captures are over the mover is two points worse
  /// off than before, and than after the best move, and the score is a pawn and a half lower.
  loses_piece,
  sound,  ///< The score is under half a pawn lower.
  other,
};

class Referee {
 public:
  /// Answers are kept in the file `cache`, unless that is empty.
  Referee(std::uint64_t nodes, const std::string& cache);

  /// For the side to move.
  Score score_of(const Position& position) { return ask(position).score.value(); }
  MoveKind kind_of(const Position& position, Move move);

 private:
  match::Reply ask(const Position& position);
  int points_lost(const Position& position, Move move);

  std::uint64_t nodes_;
  std::unique_ptr<match::Contestant> stockfish_;
  std::map<std::string, std::string> known_;  ///< By nodes and FEN: the move and the score.
  std::ofstream cache_;
};

}  // namespace parlour::chess
