// `parlour games`: the whole store, with no need of tokens.
#include <unistd.h>

#include <iostream>

#include "base/strings.hpp"
#include "fronts/cli/commands.hpp"
#include "fronts/cli/games_printing.hpp"
#include "fronts/cli/games_writing.hpp"
#include "fronts/native/place.hpp"
#include "games/common/actions.hpp"
#include "games/common/commands/input.hpp"
#include "games/common/commands/output.hpp"
#include "host/archive/export.hpp"
#include "host/archive/scoreboard.hpp"

namespace parlour {
namespace {

constexpr std::size_t longest_game_file = 512 << 20;
constexpr int usual_count = 20;

struct GamesFlags {
  GameKinds kinds;
  Place place;
  bool json = false;
  std::string game;
  std::string name;
  std::string standing;
  int count = usual_count;
  std::vector<std::string> ids;
  bool all = false;
  std::string format{record_format_name};
  std::string file;
  bool yes = false;
  bool all_imported = false;

  [[nodiscard]] bool filters() const { return !(game + name + standing).empty(); }

  [[nodiscard]] Selection selection() const {
    Selection selection;
    selection.game = game;
    selection.name = name_key(name);
    selection.count = count;
    const auto* named = std::ranges::find(standing_names, standing);
    if (named != standing_names.end()) {
      selection.standing = static_cast<Standing>(named - standing_names.begin());
    }
    return selection;
  }
};

void remark(const Words& words) {
  std::cerr << say(words) << '\n';
}

void say_none(const GamesFlags& flags) {
  remark({flags.filters() ? "shelf.none_match" : "shelf.none", {{"folder", flags.place.name()}}});
}

Exit list_games(const GamesFlags& flags) {
  const auto store = flags.place.read(flags.kinds);
  Selection selection = flags.selection();
  std::vector<Json> cards;
  const auto take = [&](const Listed& listed) { cards.push_back(card_of(listed)); };
  if (flags.all) {
    for_each_listed(*store, selection, take);
  } else {
    ++selection.count;  // To learn whether there are more.
    std::ranges::for_each(store->list(selection), take);
  }
  const bool more = !flags.all && std::ssize(cards) > flags.count;
  if (more) cards.pop_back();
  if (flags.json) {
    std::ranges::for_each(cards, print_json);
  } else if (cards.empty()) {
    say_none(flags);
  } else {
    print_cards(std::cout, cards);
  }
  if (more) remark({"shelf.more", {{"count", flags.count}}});
  return Exit::done;
}

/// The games that ids name, or with `--all` those that the filters leave.
Checked<std::vector<Json>> chosen_cards(StoreReader& store, const GamesFlags& flags) {
  std::vector<Json> cards;
  if (flags.all) {
    for_each_listed(store, flags.selection(),
                    [&](const Listed& one) { cards.push_back(card_of(one)); });
  }
  std::set<std::string> seen;
  for (const std::string& prefix : flags.ids) {
    const auto id = find_table(store, prefix);
    if (!id) return pass_on(id);
    const auto listed = store.look_up(*id);
    if (listed && seen.insert(*id).second) cards.push_back(card_of(*listed));
  }
  return cards;
}

bool names_its_games(const GamesFlags& flags) {
  const bool sound = flags.all ? flags.ids.empty() : !flags.ids.empty() && !flags.filters();
  if (!sound) complain(say({"shelf.ids_or_all"}));
  return sound;
}

Exit export_games(const GamesFlags& flags) {
  if (!names_its_games(flags)) return Exit::bad_usage;
  const auto store = flags.place.read(flags.kinds);
  const auto cards = chosen_cards(*store, flags);
  if (!cards) return give_up(cards.error());
  if (cards->empty()) say_none(flags);
  Exit status = Exit::done;
  int left_out = 0;
  for (const Json& card : *cards) {
    const auto kind = find_game(flags.kinds, card.value("game", Json()));
    if (flags.all && kind && !has_format(**kind, flags.format)) {
      ++left_out;
      continue;
    }
    const std::string id = card.at("id");
    const auto text = table_in(flags.kinds, store->load(id)).and_then([&](const Table& table) {
      return export_game(table.state(), flags.format);
    });
    if (text) {
      if (!(std::cout << *text)) break;
    } else {
      complain(say(
          {"shelf.about_game", {{"id", id.substr(0, 8)}, {"cause", say(text.error().reason)}}}));
      status = Exit::bad_input;
    }
  }
  if (left_out > 0) remark({"shelf.not_exported", {{"count", left_out}, {"format", flags.format}}});
  return status;
}

Exit import_games(const GamesFlags& flags) {
  const auto bytes = read_input(flags.file, longest_game_file);
  if (!bytes) return give_up(bytes.error(), flags.json);
  ShelfWriter writer(flags.kinds, flags.place);
  std::map<std::string, int> counts{
      {"imported", 0}, {"updated", 0}, {"already_here", 0}, {"bad", 0}};
  int unfinished = 0;
  ProgressBar progress(say({"shelf.importing"}), flags.json ? 0 : std::ranges::count(*bytes, '\n'));
  const auto report = [&](Json line) {
    line.erase("token");
    const std::string status = line.value("status", "bad");
    ++counts[status];
    if (status == "imported" && !line.at("finished")) ++unfinished;
    if (flags.json) print_json(line);
    const bool has_line = line.at("line").is_number();
    if (has_line) progress.show(line.at("line"));
    for (Json& warning : line.value("warnings", Json::array())) {
      warning.update({{"number", line.at("number")}, {"cause", warning.at("message")}});
      progress.wipe();
      complain(say({"shelf.bad_game_at_line", warning}));
    }
    if (status != "bad") return;
    line["cause"] = line.at("error").at("message");
    progress.wipe();
    complain(say({has_line ? "shelf.bad_game_at_line" : "shelf.bad_game", line}));
  };
  const auto now = std::chrono::floor<Millis>(std::chrono::system_clock::now());
  const auto read =
      import_file(flags.kinds, *bytes, now, std::bind_front(&ShelfWriter::shelve, &writer), report);
  progress.wipe();
  if (!read) return give_up(read.error(), flags.json);
  for (const char* status : {"imported", "updated", "already_here", "bad"}) {
    if (flags.json || counts[status] == 0) continue;
    std::cout << say({std::string("shelf.count.") + status, {{"count", counts[status]}}}) << '\n';
  }
  if (unfinished > 0) remark({"shelf.count.unfinished", {{"count", unfinished}}});
  return counts["bad"] > 0 ? Exit::bad_input : Exit::done;
}

bool agrees_to_delete(std::span<const Json> cards) {
  print_cards(std::cerr, cards.first(std::min<std::size_t>(cards.size(), usual_count)));
  std::cerr << say({"shelf.delete_question", {{"count", cards.size()}}}) << ' ' << std::flush;
  std::string answer;
  std::getline(std::cin, answer);
  answer = lower_case(trimmed(answer));
  return answer == "y" || answer == "yes";
}

Exit delete_games(const GamesFlags& flags) {
  if (!names_its_games(flags)) return Exit::bad_usage;
  const auto cards = chosen_cards(*flags.place.read(flags.kinds), flags);
  if (!cards) return give_up(cards.error(), flags.json);
  if (cards->empty()) {
    say_none(flags);
    return Exit::done;
  }
  if (!flags.yes && isatty(STDIN_FILENO) == 0) {
    complain(say({"shelf.needs_yes"}));
    return Exit::bad_usage;
  }
  if (!flags.yes && !agrees_to_delete(*cards)) {
    remark({"shelf.count.deleted", {{"count", 0}}});
    return Exit::bad_input;
  }
  ShelfWriter writer(flags.kinds, flags.place);
  for (const Json& card : *cards) {
    if (const auto erased = writer.erase(card.at("id")); !erased) {
      return give_up(erased.error(), flags.json);
    }
    if (flags.json) print_json({{"ok", true}, {"id", card.at("id")}});
  }
  if (!flags.json) std::cout << say({"shelf.count.deleted", {{"count", cards->size()}}}) << '\n';
  return Exit::done;
}

Exit show_scoreboard(const GamesFlags& flags) {
  Scoreboard scoreboard;
  for_each_listed(*flags.place.read(flags.kinds), {},
                  [&](const Listed& listed) { scoreboard.add(card_of(listed)); });
  const Json totals = scoreboard.totals({flags.game, flags.name, flags.all_imported});
  if (flags.json) {
    for (const Json& player : totals.at("players")) print_json(player);
  } else {
    print_scoreboard(std::cout, totals);
  }
  if (totals.at("players").empty()) remark({"shelf.no_scores"});
  if (totals.at("left_out") != 0) remark({"shelf.left_out", {{"count", totals.at("left_out")}}});
  return Exit::done;
}

Command games_subcommand(const std::shared_ptr<GamesFlags>& flags, Command command,
                         Exit (*run)(const GamesFlags&)) {
  command.flags = flags->place.with_flags(std::move(command.flags));
  command.run = [flags, run] {
    try {
      return run(*flags);
    } catch (const StoreError& error) {
      return give_up(flags->place.advice(error), flags->json);
    }
  };
  return command;
}

}  // namespace

Command games_command(GameKinds kinds) {
  const auto flags = std::make_shared<GamesFlags>();
  flags->kinds = kinds;
  Flag game{"--game", "Only this game", &flags->game};
  for (const GameKind& kind : kinds) game.choices.emplace_back(kind.name);
  const Flag name{"--name", "Only this player's, in any letter case", &flags->name};
  Flag standing{"--standing", "Only those in play, finished or imported", &flags->standing};
  standing.choices.assign(standing_names.begin(), standing_names.end());
  const Flag ids{"ID", "Games' ids, or how they begin", &flags->ids};
  const Flag all{"--all", "All games, or all that the filters leave", &flags->all};
  const Flag json{"--json", "Print each result as JSON", &flags->json};
  const Flag count{"--count", "How many of the latest", &flags->count, false,
                   std::pair(1, 1'000'000)};
  Flag format{"--to", "A record holds everything, for any game", &flags->format};
  format.choices = export_formats(kinds);
  const Flag file{"FILE", "Records or PGN, or - for standard input", &flags->file, true};
  const Flag yes{"--yes", "Do not ask", &flags->yes};
  const Flag imported{"--all-imported", "Count imported games of people who never played here",
                      &flags->all_imported};
  const auto add = std::bind_front(games_subcommand, flags);
  return {.name = "games",
          .summary = "List, export, import and delete saved games, and show the scoreboard",
          .example = "parlour games list",
          .subcommands = {
              add(Command{"list",
                          "List saved games, the latest first",
                          "parlour games list --game chess --name Ann",
                          {game, name, standing, count, all, json}},
                  list_games),
              add(Command{"export",
                          "Write games to standard output",
                          "parlour games export --all --to pgn > games.pgn",
                          {ids, all, game, name, standing, format}},
                  export_games),
              add(Command{"import",
                          "Check the games in a file, and keep those that are sound and new",
                          "parlour games import games.pgn",
                          {file, json}},
                  import_games),
              add(Command{"delete",
                          "Delete games for good",
                          "parlour games delete 3fa85f64",
                          {ids, all, game, name, standing, yes, json}},
                  delete_games),
              add(Command{"scoreboard",
                          "Show who has played, won and drawn how many games",
                          "parlour games scoreboard --game ludo",
                          {game, name, imported, json}},
                  show_scoreboard)}};
}

}  // namespace parlour
