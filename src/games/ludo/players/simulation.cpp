#include "games/ludo/players/simulation.hpp"

#include <atomic>
#include <cmath>
#include <thread>
#include <vector>

namespace parlour::ludo {
namespace {

/// Out of line, so that the loop for one die keeps its registers.
template <Form F>
[[gnu::noinline]] void play_second_die(BasicMatch<F>& match, Player player, Chance& chance,
                                       const Effort& effort) {
  match.play(choose_move(player, match, chance, effort));
}

/// Returns the number of rolls. Flattened, so that the rules become one loop with no calls.
template <Form F>
[[gnu::flatten]] std::uint64_t play_out(BasicMatch<F>& match, const ByColour<Player>& players,
                                        DiceCup cup, Chance chance, const Effort& effort) {
  std::uint64_t rolls = 0;
  for (; !match.is_over(); ++rolls) {
    match.roll(cup.roll(match.rules()));
    if (match.moves().empty()) continue;
    const Player player = players[index_of(match.roller())];
    match.play(choose_move(player, match, chance, effort));
    if (!match.moves().empty()) [[unlikely]]
      play_second_die(match, player, chance, effort);
  }
  return rolls;
}

template <Form F>
Tally play_in_form(const Simulation& simulation, std::uint64_t first, std::uint64_t count) {
  const int seats = static_cast<int>(simulation.players.size());
  const int arms = simulation.rules.arms;
  ByColour<Player> players{};
  for (int seat = 0; seat < seats; ++seat) {
    players[index_of(usual_colour(seat, seats, arms))] = simulation.players[seat];
  }
  // Scrambled, so that neighbouring seeds share no games.
  const std::uint64_t series = Random(simulation.seed).next();

  const BasicRulebook<F> rules(simulation.rules);
  const Effort effort{.budget = simulation.budget};
  BasicPosition<F> opening{.playing = usual_colours(seats, arms)};
  Tally tally{.games = count};
  for (std::uint64_t game = first; game < first + count; ++game) {
    opening.turn =
        new_turn(rules, opening, usual_colour(static_cast<int>(game % seats), seats, arms));
    BasicMatch<F> match(rules, opening);
    Random seeds(series + game);
    const std::uint64_t dice_seed = seeds.next();
    tally.rolls += play_out(match, players, DiceCup(dice_seed), Chance(seeds.next()), effort);
    for (int seat = 0; seat < seats; ++seat) {
      tally.wins[seat] += match.position().winners.has(usual_colour(seat, seats, arms)) ? 1 : 0;
    }
  }
  return tally;
}

}  // namespace

Tally& Tally::operator+=(const Tally& other) {
  games += other.games;
  rolls += other.rolls;
  for (std::size_t seat = 0; seat < wins.size(); ++seat) wins[seat] += other.wins[seat];
  return *this;
}

Tally play_games(const Simulation& simulation, std::uint64_t first, std::uint64_t count) {
  return has_compact_form(simulation.rules) ? play_in_form<Form::compact>(simulation, first, count)
                                            : play_in_form<Form::general>(simulation, first, count);
}

Tally simulate(const Simulation& simulation, std::uint64_t games, int threads,
               const std::function<void(std::uint64_t)>& on_progress) {
  // Level 4 may take a second over a game.
  const std::uint64_t batch =
      std::ranges::count(simulation.players, Player::searching) > 0 ? 1 : 256;
  std::atomic<std::uint64_t> begun = 0;
  std::vector<Tally> tallies(threads);
  const auto work = [&](int thread) {
    for (auto first = begun.fetch_add(batch); first < games; first = begun.fetch_add(batch)) {
      if (thread == 0 && on_progress) on_progress(first);
      tallies[thread] += play_games(simulation, first, std::min(batch, games - first));
    }
  };
  {
    std::vector<std::jthread> others;
    for (int thread = 1; thread < threads; ++thread) others.emplace_back(work, thread);
    work(0);
  }
  Tally total;
  for (const Tally& tally : tallies) total += tally;
  return total;
}

Interval interval_of(std::uint64_t wins, std::uint64_t games) {
  constexpr double z = 1.959963984540054;
  const auto trials = static_cast<double>(games);
  const double share = static_cast<double>(wins) / trials;
  const double pull = z * z / trials;
  const double centre = (share + pull / 2) / (1 + pull);
  const double reach = z * std::sqrt((share * (1 - share) + pull / 4) / trials) / (1 + pull);
  return {std::max(centre - reach, 0.0), std::min(centre + reach, 1.0)};
}

}  // namespace parlour::ludo
