#pragma once

#include <span>
#include <string_view>

namespace parlour {

/// A file built into the program by `parlour_embed` in cmake/embed.cmake.
struct EmbeddedFile {
  std::string_view name;
  std::string_view bytes;
};

}  // namespace parlour
