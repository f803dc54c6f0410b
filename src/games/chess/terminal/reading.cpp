#include <algorithm>

#include "base/strings.hpp"
#include "games/chess/adapter/faults.hpp"
#include "games/chess/adapter/terms.hpp"
#include "games/chess/notation/read_move.hpp"
#include "games/chess/notation/write_move.hpp"
#include "games/chess/rules/moves.hpp"
#include "games/chess/terminal/parts.hpp"

namespace parlour::chess {
namespace {

/// `e2 e4` and `e8 Q` without their spaces, and `NF3` without its capitals.
std::string tidied(std::string_view typed) {
  std::string text;
  for (const std::string_view part : split_on_spaces(typed)) text += part;
  const std::string lower = lower_case(text);
  if (lower == "oo" || lower == "00") return "O-O";
  if (lower == "ooo" || lower == "000") return "O-O-O";
  return parse_move(text) || std::ranges::any_of(text, is_file_letter) ? text : lower;
}

void add_moves_that_fit(const Position& position, const WrittenMove& written,
                        std::vector<Move>& moves) {
  const WrittenMove settled = settle(position, written);
  if (settled.castling) return;
  for (const Move move : legal_moves(position)) {
    if (!move.is_castling() && move.piece() == settled.piece && move.to() == settled.to &&
        holds(settled.origins, move.from()) &&
        (!settled.promotion || move.promotion() == settled.promotion)) {
      moves.push_back(move);
    }
  }
}

std::vector<Move> moves_meant(const Position& position, const std::string& text) {
  std::vector<Move> moves;
  if (lower_case(text) == "castle") {
    for (const Move move : legal_moves(position)) {
      if (move.is_castling()) moves.push_back(move);
    }
  }
  auto written = parse_move(text);
  if (!written) return moves;
  if (written->may_be_bishop && several(written->origins)) {
    if (const auto by_bishop = parse_move('B' + text.substr(1))) {
      add_moves_that_fit(position, *by_bishop, moves);
    }
    written->may_be_bishop = false;
  }
  add_moves_that_fit(position, *written, moves);
  return moves;
}

Choice choice_of(const Position& position, Move move) {
  const std::string san = write_san(position, move);
  const Piece piece = move.promotion().value_or(move.piece());
  Json params = {{"san", san}, {"piece", name_of(piece)}, {"from", name_of(move.from())}};
  params["kind"] = move.promotion() ? "promotion" : "move";
  if (move.is_castling()) params["kind"] = name_of(Castling::of(move).wing());
  return {.action = write_uci(position, move),
          .label = say({"chess.terminal.choice", params}),
          .answers = {lower_case(san), say({"chess.piece", {{"value", name_of(piece)}}}),
                      std::string(1, letter_of(piece, Colour::black)), name_of(move.from())}};
}

}  // namespace

Checked<Reading> read_typed(const Position& position, std::string_view typed) {
  const std::string text = tidied(typed);
  std::vector<Move> moves = moves_meant(position, text);
  if (moves.size() == 1) return write_uci(position, moves.front());
  if (moves.empty()) {
    const auto move = lower_case(text) == "castle" ? read_typed_move(position, "O-O")
                      : parse_move(text)           ? read_typed_move(position, text)
                                                   : read_typed_move(position, typed);
    return move.map([&](Move found) -> Reading { return write_uci(position, found); });
  }
  // The queen comes first.
  std::ranges::sort(moves, std::greater(), [](Move move) {
    return std::pair(-static_cast<int>(index_of(move.from())), move.promotion());
  });
  const bool promotes = std::ranges::all_of(
      moves, [&](Move move) { return move.promotion() && move.from() == moves.front().from(); });
  MoveQuestion question{say({promotes ? "chess.screen.promote" : "chess.terminal.which"})};
  for (const Move move : moves) question.choices.push_back(choice_of(position, move));
  return question;
}

}  // namespace parlour::chess
