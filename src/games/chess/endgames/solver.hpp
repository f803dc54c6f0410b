#pragma once

#include "games/chess/endgames/tables.hpp"

namespace parlour::chess::endgames {

/// Works a table out backwards from its mates. `tables` has all that its men can turn into.
/// Nothing on `stop`.
[[nodiscard]] std::optional<Table> solve(const Material& material, const Tables& tables,
                                         const std::stop_token& stop);

}  // namespace parlour::chess::endgames
