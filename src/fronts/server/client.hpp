// Serves the web client.
#pragma once

#include <filesystem>

#include "fronts/server/http.hpp"
#include "games/common/refusal.hpp"

namespace parlour {

/// From the files built into the program, or from `folder` if it is not empty.
[[nodiscard]] Checked<Response> client_file(const Request& request,
                                            const std::filesystem::path& folder);

}  // namespace parlour
