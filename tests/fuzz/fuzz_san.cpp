// The first line may be a FEN, and every other line is a move. The reader finds moves without the
// generator, so each checks the other.
#include "games/chess/notation/fen.hpp"
#include "games/chess/notation/illegal.hpp"
#include "games/chess/notation/read_move.hpp"
#include "games/chess/notation/write_move.hpp"
#include "games/chess/pgn/plain_move.hpp"
#include "games/chess/rules/moves.hpp"
#include "require.hpp"

namespace {

using namespace parlour::chess;
using parlour::fuzzing::require;

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(text.size(), line.size() + 1));
  return line;
}

void require_every_move_reads_back(const Position& position) {
  for (const Move move : legal_moves(position)) {
    for (const std::string& text : {write_san(position, move), write_uci(position, move)}) {
      const FoundMove found = read_move(position, text);
      require(found && found.move == move, "a written move reads back the same");
    }
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::string_view text = parlour::fuzzing::as_text(data, size);
  const auto start =
      read_fen(take_line(text), {.chess960 = size % 2 == 0, .en_passant = size % 7 != 0});
  Position position = start.index() == 0 ? std::get<Position>(start) : Position();
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    const FoundMove found = read_move(position, line);
    const auto plain = pgn::read_plain_move(position.board(), std::string(line) + "        ");
    require(plain.size == 0 || plain.move == read_move(position, line.substr(0, plain.size)).move,
            "the short cut agrees");
    if (found) {
      require(is_legal(position, found.move), "a move that is read is legal");
      position.play_unchecked(found.move);
    } else if (const auto written = parse_move(line)) {
      const bool in_doubt = why_illegal(position, *written).cause == Cause::ambiguous;
      require(in_doubt || found.fault != MoveFault::ambiguous, "a doubt is explained as one");
    }
  }
  require_every_move_reads_back(position);
  return 0;
}
