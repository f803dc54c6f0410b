#pragma once

#include "base/random.hpp"
#include "games/chess/engine/engine.hpp"
#include "net/steps/games.hpp"

namespace parlour::chess {

/// The engine against itself from a random opening, at about `nodes` a move. It does not forget
/// between games: a search this short has no time to learn its move order afresh.
[[nodiscard]] TrainingGame play_training_game(Engine& engine, std::uint64_t nodes, Random& random);

}  // namespace parlour::chess
