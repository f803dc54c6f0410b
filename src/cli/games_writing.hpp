// Changes to a data folder's games: made directly, or through the Parlour that holds the folder.
#pragma once

#include <filesystem>

#include "shelf/doorplate.hpp"
#include "shelf/import.hpp"

namespace parlour {

/// Any call may throw `StoreError`.
class ShelfWriter {
 public:
  ShelfWriter(GameKinds kinds, const std::filesystem::path& folder);

  std::vector<Checked<Json>> shelve(std::span<const TableState> games);
  Checked<void> erase(const std::string& id);

 private:
  Checked<Json> ask_server(std::string method, std::string target, std::string body = "");

  GameKinds kinds_;
  std::optional<RunningServer> server_;
  std::unique_ptr<Store> store_;
};

}  // namespace parlour
