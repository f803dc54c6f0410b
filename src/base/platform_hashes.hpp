// Hashes and secrets, all as lower-case hex. The platform defines them: the native program with
// libsodium.
#pragma once

#include <string>
#include <string_view>

namespace parlour {

constexpr std::string_view hex_digits = "0123456789abcdef";

[[nodiscard]] std::string sha256(std::string_view text);

/// Whether the text has the form of a SHA-256 digest.
[[nodiscard]] constexpr bool is_digest(std::string_view text) {
  return text.size() == 64 && text.find_first_not_of(hex_digits) == std::string_view::npos;
}

/// 256 bits from the system's secure source.
[[nodiscard]] std::string new_secret();

/// A further secret for one purpose, which tells nothing of `secret` or of its other uses.
[[nodiscard]] std::string derive_secret(std::string_view secret, std::string_view purpose);

/// The byte at `index` of a digest.
[[nodiscard]] constexpr int digest_byte(std::string_view digest, std::size_t index) {
  return static_cast<int>(hex_digits.find(digest[index * 2]) * 16 +
                          hex_digits.find(digest[index * 2 + 1]));
}

}  // namespace parlour
