#include "fronts/terminal/menu.hpp"

#include <unistd.h>

#include <iostream>

#include "base/strings.hpp"
#include "fronts/native/place.hpp"
#include "fronts/terminal/screen/keyboard.hpp"
#include "games/common/actions.hpp"
#include "host/archive/card.hpp"

namespace parlour::terminal {
namespace {

/// A byte at a time, since what follows the line is the game's.
std::optional<std::string> read_answer() {
  std::string line;
  char byte = 0;
  while (::read(STDIN_FILENO, &byte, 1) == 1) {
    if (byte == '\n') return line;
    if (line.size() <= longest_line) line += byte;
  }
  return line.empty() ? std::nullopt : std::optional(line);
}

/// The index of the label that is picked by its number or its first letters. Enter picks `usual`.
std::optional<int> pick(const Look& look, const Words& question,
                        const std::vector<std::string>& labels, int usual = 0) {
  const int count = static_cast<int>(labels.size());
  std::cout << '\n' << look.fit(say(question)) << '\n';
  for (int number = 1; number <= count; ++number) {
    std::cout << (number < 10 ? "   " : "  ") << number << ") " << look.fit(labels[number - 1])
              << '\n';
  }
  for (;;) {
    std::cout << look.fit(say({"terminal.menu.answer", {{"count", count}, {"usual", usual + 1}}}))
              << "\n> " << std::flush;
    const auto line = read_answer();
    const std::string answer = lower_case(trimmed(line.value_or("quit")));
    if (answer == "quit" || answer == "q" || answer == "exit") return std::nullopt;
    if (answer.empty()) return usual;
    if (const auto number = parse_int(answer); number >= 1 && number <= count) return *number - 1;
    const auto is_meant = [&](const auto& label) { return lower_case(label).starts_with(answer); };
    if (std::ranges::count_if(labels, is_meant) == 1) {
      return static_cast<int>(std::ranges::find_if(labels, is_meant) - labels.begin());
    }
  }
}

/// A folder that cannot be read has none. Whatever is then chosen says what is wrong with it.
std::vector<Card> unfinished_games(GameKinds kinds, const std::string& data) try {
  constexpr int most_offered = 3;
  std::vector<Card> cards;
  const auto store = Place{data}.read(kinds);
  for (const Listed& listed : store->list({.standing = Standing::in_play, .count = most_offered})) {
    if (Card card = card_of(listed); !card.is_damaged()) cards.push_back(std::move(card));
  }
  return cards;
} catch (const StoreError&) {
  return {};
}

std::string saved_label(const Card& card, TerminalGames games) {
  const TerminalGame& game = game_named(games, card.game);
  Json names = Json::array();
  for (const Card::Player& seat : card.seats) {
    const Json side = seat.side.empty() ? Json(names.size()) : Json(seat.side);
    names.push_back(seat.name.empty() ? game.side_name(side) : printable(seat.name));
  }
  return say({"terminal.menu.saved", {{"game", say(game.introduction().title)}, {"names", names}}});
}

bool ask_level(const Look& look, const GameKind& kind, const TerminalGame& game, NewGame& wanted) {
  std::vector<std::string> labels;
  for (int level = 1; level <= kind.levels; ++level) labels.push_back(game.level_name(level));
  const auto level = pick(look, {"terminal.menu.level"}, labels, kind.default_level - 1);
  wanted.level = level.value_or(0) + 1;
  return level.has_value();
}

/// One person plays the computer, and several play each other.
bool ask_players(const Look& look, const GameKind& kind, const TerminalGame& game,
                 NewGame& wanted) {
  std::vector<std::string> labels;
  for (int count = 1; count <= kind.most_seats; ++count) {
    labels.push_back(say({"terminal.menu.people", {{"count", count}}}));
  }
  const auto others = pick(look, {"terminal.menu.who"}, labels);
  if (!others) return false;
  if (*others > 0) wanted.players.assign(*others + 1, "human");
  return *others > 0 || kind.levels == 1 || ask_level(look, kind, game, wanted);
}

}  // namespace

std::optional<MenuChoice> ask_menu(GameSet game_set, const std::string& data,
                                   const Console& console) {
  const std::vector<Card> saved = unfinished_games(game_set.kinds, data);
  std::vector<std::string> labels;
  for (const TerminalGame* game : game_set.games) labels.push_back(say(game->introduction().title));
  for (const Card& card : saved) labels.push_back(saved_label(card, game_set.games));
  const int new_games = static_cast<int>(game_set.games.size());
  const auto picked =
      pick(console.look, {"terminal.menu.game"}, labels, saved.empty() ? 0 : new_games);
  if (!picked) return std::nullopt;
  if (*picked >= new_games) return MenuChoice{saved[*picked - new_games].id};
  MenuChoice choice{.game = game_set.games[*picked]};
  const GameKind& kind = *find_game(game_set.kinds, choice.game->introduction().name).value();
  if (!ask_players(console.look, kind, *choice.game, choice.wanted)) return std::nullopt;
  return choice;
}

}  // namespace parlour::terminal
