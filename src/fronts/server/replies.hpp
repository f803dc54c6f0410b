#pragma once

#include "fronts/server/http.hpp"
#include "games/common/refusal.hpp"

namespace parlour {

[[nodiscard]] int status_of(Fault fault);

[[nodiscard]] Response json_text_response(std::string text, int status = 200);
[[nodiscard]] Response json_response(const Json& body, int status = 200);
[[nodiscard]] Response refusal_response(const Refusal& refusal);
/// Logs the cause, which is not for the asker.
[[nodiscard]] Response failure_response(const std::exception& error);
[[nodiscard]] Response download_response(std::string text, const std::string& file_name);
[[nodiscard]] Response response_for(const Checked<Json>& reply, int status = 200);

}  // namespace parlour
