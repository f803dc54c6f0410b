#pragma once

#include "games/chess/adapter/chess_kind.hpp"

namespace parlour::chess {

/// A service's reply, or its refusal in JSON form.
inline Json ask_service(const std::string& name, const Json& request,
                        const std::stop_token& stop = {}) {
  const auto reply = chess_kind().services.at(name)(request, stop);
  return reply ? *reply : reply_for(reply.error());
}

inline std::string refusal_key(const Json& reply) {
  return reply.value("/error/reason/key"_json_pointer, "none");
}

}  // namespace parlour::chess
