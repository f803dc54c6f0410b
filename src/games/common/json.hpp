#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace parlour {

using Json = nlohmann::json;

/// On one line. Bytes that are not UTF-8, which a refusal may quote, become U+FFFD.
[[nodiscard]] std::string json_text(const Json& json);

}  // namespace parlour
