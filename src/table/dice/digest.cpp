#include "table/dice/digest.hpp"

#include <sodium.h>

#include <array>
#include <stdexcept>

namespace parlour {
namespace {

using DigestBytes = std::array<unsigned char, crypto_hash_sha256_BYTES>;
constexpr std::string_view hex_digits = "0123456789abcdef";

const unsigned char* bytes_of(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

std::string in_hex(const DigestBytes& bytes) {
  std::string hex(bytes.size() * 2, '0');
  sodium_bin2hex(hex.data(), hex.size() + 1, bytes.data(), bytes.size());
  return hex;
}

}  // namespace

std::string sha256(std::string_view text) {
  DigestBytes digest{};
  crypto_hash_sha256(digest.data(), bytes_of(text), text.size());
  return in_hex(digest);
}

bool is_digest(std::string_view text) {
  return text.size() == sizeof(DigestBytes) * 2 &&
         text.find_first_not_of(hex_digits) == std::string_view::npos;
}

std::string new_secret() {
  static const bool ready = sodium_init() >= 0;
  if (!ready) throw std::runtime_error("The system has no secure source of randomness.");
  DigestBytes secret{};
  randombytes_buf(secret.data(), secret.size());
  return in_hex(secret);
}

std::string derive_secret(std::string_view secret, std::string_view purpose) {
  crypto_auth_hmacsha256_state state{};
  DigestBytes derived{};
  crypto_auth_hmacsha256_init(&state, bytes_of(secret), secret.size());
  crypto_auth_hmacsha256_update(&state, bytes_of(purpose), purpose.size());
  crypto_auth_hmacsha256_final(&state, derived.data());
  return in_hex(derived);
}

int digest_byte(std::string_view digest, std::size_t index) {
  return static_cast<int>(hex_digits.find(digest[index * 2]) * 16 +
                          hex_digits.find(digest[index * 2 + 1]));
}

}  // namespace parlour
