#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <iostream>
#include <memory>
#include <random>

#include "base/strings.hpp"
#include "games/common/commands/input.hpp"
#include "games/common/commands/output.hpp"
#include "games/ludo/adapter/opening.hpp"
#include "games/ludo/adapter/rules_json.hpp"
#include "games/ludo/commands/commands.hpp"
#include "games/ludo/players/simulation.hpp"

namespace parlour::ludo {
namespace {

struct SimulateFlags {
  std::vector<std::string> players;
  int games = 0;
  std::string preset;
  std::string rules_file;
  std::optional<std::uint64_t> arms;
  std::optional<std::uint64_t> seed;
  int budget = usual_budget;
  int threads = 1;
  bool json = false;
};

Checked<Rules> rules_from(const SimulateFlags& flags) {
  if (flags.rules_file.empty()) {
    return read_rules(flags.preset.empty() ? Json() : Json{{"preset", flags.preset}});
  }
  return read_input(flags.rules_file, most_rules_file_bytes).and_then(read_rules_file);
}

Checked<Simulation> simulation_of(const SimulateFlags& flags, const Rules& rules) {
  const Setup table{.seats = static_cast<int>(flags.players.size())};
  if (const auto opening = read_opening(Rulebook(rules), table); !opening) return pass_on(opening);
  Simulation simulation{.rules = rules,
                        .seed = flags.seed ? *flags.seed : std::random_device()(),
                        .budget = flags.budget};
  for (const std::string& name : flags.players) {
    const auto known = std::ranges::find(player_names, lower_case(trimmed(name)));
    if (known == player_names.end()) {
      return refuse(Fault::bad_request, "ludo.simulate.unknown_player",
                    {{"name", printable(name)}, {"known", player_names}});
    }
    simulation.players.push_back(static_cast<Player>(known - player_names.begin()));
  }
  return simulation;
}

std::string_view name_of_player(Player player) {
  return player_names[static_cast<std::size_t>(player)];
}

void print_as_json(const Simulation& simulation, const Tally& tally, double seconds) {
  Json result = {{"games", tally.games},
                 {"rolls", tally.rolls},
                 {"seconds", seconds},
                 {"seed", simulation.seed},
                 {"rules", write_rules(simulation.rules)}};
  if (std::ranges::count(simulation.players, Player::searching) > 0)
    result["budget"] = simulation.budget;
  for (std::size_t seat = 0; seat < simulation.players.size(); ++seat) {
    const Interval interval = interval_of(tally.wins[seat], tally.games);
    result["players"].push_back(name_of_player(simulation.players[seat]));
    result["wins"].push_back(tally.wins[seat]);
    result["intervals"].push_back({interval.low, interval.high});
  }
  print_json(result);
}

void print_as_table(const Simulation& simulation, const Tally& tally, double seconds) {
  const auto heading = [](const char* column) {
    return say({"ludo.simulate.heading", {{"column", column}}});
  };
  constexpr const char* row = "{:<7} {:<14} {:>11} {:>7}   {}\n";
  std::cout << fmt::format(row, heading("colour"), heading("player"), heading("wins"),
                           heading("share"), heading("interval"));
  const auto games = static_cast<double>(tally.games);
  const auto percent = [](double share) { return fmt::format("{:.2f}%", 100 * share); };
  const int seats = static_cast<int>(simulation.players.size());
  for (int seat = 0; seat < seats; ++seat) {
    const auto [low, high] = interval_of(tally.wins[seat], tally.games);
    std::cout << fmt::format(
        row, say({"ludo.colour", {{"value", usual_colour(seat, seats, simulation.rules.arms)}}}),
        name_of_player(simulation.players[seat]), tally.wins[seat],
        percent(static_cast<double>(tally.wins[seat]) / games),
        say({"ludo.simulate.interval", {{"low", percent(low)}, {"high", percent(high)}}}));
  }
  const Json summary = {{"games", tally.games},
                        {"rolls", fmt::format("{:.1f}", static_cast<double>(tally.rolls) / games)},
                        {"seconds", fmt::format("{:.2f}", seconds)},
                        {"seed", simulation.seed}};
  std::cout << '\n' << say({"ludo.simulate.summary", summary}) << '\n';
}

Exit run_simulation(const SimulateFlags& flags) {
  if (!flags.preset.empty() && !flags.rules_file.empty()) {
    complain(say({"ludo.simulate.preset_or_file"}));
    return Exit::bad_usage;
  }
  auto rules = rules_from(flags);
  if (!rules) return give_up(rules.error(), flags.json);
  const int needed = std::min(static_cast<int>(flags.players.size()), most_arms);
  rules->arms = flags.arms ? static_cast<int>(*flags.arms) : std::max(rules->arms, needed);
  const auto simulation = simulation_of(flags, *rules);
  if (!simulation) {
    give_up(simulation.error(), flags.json);
    return Exit::bad_usage;
  }

  const auto began = std::chrono::steady_clock::now();
  const Tally tally = [&] {
    ProgressBar bar(say({"ludo.simulate.playing"}), flags.games);
    return simulate(*simulation, flags.games, flags.threads,
                    [&](std::uint64_t begun) { bar.show(begun); });
  }();
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - began;
  (flags.json ? print_as_json : print_as_table)(*simulation, tally, taken.count());
  return Exit::done;
}

Command simulate_command() {
  const auto flags = std::make_shared<SimulateFlags>();
  const auto help = [](const char* flag) { return say({"ludo.simulate.help", {{"flag", flag}}}); };
  std::vector<std::string> preset_names;
  preset_names.reserve(presets.size());
  for (const Preset& preset : presets) preset_names.emplace_back(preset.name);
  return {
      .name = "simulate",
      .summary = say({"ludo.simulate.about"}),
      .example = "parlour ludo simulate --players 3,rule-of-thumb,random,random --games 20000",
      .flags = {{"--players", help("players"), &flags->players, true},
                {"--games", help("games"), &flags->games, true, std::pair(1, 2'000'000'000)},
                {"--preset", help("preset"), &flags->preset, false, {}, preset_names},
                {"--rules", help("rules"), &flags->rules_file},
                {"--arms", help("arms"), &flags->arms, false, std::pair(fewest_arms, most_arms)},
                {"--seed", help("seed"), &flags->seed},
                {"--budget", help("budget"), &flags->budget, false, std::pair(1, 100'000'000)},
                {"--threads", help("threads"), &flags->threads, false, std::pair(1, 256)},
                {"--json", help("json"), &flags->json}},
      .run = [flags] { return run_simulation(*flags); },
  };
}

}  // namespace

Command commands() {
  const Command simulate = simulate_command();
  return {.name = "ludo",
          .summary = say({"ludo.commands.about"}),
          .example = simulate.example,
          .subcommands = {simulate}};
}

}  // namespace parlour::ludo
