#include "games/common/commands/input.hpp"

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

#include "base/strings.hpp"

namespace parlour {

Checked<void> read_pieces(const std::string& name, const TakePiece& take) {
  constexpr std::size_t piece = 128 << 10;
  const auto unreadable = [&] {
    return refuse(Fault::bad_request, "console.cannot_read",
                  {{"file", printable(name, 200)}, {"cause", std::strerror(errno)}});
  };
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> opened(
      name == "-" ? nullptr : std::fopen(name.c_str(), "rbe"), std::fclose);
  std::FILE* const file = name == "-" ? stdin : opened.get();
  if (file == nullptr) return unreadable();
  for (std::string bytes;;) {
    const std::size_t held = bytes.size();
    bytes.resize(held + piece);
    bytes.resize(held + std::fread(&bytes[held], 1, piece, file));
    if (std::ferror(file) != 0) return unreadable();
    const bool last = std::feof(file) != 0;
    if (auto taken = take(bytes, last); !taken || last) return taken;
  }
}

Checked<std::string> read_input(const std::string& name, std::size_t most_bytes) {
  std::string whole;
  const auto take = [&](std::string& bytes, bool last) -> Checked<void> {
    if (bytes.size() > most_bytes) {
      return refuse(Fault::too_large, "input.too_long", {{"limit", most_bytes}});
    }
    if (last) whole.swap(bytes);
    return {};
  };
  return read_pieces(name, take).map([&] { return std::move(whole); });
}

}  // namespace parlour
