#pragma once

#include <nlohmann/json.hpp>

namespace parlour {

using Json = nlohmann::json;

}  // namespace parlour
