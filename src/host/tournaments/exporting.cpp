#include "host/tournaments/exporting.hpp"

#include "base/strings.hpp"
#include "host/archive/export.hpp"
#include "host/archive/stored_games.hpp"
#include "tournament/files/spreadsheets.hpp"
#include "tournament/files/trf.hpp"

namespace parlour::tournament {
namespace {

/// Null unless other programs keep its game in files.
const GameKind* kind_with_notation(GameKinds kinds, const Tournament& tournament) {
  const auto kind = std::ranges::find(kinds, tournament.game, &GameKind::name);
  if (kind == kinds.end() || kind->notation == nullptr || tournament.has_heats()) return nullptr;
  return &*kind;
}

/// A game on a wooden board, or one that has been deleted, has no moves.
Scoresheet sheet_for(Context& context, const GameKind& kind, const Board& board) {
  std::optional<StoredTable> stored;
  if (!board.table.empty()) {
    context.store.borrow([&](Store& store) { stored = store.load(board.table); });
  }
  const auto table = table_in(context.kinds, stored);
  if (table && table->state().terms.kind == &kind) return scoresheet_of(table->state());
  return {.setup = trust(kind.open({}))->setup()};
}

/// The tournament's result stands over the table's.
void put_result(const Board& board, Scoresheet& sheet) {
  Result result;
  for (const int seat : {0, 1}) {
    if (board.score_against(seat, 1 - seat) == 2) result.winners.push_back(seat);
    if (board.has_forfeited(seat)) result.reason = "forfeit";
  }
  if (!sheet.result || sheet.result->winners != result.winners) sheet.result = result;
  if (board.has_forfeited(0) && board.has_forfeited(1)) sheet.result.reset();
}

Checked<std::string> games_file(Context& context, const GameKind& kind,
                                const Tournament& tournament) {
  std::string text;
  for (int round = 1; round <= tournament.round_count(); ++round) {
    for (const Board& board : tournament.rounds[round - 1].boards) {
      if (!board.has_begun() || board.is_bye()) continue;
      Scoresheet sheet = sheet_for(context, kind, board);
      sheet.event = tournament.name;
      sheet.round = round;
      sheet.players.clear();
      for (const int number : board.players) {
        const Player& player = tournament.players[number];
        sheet.players.push_back({player.name, player.level.has_value()});
      }
      if (board.is_settled()) put_result(board, sheet);
      const auto written = kind.notation->write(sheet);
      if (!written) return written;
      text += *written;
    }
  }
  if (text.empty()) return refuse(Fault::illegal_action, "tournament.no_games_yet");
  return text;
}

}  // namespace

std::vector<std::string> formats_of(GameKinds kinds, const Tournament& tournament) {
  const GameKind* kind = kind_with_notation(kinds, tournament);
  if (kind == nullptr) return {"csv"};
  return {"csv", std::string(kind->notation->name), "trf"};
}

Checked<std::string> export_tournament(Context& context, const Tournament& tournament,
                                       const std::string& format) {
  const std::vector<std::string> known = formats_of(context.kinds, tournament);
  if (std::ranges::count(known, format) == 0) {
    return refuse(Fault::bad_request, "tournament.no_such_format",
                  {{"format", printable(format)}, {"known", known}});
  }
  if (format == "csv") return standings_csv(tournament);
  if (format == "trf") return write_trf(tournament);
  return games_file(context, *kind_with_notation(context.kinds, tournament), tournament);
}

}  // namespace parlour::tournament
