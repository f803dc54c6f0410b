#include "host/tables/tokens.hpp"

#include "base/platform_hashes.hpp"

namespace parlour {

bool is_token_list(const Json& tokens) {
  return tokens.is_array() && tokens.size() <= most_tokens &&
         std::all_of(tokens.begin(), tokens.end(), [](const Json& one) { return one.is_string(); });
}

Tokens issue_tokens(const Terms& terms, TableSecrets& secrets) {
  Tokens tokens{new_secret()};
  secrets.host_hash = hash_of_token(tokens.host);
  for (const Seat& seat : terms.seats) {
    const auto token = seat.kind == SeatKind::human ? std::optional(new_secret()) : std::nullopt;
    secrets.seat_hashes.push_back(token ? hash_of_token(*token) : "");
    tokens.seats.push_back(token);
  }
  return tokens;
}

Checked<std::vector<Actor>> holders_of(const Table& table, const Credentials& shown) {
  std::vector<Actor> holders;
  for (const std::string& token : shown.tokens) {
    if (const auto holder = table.secrets().holder_of(token)) holders.push_back(*holder);
  }
  if (shown.member) {
    const Member::AtTable held = shown.member->at(table);
    if (held.hosts) holders.push_back({.host = true});
    for (const int seat : held.plays) holders.push_back({.seat = seat});
    // Not 401, which would tell the device that it has been removed.
    if (holders.empty()) return refuse(Fault::forbidden, "server.not_your_seat");
  }
  if (holders.empty()) return refuse(Fault::no_token, "server.unknown_token");
  return holders;
}

Checked<Actor> actor_among(std::span<const Actor> holders, std::optional<int> named, int awaited) {
  Actor actor;
  for (const Actor& holder : holders) {
    actor.host = actor.host || holder.host;
    if (holder.seat && (!actor.seat || holder.seat == named.value_or(awaited))) {
      actor.seat = holder.seat;
    }
  }
  if (named && actor.seat != named) return refuse(Fault::forbidden, "server.not_your_seat");
  return actor;
}

Checked<void> check_is_host(const TableSecrets& secrets, const std::string& token,
                            const char* words) {
  const auto holder = secrets.holder_of(token);
  if (!holder) return refuse(Fault::no_token, "server.unknown_token");
  if (!holder->host) return refuse(Fault::forbidden, words);
  return {};
}

}  // namespace parlour
