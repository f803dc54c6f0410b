// What the server needs to know of the machine that it runs on.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace parlour {

[[nodiscard]] std::string machine_name();

/// Its IPv4 addresses other than loopback, with those of a home network first.
[[nodiscard]] std::vector<std::string> lan_addresses();

/// Raises the limit on open files as far as is allowed, since each connection takes one.
/// Returns the limit.
int allow_many_connections();

/// Of this process; 0 if the system does not say.
[[nodiscard]] std::int64_t resident_bytes();

}  // namespace parlour
