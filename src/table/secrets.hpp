// What a table keeps from everyone: the root of its dice, and its tokens' hashes.
#pragma once

#include "table/commands.hpp"
#include "table/share.hpp"

namespace parlour {

/// For a person's seat to which no token was given. No token hashes to it.
constexpr std::string_view no_token_hash = "none";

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
  std::vector<Share> shares;
  /// By seat, the device that asked for its token or held it. The token is void once that goes.
  std::map<int, std::string> token_askers;
  bool is_older_than_households = false;
  bool has_no_code = false;  ///< It was moved here, where another table has its room code.

  friend bool operator==(const TableSecrets&, const TableSecrets&) = default;

  /// What the dice and the rematch to come are derived from.
  [[nodiscard]] const std::string& future_root() const {
    return restored_root.empty() ? root : restored_root;
  }

  /// Whom a token speaks for, if anyone.
  [[nodiscard]] std::optional<Actor> holder_of(std::string_view token) const;
  /// A token that only lets a table be listed, for someone who imports a game that is here already.
  [[nodiscard]] std::string reader_token() const;

  /// Null if the household has none, or has left.
  [[nodiscard]] const Share* share_of(std::string_view household) const;
  /// Makes one if need be.
  Share& share_for(std::string_view household);
  [[nodiscard]] bool is_held_by_others(std::string_view household) const;
  /// Whoever had the seat can no longer play it, unless they are of this household.
  void replace_token(int seat, std::string_view hash, std::string_view household);
  void free_seat(int seat);
  void void_tokens();
  void void_host(std::string_view hash);
  /// As at a rematch, where each seat is taken by whoever had `from` it.
  void move_seats(std::span<const int> from);
};

[[nodiscard]] std::string hash_of_token(std::string_view token);

/// The key itself speaks as the host; this speaks for a person's seat.
[[nodiscard]] std::string key_for_seat(std::string_view key, int seat);

/// 128 bits, so that it cannot be guessed.
[[nodiscard]] std::string table_id_from(std::string_view root);

void to_json(Json& json, const TableSecrets& secrets);
void from_json(const Json& json, TableSecrets& secrets);

}  // namespace parlour
