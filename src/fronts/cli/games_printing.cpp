#include "fronts/cli/games_printing.hpp"

#include <array>
#include <clocale>
#include <ctime>
#include <cwchar>
#include <ostream>

#include "base/strings.hpp"
#include "games/common/actions.hpp"
#include "table/results.hpp"

namespace parlour {
namespace {

using Cells = std::vector<std::string>;

/// In a terminal's columns, of which a Chinese character takes two and an accent none.
std::size_t columns_of(const std::string& text) {
  static const locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  const locale_t before = uselocale(unicode);
  std::wstring wide(text.size(), L' ');
  const std::size_t count = std::mbstowcs(wide.data(), text.c_str(), wide.size());
  const int width = count > wide.size() ? -1 : wcswidth(wide.data(), count);
  uselocale(before);
  return width < 0 ? text.size() : width;
}

/// The columns from `first_number` on are set to the right.
void print_columns(std::ostream& out, const std::vector<Cells>& rows, std::size_t first_number) {
  std::vector<std::size_t> widths(rows.front().size());
  for (const Cells& row : rows) {
    for (std::size_t at = 0; at < row.size(); ++at) {
      widths[at] = std::max(widths[at], columns_of(row[at]));
    }
  }
  for (const Cells& row : rows) {
    std::string line;
    for (std::size_t at = 0; at < row.size(); ++at) {
      const std::string gap(widths[at] - columns_of(row[at]), ' ');
      line += (at < first_number ? row[at] + gap : gap + row[at]) + "  ";
    }
    out << line.substr(0, line.find_last_not_of(' ') + 1) << '\n';
  }
}

Cells headings(std::initializer_list<const char*> names) {
  Cells cells;
  for (const char* name : names) cells.push_back(say({"shelf.heading", {{"value", name}}}));
  return cells;
}

std::string local_day(std::int64_t epoch_millis) {
  const std::time_t seconds = epoch_millis / 1000;
  std::tm day{};
  localtime_r(&seconds, &day);
  std::array<char, 32> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d", &day)};
}

std::string sitter_name(const Json& seat) {
  constexpr std::size_t longest = 20;
  const std::string name = seat.at("name");
  if (!name.empty()) return printable(name, longest);
  const Json& side = seat.at("side");
  return say({"shelf.nameless",
              {{"kind", seat.at("kind")},
               {"side", side.is_number() ? say({"shelf.seat", {{"number", side.get<int>() + 1}}})
                                         : side_name(side)}}});
}

Words state_of_play(const Json& card, const Cells& names) {
  const Json& result = card.at("result");
  if (is_decided(result)) {
    Cells winners;
    for (const std::size_t seat : result.at("seats")) winners.push_back(names.at(seat));
    return {"shelf.winners", {{"count", winners.size()}, {"names", winners}}};
  }
  if (!result.is_null()) return {"shelf.stopped"};
  if (card.at("imported")) return {"shelf.unfinished"};
  if (card.at("seat").is_null()) return {"shelf.seating"};
  return {"shelf.turn", {{"name", names.at(card.at("seat"))}}};
}

/// So that a game of Ludo fits on a line.
void gather_computers(const Json& seats, Cells& names) {
  Cells others;
  for (std::size_t seat = 0; seat < names.size(); ++seat) {
    const bool has_name = !seats[seat].at("name").get<std::string>().empty();
    if (has_name || seats[seat].at("kind") != "computer") others.push_back(names[seat]);
  }
  const std::size_t count = names.size() - others.size();
  if (count < 2) return;
  others.push_back(say({"shelf.computers", {{"count", count}}}));
  names = std::move(others);
}

Cells card_row(const Json& card) {
  Cells row{card.at("id").get<std::string>().substr(0, 8), local_day(card.at("latest"))};
  if (!card.contains("seats")) {
    row.insert(row.end(), {"", "", say({"shelf.damaged"})});
    return row;
  }
  Cells names;
  for (const Json& seat : card.at("seats")) names.push_back(sitter_name(seat));
  std::string state = say(state_of_play(card, names));
  if (card.at("imported")) state = say({"shelf.imported_state", {{"state", state}}});
  gather_computers(card.at("seats"), names);
  row.insert(row.end(), {card.at("game"), say({"shelf.players", {{"names", names}}}), state});
  return row;
}

Cells tally_row(std::string name, std::string game, const Json& tally) {
  return {std::move(name), std::move(game), tally.at("played").dump(), tally.at("won").dump(),
          tally.at("drawn").dump()};
}

}  // namespace

void print_cards(std::ostream& out, std::span<const Json> cards) {
  std::vector<Cells> rows{headings({"id", "date", "game", "players", "state"})};
  for (const Json& card : cards) rows.push_back(card_row(card));
  print_columns(out, rows, rows.front().size());
}

void print_scoreboard(std::ostream& out, const Json& totals) {
  const char* gap = "";
  for (const std::string against : {"against_people", "against_computer"}) {
    std::vector<Cells> rows{headings({"name", "game", "played", "won", "drawn"})};
    for (const Json& player : totals.at("players")) {
      std::string name = printable(player.at("name").get<std::string>());
      const Json& games = player.at(against).at("games");
      if (games.size() > 1) {
        rows.push_back(
            tally_row(std::exchange(name, ""), say({"shelf.all_games"}), player.at(against)));
      }
      for (const auto& game : games.items()) {
        rows.push_back(tally_row(std::exchange(name, ""), game.key(), game.value()));
      }
    }
    if (rows.size() == 1) continue;
    out << std::exchange(gap, "\n") << say({"shelf." + against}) << '\n';
    print_columns(out, rows, 2);
  }
}

}  // namespace parlour
