// Any bytes are games and faults. They are the same however they arrive, and what is written
// reads back the same.
#include <algorithm>

#include "base/platform_text.hpp"
#include "games/chess/pgn/comment.hpp"
#include "games/chess/pgn/reader.hpp"
#include "games/chess/pgn/writer.hpp"
#include "games/chess/rules/moves.hpp"
#include "require.hpp"

namespace {

using namespace parlour;
using namespace parlour::chess;
using fuzzing::require;

std::vector<pgn::Entry> read_in_pieces(std::string_view text, std::size_t piece,
                                       std::size_t limit) {
  std::vector<pgn::Entry> entries;
  pgn::Reader reader(pgn::Detail::moves, {}, limit);
  for (bool more = true; more; text.remove_prefix(std::min(piece, text.size()))) {
    more = !text.empty();
    reader.feed(text.substr(0, piece));
    if (!more) reader.finish();
    while (const pgn::Entry* entry = reader.next()) entries.push_back(*entry);
  }
  return entries;
}

bool alike(const pgn::Entry& a, const pgn::Entry& b) {
  if (a.place != b.place || a.size != b.size || a.warnings.size() != b.warnings.size())
    return false;
  if (a.fault || b.fault)
    return a.fault && b.fault && a.fault->kind == b.fault->kind && a.fault->line == b.fault->line;
  return a.game.nodes == b.game.nodes && a.game.outcome == b.game.outcome;
}

void require_legal_moves(const pgn::Game& game) {
  std::vector<Position> positions{game.start};
  for (const auto& [parent, move] : std::span(game.nodes).subspan(1)) {
    const Position from = positions.at(parent);
    require(move.is_null() ? !from.in_check() : is_legal(from, move), "every move is legal");
    positions.push_back(from.after(move));
  }
}

void require_round_trip(const pgn::Game& game) {
  const std::string written = pgn::write_game(game);
  require(to_utf8(written) == written, "the export is UTF-8");
  require(std::ranges::none_of(written,
                               [](char c) { return pgn::is_space(c) && c != ' ' && c != '\n'; }),
          "the export has no control characters");
  const auto again = pgn::read_games(written);
  require(again.size() == 1 && !again[0].fault && again[0].warnings.empty(),
          "the export is one sound game");
  require(again[0].game.main_line() == game.main_line() &&
              again[0].game.nodes.size() == game.nodes.size(),
          "the export has the same moves");
  require(pgn::write_game(again[0].game) == written, "the export reads back the same");
  for (const auto& [node, notes] : game.notes) {
    const pgn::Comment comment = pgn::read_comment(notes.comment);
    const pgn::Comment reread = pgn::read_comment(pgn::write_comment(comment));
    require(!comment.evaluation || reread.evaluation == comment.evaluation,
            "an evaluation reads back the same");
    require(!comment.clock || reread.clock == comment.clock, "a clock reads back the same");
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text = to_utf8(fuzzing::as_text(data, size));
  const auto entries = pgn::read_games(text);
  const std::size_t piece = 1 + size % 97;
  require(std::ranges::equal(entries, read_in_pieces(text, piece, pgn::most_game_bytes), alike),
          "the games do not depend on the pieces");
  constexpr std::size_t small_limit = 100;
  require(std::ranges::equal(read_in_pieces(text, text.size() + 1, small_limit),
                             read_in_pieces(text, piece, small_limit), alike),
          "nor do they when some are too long");
  for (const pgn::Entry& entry : entries) {
    if (entry.fault) continue;
    require_legal_moves(entry.game);
    require_round_trip(entry.game);
  }
  return 0;
}
