// Plays one game under every so many combinations of the options, between players who try not to
// end it.
#include <cstdio>
#include <cstdlib>

#include "ludo/trials/trials.hpp"

int main(int argc, char** argv) {
  const int stride = argc > 1 ? std::max(std::stoi(argv[1]), 1) : 1;
  using namespace parlour::ludo;
  constexpr int limit = 1'000'000;
  int longest = 0;
  int games = 0;
  int unended = 0;
  for (int number = 0; number < trials::rule_sets; number += stride, ++games) {
    const auto rolls = trials::rolls_when_stalling(trials::numbered_rules(number), number, limit);
    if (rolls) {
      longest = std::max(longest, *rolls);
    } else {
      std::printf("Rule set %d had not ended after %d rolls.\n", number, limit);
      ++unended;
    }
  }
  std::printf("%d of %d games ended; the longest took %d rolls.\n", games - unended, games,
              longest);
  return unended == 0 ? 0 : 1;
}
