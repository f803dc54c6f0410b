#include "games/common/commands/input.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

#include "base/strings.hpp"

namespace parlour {

Checked<std::string> read_input(const std::string& name, std::size_t most_bytes) {
  const auto unreadable = [&] {
    return refuse(Fault::bad_request, "console.cannot_read",
                  {{"file", printable(name, 200)}, {"cause", std::strerror(errno)}});
  };
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> opened(
      name == "-" ? nullptr : std::fopen(name.c_str(), "rb"), std::fclose);
  std::FILE* const file = name == "-" ? stdin : opened.get();
  if (file == nullptr) return unreadable();

  std::string bytes;
  std::array<char, 1 << 16> block{};
  while (std::feof(file) == 0) {
    bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file));
    if (std::ferror(file) != 0) return unreadable();
    if (bytes.size() > most_bytes) {
      return refuse(Fault::too_large, "input.too_long", {{"limit", most_bytes}});
    }
  }
  return bytes;
}

}  // namespace parlour
