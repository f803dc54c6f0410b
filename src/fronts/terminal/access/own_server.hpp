#pragma once

#include <filesystem>
#include <memory>

#include "games/common/game.hpp"

namespace parlour::terminal {

/// A server on a thread of this process, for a data folder that has none. It keeps a `ServerFile`
/// like any other, so further terminals and `parlour games` work through it.
class OwnServer {
 public:
  /// Throws `StoreError`.
  OwnServer(GameKinds kinds, const std::filesystem::path& folder);
  OwnServer(const OwnServer&) = delete;
  OwnServer& operator=(const OwnServer&) = delete;
  ~OwnServer();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace parlour::terminal
