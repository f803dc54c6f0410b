#include "base/strings.hpp"
#include "games/chess/adapter/terms.hpp"
#include "games/chess/lessons/conditions.hpp"

namespace parlour::chess {
namespace {

using lessons::Attempt;
using lessons::Finding;
using lessons::Miss;

/// Makes a condition of a test of the square that was pointed at.
template <Finding (*test)(const Board&, Square, const Json&)>
Finding pointed(const Attempt& attempt, const Json& wanted) {
  const auto square = read_square(attempt.answer);
  if (!square) return Miss{{"chess.miss.no_square", {{"text", printable(attempt.answer)}}}};
  return test(position_of(attempt.start).board(), *square, wanted);
}

Miss on_square(const std::string& key, Square square, const Json& wanted) {
  const std::string name = name_of(square);
  return {{key,
           {{"square", name},
            {"file", name.substr(0, 1)},
            {"rank", name.substr(1)},
            {"wanted", wanted}}}};
}

/// A square's name, or a file's or a rank's alone.
Finding is_named(const Board& /*board*/, Square square, const Json& wanted) {
  const auto name = wanted.get<std::string>();
  if (name_of(square).find(name) != std::string::npos) return std::nullopt;
  if (name.size() == 2) return on_square("chess.miss.square", square, wanted);
  return on_square(is_file_letter(name[0]) ? "chess.miss.file" : "chess.miss.rank", square, wanted);
}

/// The board that the learner sees may hide the piece.
Finding is_place_of(const Board& board, Square square, const Json& wanted) {
  if (!holds(board.pieces(board.turn), square)) {
    return on_square("chess.miss.not_your_end", square, wanted);
  }
  const std::string_view piece = name_of(board.piece_on(square));
  if (wanted == piece) return std::nullopt;
  Miss miss = on_square("chess.miss.place_of", square, wanted);
  miss.why.params["piece"] = piece;
  return miss;
}

Miss about_piece(const std::string& key, const Board& board, Square square) {
  if (!holds(board.occupied(), square))
    return {{"chess.miss.empty", {{"square", name_of(square)}}}};
  return {{key,
           {{"square", name_of(square)},
            {"piece", name_of(board.piece_on(square))},
            {"own", board.colour_on(square) == board.turn}}}};
}

Bitboard hunters_of(const Board& board, Square square) {
  return board.attackers(opponent(board.turn), square, board.occupied());
}

Finding gives_check(const Board& board, Square square, const Json& /*wanted*/) {
  if (holds(hunters_of(board, board.king(board.turn)), square)) return std::nullopt;
  return about_piece("chess.miss.checker", board, square);
}

Finding is_attacked(const Board& board, Square square, const Json& /*wanted*/) {
  if (holds(board.pieces(board.turn), square) && hunters_of(board, square) != 0)
    return std::nullopt;
  return about_piece("chess.miss.attacked", board, square);
}

/// The choice names how the game stands: the reason that it ended, `check` or `play_on`.
Finding names_standing(const Attempt& attempt, const Json& /*wanted*/) {
  const auto result = attempt.start.result();
  const std::string going_on = position_of(attempt.start).in_check() ? "check" : "play_on";
  if (attempt.answer == (result ? result->reason : going_on)) return std::nullopt;
  return Miss{{"lesson.not_that"}};
}

}  // namespace

std::vector<lessons::Condition> question_conditions() {
  return {{"square", pointed<is_named>},
          {"place_of", pointed<is_place_of>},
          {"checker", pointed<gives_check>},
          {"attacked", pointed<is_attacked>},
          {"standing", names_standing}};
}

}  // namespace parlour::chess
