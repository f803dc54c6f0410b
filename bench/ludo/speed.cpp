// Random four-player classic games: the real rules beside the plain ones, and on two threads.
#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <future>

#include "games/ludo/players/simulation.hpp"
#include "ludo/plain/plain_ludo.hpp"

namespace {

using namespace parlour::ludo;

constexpr int rounds = 7;

struct Contender {
  const char* name;
  int games;
  std::uint64_t (*play)(std::uint64_t seed, int games);
  std::array<double, rounds> rates{};
  std::uint64_t rolls = 0;
};

template <int Threads>
std::uint64_t play_real(std::uint64_t seed, int games) {
  Simulation simulation{.seed = seed};
  for (int seat = 0; seat < 4; ++seat) simulation.players.push_back(Player::random);
  return simulate(simulation, games, Threads).rolls;
}

std::uint64_t play_plain(std::uint64_t seed, int games) {
  return plain::play_random_games({}, seed, games);
}

/// Two runs that share nothing: a measure of what the machine's second core is worth.
std::uint64_t play_plain_twice(std::uint64_t seed, int games) {
  auto other = std::async(std::launch::async, play_plain, ~seed, games / 2);
  return play_plain(seed, games / 2) + other.get();
}

double median_rate(Contender& contender) {
  std::ranges::sort(contender.rates);
  const double rate = contender.rates[rounds / 2];
  std::printf("%-18s %9.0f games/s  %6.1f rolls a game\n", contender.name, rate,
              static_cast<double>(contender.rolls) / rounds / contender.games);
  return rate;
}

bool meets(const char* what, double ratio, double target) {
  std::printf("%-18s %9.2f x        target %.1f\n", what, ratio, target);
  return ratio >= target;
}

}  // namespace

int main() {
  std::array contenders{Contender{"plain", 8'000, play_plain},
                        Contender{"real", 80'000, play_real<1>},
                        Contender{"real, two threads", 160'000, play_real<2>},
                        Contender{"plain, two threads", 16'000, play_plain_twice}};
  // They take turns, so that a busy moment on the machine falls on all alike.
  for (int round = 0; round < rounds; ++round) {
    for (Contender& contender : contenders) {
      const auto began = std::chrono::steady_clock::now();
      contender.rolls += contender.play(round, contender.games);
      const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - began;
      contender.rates[round] = contender.games / taken.count();
    }
  }
  const double plain = median_rate(contenders[0]);
  const double real = median_rate(contenders[1]);
  const double two = median_rate(contenders[2]);
  const double plain_two = median_rate(contenders[3]);
  std::printf("%-18s %9.2f x\n", "plain: two / one", plain_two / plain);
  const bool fast = meets("real / plain", real / plain, 8);
  return meets("real: two / one", two / real, 1.8) && fast ? 0 : 1;
}
