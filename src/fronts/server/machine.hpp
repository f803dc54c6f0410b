// What the server needs to know of the machine that it runs on.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace parlour {

[[nodiscard]] std::string machine_name();

/// The domains that its network has told it to search, such as a router's own.
[[nodiscard]] std::vector<std::string> local_domains();

/// An IPv6 address as its /64, since one machine may use any address in that. Other text is as it
/// is.
[[nodiscard]] std::string subscriber_of(const std::string& address);

/// Whether an IPv6 address is loopback, private, or on one of the machine's own networks.
[[nodiscard]] bool is_nearby_ipv6(const std::string& address);

/// Its IPv4 addresses other than loopback, with those of a home network first.
[[nodiscard]] std::vector<std::string> lan_addresses();

/// Raises the limit on open files as far as is allowed, since each connection takes one.
/// Returns the limit.
int allow_many_connections();

/// Of this process; 0 if the system does not say.
[[nodiscard]] std::int64_t resident_bytes();

}  // namespace parlour
