// Changes to saved games: made directly, or through the Parlour that holds their folder.
#pragma once

#include "fronts/native/place.hpp"
#include "fronts/native/server_file.hpp"
#include "host/archive/import.hpp"

namespace parlour {

/// Any call may throw `StoreError`.
class GamesWriter {
 public:
  GamesWriter(GameKinds kinds, const Place& place);

  std::vector<Checked<Imported>> import_games(std::span<const TableState> games);
  Checked<void> erase(const std::string& id);

 private:
  Checked<Json> ask_server(std::string method, std::string target, std::string body = "");

  GameKinds kinds_;
  std::optional<RunningServer> server_;
  std::unique_ptr<Store> store_;
};

}  // namespace parlour
