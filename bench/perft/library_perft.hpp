// Perft as a user would write it on the public headers, which cannot share a file with the inner.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

struct LibraryPerft {
  std::string_view name;
  std::uint64_t (*count)(std::string_view fen, int depth);
};

[[nodiscard]] std::array<LibraryPerft, 3> library_perfts();
