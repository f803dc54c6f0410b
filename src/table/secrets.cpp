#include "table/secrets.hpp"

#include <algorithm>

#include "dice/digest.hpp"

namespace parlour {

std::optional<Actor> TableSecrets::holder_of(std::string_view token) const {
  // Hashes are compared, so the time that this takes tells nothing of a token.
  const std::string hash = hash_of_token(token);
  if (hash == host_hash) return Actor{.host = true};
  const auto found = std::ranges::find(seat_hashes, hash);
  if (found == seat_hashes.end()) return std::nullopt;
  return Actor{.seat = static_cast<int>(found - seat_hashes.begin())};
}

std::string hash_of_token(std::string_view token) {
  return sha256(std::string("parlour token|").append(token));
}

std::string table_id_from(std::string_view root) {
  return derive_secret(root, "id").substr(0, 32);
}

void to_json(Json& json, const TableSecrets& secrets) {
  json = {{"root", secrets.root}, {"host", secrets.host_hash}, {"seats", secrets.seat_hashes}};
}

void from_json(const Json& json, TableSecrets& secrets) {
  json.at("root").get_to(secrets.root);
  json.at("host").get_to(secrets.host_hash);
  json.at("seats").get_to(secrets.seat_hashes);
}

}  // namespace parlour
