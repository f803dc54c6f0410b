// The server through which a command changes a store: the one that holds its folder, or else one
// inside this process.
#pragma once

#include "fronts/terminal/access/own_server.hpp"
#include "games/common/refusal.hpp"

namespace parlour::terminal {

class FolderServer {
 public:
  FolderServer(GameKinds kinds, Place place) : kinds_(kinds), place_(std::move(place)) {}

  /// Ask again after a break, since another may hold the folder by then.
  [[nodiscard]] Checked<RunningServer> find();
  /// One request, as the folder's owner.
  [[nodiscard]] Checked<Json> ask(std::string method, std::string target, const Json& body = {});
  [[nodiscard]] bool is_own() const { return own_ != nullptr; }

 private:
  GameKinds kinds_;
  Place place_;
  std::unique_ptr<OwnServer> own_;
};

}  // namespace parlour::terminal
