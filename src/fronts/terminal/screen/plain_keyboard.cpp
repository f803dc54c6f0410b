#include <unistd.h>

#include <utility>

#include "fronts/terminal/screen/keyboard.hpp"

namespace parlour::terminal {
namespace {

class PlainKeyboard final : public Keyboard {
 public:
  explicit PlainKeyboard(Hooks hooks) : hooks_(std::move(hooks)) {}

  std::optional<std::string> read_line() override {
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    std::string line;
    for (auto byte = next_byte(); byte != '\n' && byte != '\r'; byte = next_byte()) {
      if (!byte) return line.empty() ? std::nullopt : std::optional(line);
      if (line.size() <= longest_line) line += *byte;
      if (line == byte_order_mark) line.clear();
    }
    return line;
  }

 private:
  /// Without the line feed of a CR LF.
  std::optional<char> next_byte() {
    if (taken_ == buffer_.size()) {
      constexpr std::size_t most = 4096;
      if (has_ended_ || !hooks_.wait()) return std::nullopt;
      buffer_.resize(most);
      const auto count = ::read(STDIN_FILENO, buffer_.data(), most);
      has_ended_ = count <= 0;
      buffer_.resize(has_ended_ ? 0 : count);
      taken_ = 0;
      if (has_ended_) return std::nullopt;
    }
    const char byte = buffer_[taken_++];
    return std::exchange(previous_, byte) == '\r' && byte == '\n' ? next_byte() : byte;
  }

  Hooks hooks_;
  std::string buffer_;
  std::size_t taken_ = 0;
  char previous_ = 0;
  bool has_ended_ = false;
};

}  // namespace

std::unique_ptr<Keyboard> plain_keyboard(Keyboard::Hooks hooks) {
  return std::make_unique<PlainKeyboard>(std::move(hooks));
}

}  // namespace parlour::terminal
