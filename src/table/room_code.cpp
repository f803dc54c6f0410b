#include "table/room_code.hpp"

#include "base/platform_hashes.hpp"

namespace parlour {
namespace {

// No two of these look alike, and without vowels they spell nothing rude.
constexpr std::string_view code_alphabet = "0123456789CDFHJKMNPRTVWXY";
constexpr std::string_view look_alikes = "OQILZASGBEU";
constexpr std::string_view looked_like = "0011245683V";
constexpr std::size_t code_length = 6;

}  // namespace

std::string room_code_from(std::string_view root) {
  auto bits = std::stoull(derive_secret(root, "room code").substr(0, 16), nullptr, 16);
  std::string code;
  for (; code.size() < code_length; bits /= code_alphabet.size()) {
    code += code_alphabet[bits % code_alphabet.size()];
  }
  return code;
}

std::optional<std::string> read_code(std::string_view typed) {
  std::string code;
  for (char letter : typed) {
    if (letter == ' ' || letter == '-') continue;
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
    if (const auto alike = look_alikes.find(letter); alike != std::string_view::npos) {
      letter = looked_like[alike];
    }
    if (code_alphabet.find(letter) == std::string_view::npos) return std::nullopt;
    code += letter;
  }
  return code;
}

std::optional<std::string> read_room_code(std::string_view typed) {
  const auto code = read_code(typed);
  return code && code->size() == code_length ? code : std::nullopt;
}

}  // namespace parlour
