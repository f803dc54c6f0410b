// What a table keeps from everyone: the root of its dice, and its tokens' hashes.
#pragma once

#include "table/commands.hpp"

namespace parlour {

struct TableSecrets {
  std::string root;
  std::string host_hash;
  std::vector<std::string> seat_hashes;  ///< Empty for a seat that has no token.

  /// Whom a token speaks for, if anyone.
  [[nodiscard]] std::optional<Actor> holder_of(std::string_view token) const;
};

[[nodiscard]] std::string hash_of_token(std::string_view token);

/// 128 bits, so that it cannot be guessed.
[[nodiscard]] std::string table_id_from(std::string_view root);

void to_json(Json& json, const TableSecrets& secrets);
void from_json(const Json& json, TableSecrets& secrets);

}  // namespace parlour
