// Brings checked games into a store, each of them once.
#pragma once

#include "host/archive/game_file.hpp"
#include "store/store.hpp"

namespace parlour {

/// Lends a store for a moment, on whichever thread may use it.
using LendStore = std::function<void(const std::function<void(Store&)>&)>;

/// Takes sound games, and says for each what became of it: `status`, `id` and `token`, or a
/// refusal.
using Shelve = std::function<std::vector<Checked<Json>>(std::span<const TableState>)>;

struct Importer {
  GameKinds kinds;
  LendStore lend;
  std::string token;         ///< It becomes the host's token of what it brings.
  bool owns_folder = false;  ///< And so may bring any imported game up to date.

  std::vector<Checked<Json>> operator()(std::span<const TableState> games) const;
};

/// Reads a file and shelves its games a few at a time, so that no write is long. `report` is given
/// a line for each game, in order, as docs/api.md has it. Reading ends when `admit` refuses a game.
Checked<void> import_file(GameKinds kinds, std::string_view bytes, Moment now, const Shelve& shelve,
                          const std::function<void(Json)>& report,
                          const std::function<Checked<void>(const Arrival&)>& admit = nullptr);

[[nodiscard]] std::size_t stored_size(const TableState& game);

}  // namespace parlour
