// The rules as a service with no state: a set-up and its actions in, the position out.
#pragma once

#include "games/common/game.hpp"

namespace parlour {

constexpr std::size_t most_referee_actions = 20'000;

struct RefereeLimits {
  std::chrono::milliseconds thinking{60'000};
  std::stop_token stop;
};

/// The reply to one request, or why there is none.
[[nodiscard]] Checked<Json> referee(GameKinds kinds, const Json& request,
                                    const RefereeLimits& limits = {});

/// The fields of the reply that tell how the game stands now: all but the lists of what was played.
[[nodiscard]] Json describe(const Game& game);
/// Those of them that a step can change, but for `result`.
[[nodiscard]] JsonObject describe_play(const Game& game);
[[nodiscard]] Json describe(const Result& result, const Game& game);

}  // namespace parlour
