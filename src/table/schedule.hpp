// What happens at a table when nobody does anything.
#pragma once

#include "table/state.hpp"

namespace parlour {

/// An action that the computer owes: for its own seat, or for someone whose turn timer runs out.
struct Errand {
  Actor actor;
  int level;
  Moment due;
};

[[nodiscard]] std::optional<Errand> next_errand(const TableState& state);

/// How long the computer may think now without risking its clock.
[[nodiscard]] Millis time_to_think(const TableState& state, int seat, Moment now, Millis ceiling);

/// When seeds that have not come, or after a restore their hashes, are given up.
[[nodiscard]] std::optional<Moment> seeds_close(const TableState& state);

/// When `Table::advance` next has something to do.
[[nodiscard]] std::optional<Moment> next_lapse(const TableState& state);

/// The earlier of the next errand and the next lapse.
[[nodiscard]] std::optional<Moment> next_deadline(const TableState& state);

}  // namespace parlour
