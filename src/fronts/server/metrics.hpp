#pragma once

#include "fronts/server/hub.hpp"

namespace parlour {

/// In Prometheus's text format, version 0.0.4.
[[nodiscard]] Response metrics_response(const Hub& hub);

}  // namespace parlour
