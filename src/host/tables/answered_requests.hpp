#pragma once

#include <unordered_map>

#include "table/commands.hpp"

namespace parlour {

/// The version that answered each `request_id`, so that a repeat changes nothing.
struct AnsweredRequests {
  /// Players choose their ids apart, so each seat has its own.
  [[nodiscard]] static std::optional<std::string> key(const Actor& actor,
                                                      const TableCommand& command) {
    if (!command.request_id) return std::nullopt;
    return (actor.seat ? std::to_string(*actor.seat) : "host") + ":" + *command.request_id;
  }

  /// At any of these seats that could have made it.
  [[nodiscard]] std::optional<int> find(std::span<const Actor> holders,
                                        const TableCommand& command) const {
    for (const Actor& holder : holders) {
      if (command.seat && holder.seat != command.seat) continue;
      const auto found = versions.find(key(holder, command).value_or(""));
      if (found != versions.end()) return found->second;
    }
    return std::nullopt;
  }

  std::unordered_map<std::string, int> versions;
};

}  // namespace parlour
