// Hashes and secrets, all as lower-case hex.
#pragma once

#include <string>
#include <string_view>

namespace parlour {

[[nodiscard]] std::string sha256(std::string_view text);

/// Whether the text has the form of a SHA-256 digest.
[[nodiscard]] bool is_digest(std::string_view text);

/// 256 bits from the system's secure source.
[[nodiscard]] std::string new_secret();

/// A further secret for one purpose, which tells nothing of `secret` or of its other uses.
[[nodiscard]] std::string derive_secret(std::string_view secret, std::string_view purpose);

/// The byte at `index` of a digest.
[[nodiscard]] int digest_byte(std::string_view digest, std::size_t index);

}  // namespace parlour
