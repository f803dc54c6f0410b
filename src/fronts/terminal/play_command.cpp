#include "fronts/terminal/play_command.hpp"

#include "fronts/native/place.hpp"
#include "fronts/terminal/access/remote_table.hpp"
#include "fronts/terminal/input_loop.hpp"
#include "fronts/terminal/menu.hpp"
#include "fronts/terminal/opening.hpp"
#include "games/common/actions.hpp"
#include "games/common/commands/output.hpp"

namespace parlour::terminal {
namespace {

/// Long enough to read one sentence of the story.
constexpr int usual_pace_ms = 600;

/// One set for `play` and all its subcommands, so that they may stand before or after the game.
struct SharedFlags {
  std::string data;
  std::string own_name;
  bool ascii = false;
  bool words = false;

  [[nodiscard]] Console console() const { return inspect_console(ascii, words); }
};
using Shared = std::shared_ptr<SharedFlags>;

struct PlayFlags {
  explicit PlayFlags(Shared given) : shared(std::move(given)) {}

  Shared shared;
  std::optional<std::uint64_t> pace;
  NewGame game;
  std::string which;
  std::vector<std::string> seats;
  Joining joining;
};

Exit play_at(GameSet game_set, const CheckedAccess& access, const Console& console,
             const Signals& signals, SessionOptions options) {
  if (!access) return give_up(access.error());
  Session session(game_set, **access, console, options);
  return run_session(session, console, signals);
}

Exit play_new(GameSet game_set, const GameKind& kind, const TerminalGame& game,
              const PlayFlags& flags) {
  const Console console = flags.shared->console();
  auto request = table_request(kind, game, flags.game);
  if (!request) return give_up(request.error());
  (*request)["pace_ms"] = flags.pace.value_or(console.is_typed ? usual_pace_ms : 0);
  const Signals signals;
  return play_at(
      game_set,
      open_local_table(game_set.kinds, flags.shared->data, flags.shared->own_name, *request),
      console, signals, {.warnings = flags.game.coach});
}

Exit play_resumed(GameSet game_set, const PlayFlags& flags) {
  const Console console = flags.shared->console();
  SessionOptions options;
  if (flags.pace) options.pace = Millis(*flags.pace);
  const Signals signals;
  std::vector<std::string> seats = flags.seats;
  if (!flags.shared->own_name.empty()) seats.push_back(flags.shared->own_name);
  return play_at(game_set,
                 resume_local_table(game_set.kinds, flags.shared->data, flags.which, seats),
                 console, signals, options);
}

Exit play_joined(GameSet game_set, const PlayFlags& flags) {
  const Console console = flags.shared->console();
  Joining joining = flags.joining;
  if (joining.name.empty()) joining.name = flags.shared->own_name;
  // Before signals are taken over, so that Ctrl-C ends the wait for a server that is not there.
  const CheckedAccess access = join_remote_table(joining, flags.shared->data);
  const Signals signals;
  return play_at(game_set, access, console, signals, {});
}

Exit play_from_menu(GameSet game_set, const Shared& shared) {
  auto choice = ask_menu(game_set, shared->data, shared->console());
  if (!choice) return Exit::done;
  PlayFlags flags(shared);
  flags.which = choice->saved_id;
  flags.game = std::move(choice->wanted);
  if (choice->game == nullptr) return play_resumed(game_set, flags);
  const GameKind& kind = *find_game(game_set.kinds, choice->game->introduction().name).value();
  return play_new(game_set, kind, *choice->game, flags);
}

Flag pace_flag(PlayFlags& flags) {
  return {"--pace-ms", "Milliseconds that the computer waits before each go", &flags.pace, false,
          std::pair(0, slowest_pace_ms)};
}

Command with_shared_flags(Command command, SharedFlags& flags) {
  command.flags.push_back({"--as",
                           "Who you are in the folder's household; a new name is added to it",
                           &flags.own_name});
  command.flags.push_back({"--ascii", "Draw with plain ASCII characters", &flags.ascii});
  command.flags.push_back(
      {"--words", "No pictures, only words: for a screen reader", &flags.words});
  command.flags.push_back(data_flag(flags.data));
  return command;
}

Command game_command(GameSet game_set, const TerminalGame& game, const Shared& shared) {
  const Introduction about = game.introduction();
  const GameKind& kind = *find_game(game_set.kinds, about.name).value();
  const auto flags = std::make_shared<PlayFlags>(shared);
  NewGame& asked = flags->game;
  asked.level = kind.default_level;
  Command command{std::string(about.name), about.summary, about.example};
  const auto add = [&](Flag flag, bool applies = true) {
    if (applies) command.flags.push_back(std::move(flag));
  };
  add({"--players",
       "In playing order, with commas: names, human, computer, computer:LEVEL, or open for a guest "
       "(default: you against the computer)",
       &asked.players});
  add({"--level", "The computer's level", &asked.level, false, std::pair(1, kind.levels)},
      kind.levels > 1);
  add({"--seat", "Where the first player sits: a colour, or a number from 1", &asked.seat});
  add({.name = "--preset",
       .help = "A set of rules",
       .value = &asked.preset,
       .choices = about.presets});
  add({"--rule", "House rules, each as NAME=VALUE, over the preset or file", &asked.house_rules});
  add({"--rules", "A file of rules, as the browser exports", &asked.rules_file});
  add({"--start", about.start_help, &asked.start});
  add({"--clock", "Minutes each, and seconds a move: 10+5, 10d5 for a delay, or 10+5,3+0",
       &asked.clocks},
      kind.has_clocks);
  add({"--coach", "Be warned before a blunder", &asked.coach}, kind.services.contains("explain"));
  add({"--real-dice", "Roll your own dice, and type what they show", &asked.real_dice},
      about.has_dice);
  add(pace_flag(*flags));
  command.run = [game_set, &kind, &game, flags] { return play_new(game_set, kind, game, *flags); };
  return with_shared_flags(std::move(command), *shared);
}

Command resume_command(GameSet game_set, const Shared& shared) {
  const auto flags = std::make_shared<PlayFlags>(shared);
  Command command{"resume", "Go on with a saved game, also one begun in the browser",
                  "parlour play resume 3fa9"};
  command.flags = {
      {"ID", "The start of its id, or a game's name (default: the latest unfinished game)",
       &flags->which},
      {"--seat", "Play only these seats: names, colours, or numbers from 1", &flags->seats},
      pace_flag(*flags)};
  command.run = [game_set, flags] { return play_resumed(game_set, *flags); };
  return with_shared_flags(std::move(command), *shared);
}

Command join_command(GameSet game_set, const Shared& shared) {
  const auto flags = std::make_shared<PlayFlags>(shared);
  Joining& joining = flags->joining;
  Command command{"join", "Sit down at a server's table, to play against browsers",
                  "parlour play join http://192.168.1.20:8080/join/K7M2QX --name Ann"};
  command.flags = {{"LINK", "The table's link, or the private link to a seat", &joining.link, true},
                   {"--name", "What the others see", &joining.name},
                   {"--seat", "Which open seat: a colour, or a number from 1", &joining.seat},
                   {"--watch", "Take no seat", &joining.watch}};
  command.run = [game_set, flags] { return play_joined(game_set, *flags); };
  return with_shared_flags(std::move(command), *shared);
}

}  // namespace

Command play_command(GameKinds kinds, TerminalGames games) {
  const GameSet game_set{kinds, games};
  const auto shared = std::make_shared<SharedFlags>();
  Command play{"play", "Play in this terminal; with no game named, choose from a menu",
               games.front()->introduction().example};
  for (const TerminalGame* game : games) {
    play.subcommands.push_back(game_command(game_set, *game, shared));
  }
  play.subcommands.push_back(resume_command(game_set, shared));
  play.subcommands.push_back(join_command(game_set, shared));
  play.run = [game_set, shared] { return play_from_menu(game_set, shared); };
  return with_shared_flags(std::move(play), *shared);
}

}  // namespace parlour::terminal
