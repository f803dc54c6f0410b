// Whom the tokens in a request speak for.
#pragma once

#include "host/people/member.hpp"

namespace parlour {

constexpr std::size_t shortest_secret = 22;  // 128 bits, in base 64.
constexpr std::size_t most_tokens = 16;      ///< Of one device at one table.

[[nodiscard]] bool is_token_list(const Json& tokens);

/// What a request has to show.
struct Credentials {
  std::vector<std::string> tokens;
  std::optional<Member> member;  ///< For a device's key among them.
};

struct Tokens {
  std::string host;
  std::vector<std::optional<std::string>> seats;  ///< One for each person.
};

/// Only their hashes go into `secrets`.
[[nodiscard]] Tokens issue_tokens(const Terms& terms, TableSecrets& secrets);

/// Those whom the tokens speak for. It refuses if that is nobody.
[[nodiscard]] Checked<std::vector<Actor>> holders_of(const Table& table, const Credentials& shown);

/// Of the seats that are held: the one named, else the one awaited, else the first.
[[nodiscard]] Checked<Actor> actor_among(std::span<const Actor> holders, std::optional<int> named,
                                         int awaited);

/// `words` say why only the host may.
[[nodiscard]] Checked<void> check_is_host(const TableSecrets& secrets, const std::string& token,
                                          const char* words);

}  // namespace parlour
