#pragma once

#include "host/host.hpp"

namespace parlour {

/// By the first digit of their status.
using ResponseCounts = std::array<std::int64_t, 6>;

/// In Prometheus's text format, version 0.0.4.
[[nodiscard]] Response metrics_response(const Host& host, const ResponseCounts& responses);

}  // namespace parlour
