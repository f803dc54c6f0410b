// The commands that belong to no one game.
#pragma once

#include "games/common/commands/command.hpp"
#include "games/common/game.hpp"

namespace parlour {

constexpr std::size_t longest_record = 64 << 20;

[[nodiscard]] Command serve_command(GameKinds kinds);
[[nodiscard]] Command games_command(GameKinds kinds);
[[nodiscard]] Command household_command(GameKinds kinds);
[[nodiscard]] Command store_command(GameKinds kinds);
[[nodiscard]] Command referee_command(GameKinds kinds);
[[nodiscard]] Command review_command(GameKinds kinds);
[[nodiscard]] Command tournament_command();
[[nodiscard]] Command verify_command(GameKinds kinds);

}  // namespace parlour
