// Where a command finds the games: in a data folder, or in a PostgreSQL database.
#pragma once

#include "games/common/commands/output.hpp"
#include "host/archive/stored_games.hpp"
#include "store/sqlite_store.hpp"

namespace parlour {

[[nodiscard]] Summarise summariser(GameKinds kinds);

/// Holds the folder, so that nobody else writes to it.
[[nodiscard]] std::unique_ptr<Store> open_store(GameKinds kinds,
                                                const std::filesystem::path& folder);

[[nodiscard]] Flag data_flag(std::string& given);

struct Place {
  std::string data;
  std::string database;  ///< If it is given, `data` is not used.

  /// `--data` and `--database`, after the others.
  [[nodiscard]] std::vector<Flag> with_flags(std::vector<Flag> others);

  [[nodiscard]] bool is_folder() const { return database.empty(); }
  /// The one given, else Parlour's own in the XDG data folder.
  [[nodiscard]] std::filesystem::path folder() const;
  /// Fit to be shown.
  [[nodiscard]] std::string name() const;

  /// Both may throw `StoreError`. Reading works beside whoever holds the folder.
  [[nodiscard]] std::unique_ptr<Store> open(GameKinds kinds) const;
  [[nodiscard]] std::unique_ptr<StoreReader> read(GameKinds kinds) const;

  [[nodiscard]] Refusal advice(const StoreError& error) const;
};

/// A command's `run`, for flags that have a `place` and `json`.
template <typename Flags>
auto reporting_store_errors(const std::shared_ptr<Flags>& flags, Exit (*run)(const Flags&)) {
  return [flags, run] {
    try {
      return run(*flags);
    } catch (const StoreError& error) {
      return give_up(flags->place.advice(error), flags->json);
    }
  };
}

}  // namespace parlour
