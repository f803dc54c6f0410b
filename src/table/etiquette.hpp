// Who may ask what of a table, and when.
#pragma once

#include "table/state.hpp"

namespace parlour {

/// For each seat, and for the host. Bounds a log against someone who offers and withdraws for ever.
constexpr int most_asides = 1000;

/// Refuses what this actor may not ask now. It does not look inside a move, a roll or a seed.
[[nodiscard]] Checked<void> permit(const TableState& state, const Actor& actor, const Ask& ask,
                                   Moment now);

/// The names of the table's own actions that are open to a seat.
[[nodiscard]] std::vector<std::string_view> open_actions(const TableState& state, int seat);

/// How many steps a takeback by this seat undoes; 0 if it has none.
[[nodiscard]] std::size_t steps_to_take_back(const TableState& state, int seat);

/// How many steps correcting the game's latest roll undoes, that roll included; 0 if it has none.
[[nodiscard]] std::size_t steps_since_roll(const TableState& state);

}  // namespace parlour
