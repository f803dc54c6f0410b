// What a table keeps from everyone: the root of its dice, and its tokens' hashes.
#pragma once

#include "table/commands.hpp"

namespace parlour {

struct TableSecrets {
  std::string root;
  std::string host_hash;
  std::vector<std::string> seat_hashes;  ///< Empty for a seat that has no token.
  bool imported = false;  ///< It was played elsewhere, so `root` is not that of its dice.
  /// The data folder's key, which is a token at every table. It is never stored with one.
  std::string key;
  /// Drawn when the table was last restored from a backup. Empty if it never was.
  std::string restored_root;
  std::vector<std::string> other_hosts;  ///< Hashes, for other people who imported this game.

  /// What the dice and the rematch to come are derived from.
  [[nodiscard]] const std::string& future_root() const {
    return restored_root.empty() ? root : restored_root;
  }

  /// Whom a token speaks for, if anyone.
  [[nodiscard]] std::optional<Actor> holder_of(std::string_view token) const;
  /// A token that only lets a table be listed, for someone who imports a game that is here already.
  [[nodiscard]] std::string reader_token() const;
};

[[nodiscard]] std::string hash_of_token(std::string_view token);

/// The key itself speaks as the host; this speaks for a person's seat.
[[nodiscard]] std::string key_for_seat(std::string_view key, int seat);

/// 128 bits, so that it cannot be guessed.
[[nodiscard]] std::string table_id_from(std::string_view root);

void to_json(Json& json, const TableSecrets& secrets);
void from_json(const Json& json, TableSecrets& secrets);

}  // namespace parlour
