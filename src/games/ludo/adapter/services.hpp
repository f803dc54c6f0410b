// What the screens ask away from any table, so that they need hold no rules.
#pragma once

#include "games/common/game.hpp"

namespace parlour::ludo {

/// `{}` is answered with the `presets` in full, and the `options` with their values.
Checked<Json> list_presets(const Json& request, const std::stop_token& stop);

}  // namespace parlour::ludo
