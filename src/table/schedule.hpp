// What happens at a table when nobody does anything.
#pragma once

#include "table/state.hpp"

namespace parlour {

/// The computer is to act: for its own seat, or for someone whose turn timer runs out.
struct ComputerTurn {
  Actor actor;
  int level;
  Moment due;
};

[[nodiscard]] std::optional<ComputerTurn> next_computer_turn(const TableState& state);

/// How long the computer may think now without risking its clock.
[[nodiscard]] Millis time_to_think(const TableState& state, int seat, Moment now, Millis ceiling);

/// When seeds that have not come, or after a restore their hashes, are given up.
[[nodiscard]] std::optional<Moment> seeds_close(const TableState& state);

/// When a flag falls or the seeds close, which `Table::advance` sees to.
[[nodiscard]] std::optional<Moment> next_lapse(const TableState& state);

/// The earlier of the computer's next turn and the next lapse.
[[nodiscard]] std::optional<Moment> next_deadline(const TableState& state);

}  // namespace parlour
