#pragma once

#include "games/common/game.hpp"

namespace parlour::ludo {

[[nodiscard]] GameKind game_kind();

/// Judges by the learned evaluator.
[[nodiscard]] Checked<std::unique_ptr<Judge>> open_judge(const Setup& setup);

}  // namespace parlour::ludo
