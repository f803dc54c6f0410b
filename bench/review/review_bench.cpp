// Reviews seeded games of Ludo, to show that luck averages nothing, that the figures add up, and
// that better players are found to be better. `bench_review [GAMES]` fails if any of that does.
#include <fmt/format.h>

#include <ctime>

#include "base/strings.hpp"
#include "games/common/review/review.hpp"
#include "games/ludo/review/hint.hpp"
#include "games/ludo/review/plain_odds.hpp"
#include "review/computer_games.hpp"

namespace parlour::ludo {
namespace {

double processor_millis() {
  return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

std::string in_points(const Mean& mean) {
  return fmt::format("{:.1f} ± {:.1f}", 100 * mean.value(), 196 * mean.standard_error());
}

struct Figures {
  Mean luck, skill, accuracy, remainder, remainder_size, wins;

  void add(const Account& account) {
    luck.add(account.luck);
    skill.add(account.skill);
    if (const auto share = accuracy_of(account)) accuracy.add(*share);
    remainder.add(account.remainder);
    remainder_size.add(std::abs(account.remainder));
    wins.add(account.end);
  }
};

bool compare_players(int games) {
  const std::array players{Player::random, Player::rule_of_thumb, player_of_level(3)};
  const std::array names{"random", "rule-of-thumb", "level 3"};
  std::array<Figures, 3> figures;
  double worst_sum = 0;
  int in_order = 0;
  for (int seed = 0; seed < games; ++seed) {
    const auto accounts = review(computer_game({}, players, seed)).value().accounts;
    for (std::size_t seat = 0; seat < players.size(); ++seat) {
      const Account& one = accounts[seat];
      figures[seat].add(one);
      const double sum = one.start + one.luck + one.skill + one.others + one.remainder;
      worst_sum = std::max(worst_sum, std::abs(sum - one.end));
    }
    in_order += std::ranges::is_sorted(accounts, {}, accuracy_of) ? 1 : 0;
  }

  fmt::print("{} classic games, in points, with 95% intervals\n\n", games);
  fmt::print("| Player | Wins | Luck | Skill | Accuracy | Remainder | Its mean size |\n");
  bool sound = worst_sum < 1e-9;
  for (std::size_t seat = 0; seat < players.size(); ++seat) {
    const Figures& own = figures[seat];
    fmt::print("| {} | {} | {} | {} | {} | {} | {:.1f} |\n", names[seat], in_points(own.wins),
               in_points(own.luck), in_points(own.skill), in_points(own.accuracy),
               in_points(own.remainder), 100 * own.remainder_size.value());
    sound &= std::abs(own.luck.value()) < 3 * own.luck.standard_error();
    sound &= seat == 0 || (figures[seat - 1].skill.value() < own.skill.value() &&
                           figures[seat - 1].accuracy.value() < own.accuracy.value());
  }
  fmt::print("\nThe sums are out by {:.0e} at most. Accuracy has all three in order in {} games.\n",
             worst_sum, in_order);
  return sound;
}

/// Over the moves of some games at which there was more than one.
struct HintFigures {
  double slowest = 0;
  Mean explained;
  Mean only_a_floor;  ///< Of the chances quoted, those said with "at least".

  void add_game(const Rules& rules, const PlayedGame& played) {
    const Rulebook rulebook(rules);
    Match match(rulebook, position_at(rulebook, {.players = rulebook.colours()}));
    for (const std::string& action : played.actions) {
      if (const auto move = read_move(action)) {
        if (match.moves().size() > 1) add_hint(match);
        match.play(*move);
      } else {
        match.roll({action[5] - '0', rules.dice == 2 ? action[7] - '0' : 0});
      }
    }
  }

  void add_hint(const Match& match) {
    const double began = processor_millis();
    const Hint hint = hint_for(match);
    slowest = std::max(slowest, processor_millis() - began);
    explained.add(hint.why == Why::unexplained ? 0 : 1);
    if (!hint.peril) return;
    const PlainOdds odds = plain_odds(hint.peril->chance, hint.peril->uncertainty);
    only_a_floor.add(odds.manner == PlainOdds::Manner::at_least ? 1 : 0);
  }
};

void time_presets() {
  constexpr int games = 3;
  const std::vector players(4, player_of_level(2));
  fmt::print("\n{} games of four for each preset, in processor time\n\n", games);
  fmt::print("| Preset | Slowest review | Slowest hint | Hints with a reason | At least |\n");
  for (const Preset& preset : presets) {
    double slowest = 0;
    HintFigures hints;
    for (int game = 0; game < games; ++game) {
      const PlayedGame played = computer_game(preset.rules, players, 4 * game);  // Red starts.
      const double began = processor_millis();
      review(played).value();
      slowest = std::max(slowest, processor_millis() - began);
      hints.add_game(preset.rules, played);
    }
    fmt::print("| {} | {:.0f} ms | {:.0f} ms | {:.0f}% | {:.0f}% |\n", preset.name, slowest,
               std::ceil(hints.slowest), 100 * hints.explained.value(),
               100 * hints.only_a_floor.value());
  }
}

}  // namespace
}  // namespace parlour::ludo

int main(int count, char** arguments) {
  const int games = count > 1 ? parlour::parse_int(arguments[1]).value_or(0) : 400;
  if (games < 2) {
    fmt::print(stderr, "Usage: bench_review [GAMES]\n");
    return 2;
  }
  const bool sound = parlour::ludo::compare_players(games);
  parlour::ludo::time_presets();
  return sound ? 0 : 1;
}
