#pragma once

#include <span>
#include <string_view>

namespace parlour {

/// A file built into the program by `parlour_embed` in cmake/embed.cmake.
struct EmbeddedFile {
  std::string_view name;
  std::string_view bytes;
};

/// Only the pocket edition defines it. It throws if the file cannot be had.
std::string_view fetched_bytes(std::string_view name);

/// For a file that is embedded as `LATE`.
inline std::string_view bytes_of(const EmbeddedFile& file) {
#ifdef __EMSCRIPTEN__
  if (file.bytes.empty()) return fetched_bytes(file.name);
#endif
  return file.bytes;
}

}  // namespace parlour
