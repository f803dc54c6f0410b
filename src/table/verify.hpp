// Checks a record with nothing but the rules: no server, and no secret.
#pragma once

#include "table/state.hpp"

namespace parlour {

struct Verified {
  int actions = 0;
  int proven_rolls = 0;
  int server_rolls = 0;  ///< With no player's seed in them.
  int real_rolls = 0;
  std::vector<int> restores;  ///< The events at which the game was put back from a backup.
  std::string hash;           ///< Of the last event.
  std::unique_ptr<TableState> state;
};

/// What comes into a store has limits on its length.
enum class Scrutiny { usual, for_import };

/// A refusal says where the record first goes wrong.
[[nodiscard]] Checked<Verified> verify(GameKinds kinds, Json record,
                                       Scrutiny scrutiny = Scrutiny::usual);

}  // namespace parlour
