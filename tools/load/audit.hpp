#pragma once

#include "games/common/game.hpp"
#include "load/parlour_talk.hpp"

namespace parlour::load {

/// What is wrong with a record, given what its players were told. Nothing if it verifies, holds
/// every event as it was told, and holds each answered action once and no other.
[[nodiscard]] std::optional<std::string> discrepancy(GameKinds kinds, const Testimony& testimony,
                                                     const Json& record);

/// The same, for the record that a server gives now.
[[nodiscard]] std::optional<std::string> audit(GameKinds kinds, int port,
                                               const Testimony& testimony);

}  // namespace parlour::load
