// Where a command finds the games: in a data folder, or in a PostgreSQL database.
#pragma once

#include "fronts/native/data_folder.hpp"
#include "host/archive/stored_games.hpp"
#include "store/sqlite_store.hpp"

namespace parlour {

[[nodiscard]] Summarise summariser(GameKinds kinds);

/// Holds the folder, so that nobody else writes to it.
[[nodiscard]] std::unique_ptr<Store> open_store(GameKinds kinds,
                                                const std::filesystem::path& folder);

/// Works beside whoever holds the folder. A store of an earlier format is first brought up to date.
[[nodiscard]] std::unique_ptr<StoreReader> read_store(GameKinds kinds,
                                                      const std::filesystem::path& folder);

struct Place {
  std::string data;
  std::string database;  ///< If it is given, `data` is not used.

  /// `--data` and `--database`, after the others.
  [[nodiscard]] std::vector<Flag> with_flags(std::vector<Flag> others);

  [[nodiscard]] bool is_folder() const { return database.empty(); }
  [[nodiscard]] std::filesystem::path folder() const { return data_folder(data); }
  /// Fit to be shown.
  [[nodiscard]] std::string name() const;

  /// Both may throw `StoreError`.
  [[nodiscard]] std::unique_ptr<Store> open(GameKinds kinds) const;
  [[nodiscard]] std::unique_ptr<StoreReader> read(GameKinds kinds) const;

  [[nodiscard]] Refusal advice(const StoreError& error) const;
};

}  // namespace parlour
