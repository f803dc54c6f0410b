#pragma once

#include <memory>

#include "fronts/native/place.hpp"
#include "fronts/native/server_file.hpp"

namespace parlour::terminal {

/// A server on a thread of this process, for a store that has none at hand. In a folder it keeps a
/// `ServerFile` like any other, so further terminals and `parlour games` work through it.
class OwnServer {
 public:
  /// Throws `StoreError`.
  OwnServer(GameKinds kinds, const Place& place);
  OwnServer(const OwnServer&) = delete;
  OwnServer& operator=(const OwnServer&) = delete;
  ~OwnServer();

  [[nodiscard]] RunningServer address() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace parlour::terminal
