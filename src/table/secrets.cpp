#include "table/secrets.hpp"

#include <algorithm>

#include "base/platform_hashes.hpp"

namespace parlour {

std::optional<Actor> TableSecrets::holder_of(std::string_view token) const {
  // Hashes are compared, so the time that this takes tells nothing of a token.
  const std::string hash = hash_of_token(token);
  if (hash == host_hash || std::ranges::count(other_hosts, hash) > 0) return Actor{.host = true};
  const auto found = std::ranges::find(seat_hashes, hash);
  if (found != seat_hashes.end())
    return Actor{.seat = static_cast<int>(found - seat_hashes.begin())};
  if (key.empty()) return std::nullopt;
  if (hash == hash_of_token(key)) return Actor{.host = true};
  for (int seat = 0; seat < std::ssize(seat_hashes); ++seat) {
    if (!seat_hashes[seat].empty() && hash == hash_of_token(key_for_seat(key, seat))) {
      return Actor{.seat = seat};
    }
  }
  return std::nullopt;
}

std::string TableSecrets::reader_token() const {
  return derive_secret(root, "reader");
}

std::string key_for_seat(std::string_view key, int seat) {
  return std::string(key) + "." + std::to_string(seat);
}

std::string hash_of_token(std::string_view token) {
  return sha256(std::string("parlour token|").append(token));
}

std::string table_id_from(std::string_view root) {
  return derive_secret(root, "id").substr(0, 32);
}

void to_json(Json& json, const TableSecrets& secrets) {
  json = {{"root", secrets.root}, {"host", secrets.host_hash}, {"seats", secrets.seat_hashes}};
  if (secrets.imported) json["imported"] = true;
  if (!secrets.restored_root.empty()) json["restored_root"] = secrets.restored_root;
  if (!secrets.other_hosts.empty()) json["other_hosts"] = secrets.other_hosts;
}

void from_json(const Json& json, TableSecrets& secrets) {
  json.at("root").get_to(secrets.root);
  json.at("host").get_to(secrets.host_hash);
  json.at("seats").get_to(secrets.seat_hashes);
  secrets.imported = json.value("imported", false);
  secrets.restored_root = json.value("restored_root", "");
  secrets.other_hosts = json.value("other_hosts", std::vector<std::string>());
}

}  // namespace parlour
