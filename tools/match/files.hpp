#pragma once

#include <stdexcept>

#include "games/common/commands/input.hpp"

namespace parlour::chess::match {

/// Throws `std::runtime_error` with the cause.
[[nodiscard]] inline std::string bytes_of(const std::string& path) {
  constexpr std::size_t most_bytes = 256 << 20;
  auto bytes = read_input(path, most_bytes);
  if (!bytes) throw std::runtime_error(say(bytes.error().reason));
  return std::move(*bytes);
}

}  // namespace parlour::chess::match
