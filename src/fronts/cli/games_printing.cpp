#include "fronts/cli/games_printing.hpp"

#include <array>
#include <clocale>
#include <ctime>
#include <cwchar>
#include <ostream>

#include "base/strings.hpp"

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

std::string local_day(Moment moment) {
  const std::time_t seconds = epoch_millis(moment) / 1000;
  std::tm day{};
  localtime_r(&seconds, &day);
  std::array<char, 32> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d", &day)};
}

std::string player_name(const Card::Player& player, int seat) {
  constexpr std::size_t longest = 20;
  if (!player.name.empty()) return printable(player.name, longest);
  return say({"shelf.nameless",
              {{"kind", name_of(player.kind)},
               {"side",
                player.side.empty() ? say({"shelf.seat", {{"number", seat + 1}}}) : player.side}}});
}

Words state_of_play(const Card& card, const Cells& names) {
  if (card.winners) {
    Cells winners;
    for (const int seat : *card.winners) winners.push_back(names.at(seat));
    return {"shelf.winners", {{"count", winners.size()}, {"names", winners}}};
  }
  if (card.over) return {"shelf.stopped"};
  if (card.is_imported()) return {"shelf.unfinished"};
  if (!card.seat) return {"shelf.seating"};
  return {"shelf.turn", {{"name", names.at(*card.seat)}}};
}

/// So that a game of Ludo fits on a line.
void gather_computers(const std::vector<Card::Player>& seats, Cells& names) {
  Cells others;
  for (std::size_t seat = 0; seat < names.size(); ++seat) {
    if (!seats[seat].name.empty() || seats[seat].kind != SeatKind::computer)
      others.push_back(names[seat]);
  }
  const std::size_t count = names.size() - others.size();
  if (count < 2) return;
  others.push_back(say({"shelf.computers", {{"count", count}}}));
  names = std::move(others);
}

Cells card_row(const Card& card) {
  Cells row{printable(card.id.substr(0, 8)), local_day(card.latest)};
  if (card.is_damaged()) {
    row.insert(row.end(), {"", "", say({"shelf.damaged"})});
    return row;
  }
  Cells names;
  for (int seat = 0; const Card::Player& player : card.seats)
    names.push_back(player_name(player, seat++));
  std::string state = say(state_of_play(card, names));
  if (card.is_imported()) state = say({"shelf.imported_state", {{"state", state}}});
  gather_computers(card.seats, names);
  row.insert(row.end(), {card.game, say({"shelf.players", {{"names", names}}}), state});
  return row;
}

Cells tally_row(std::string name, std::string game, const Tally& tally) {
  return {std::move(name), std::move(game), std::to_string(tally.played), std::to_string(tally.won),
          std::to_string(tally.drawn)};
}

}  // namespace

void print_cards(std::ostream& out, std::span<const Card> cards) {
  std::vector<Cells> rows{headings({"id", "date", "game", "players", "state"})};
  for (const Card& card : cards) rows.push_back(card_row(card));
  print_columns(out, rows, rows.front().size());
}

void print_scoreboard(std::ostream& out, std::span<const PlayerScore> players) {
  const char* gap = "";
  for (const auto& [title, against] :
       {std::pair("shelf.against_people", &PlayerScore::against_people),
        {"shelf.against_computer", &PlayerScore::against_computer}}) {
    std::vector<Cells> rows{headings({"name", "game", "played", "won", "drawn"})};
    for (const PlayerScore& player : players) {
      std::string name = printable(player.name);
      const Tallies& tallies = player.*against;
      if (tallies.games.size() > 1) {
        rows.push_back(tally_row(std::exchange(name, ""), say({"shelf.all_games"}), tallies.all));
      }
      for (const auto& [game, tally] : tallies.games) {
        rows.push_back(tally_row(std::exchange(name, ""), game, tally));
      }
    }
    if (rows.size() == 1) continue;
    out << std::exchange(gap, "\n") << say({title}) << '\n';
    print_columns(out, rows, 2);
  }
}

}  // namespace parlour
