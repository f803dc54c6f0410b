#include "base/platform_hashes.hpp"

#include <sodium.h>

#include <array>
#include <stdexcept>

namespace parlour {
namespace {

using DigestBytes = std::array<unsigned char, crypto_hash_sha256_BYTES>;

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

}  // namespace parlour
