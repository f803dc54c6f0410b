#pragma once

#include "fronts/http_client/http_client.hpp"
#include "games/common/refusal.hpp"

namespace parlour::terminal {

/// Any of the links that the browser gives out: to a table, by its room code, or to a seat.
struct Link {
  http_client::Address address;
  std::string table;  ///< Either this or `code` is empty.
  std::string code;
  std::vector<std::string> tokens;
};

[[nodiscard]] Checked<Link> read_link(std::string_view text);

}  // namespace parlour::terminal
