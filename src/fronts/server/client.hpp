// Serves the web client.
#pragma once

#include <filesystem>

#include "fronts/server/http.hpp"
#include "games/common/refusal.hpp"

namespace parlour {

/// From the files built into the program, or from `folder` if it is not empty.
[[nodiscard]] Checked<Response> client_file(std::string_view path,
                                            std::string_view accepted_encodings,
                                            const std::filesystem::path& folder,
                                            const std::string& under);

}  // namespace parlour
