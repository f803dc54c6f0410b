#include "games/common/json.hpp"

namespace parlour {

std::string json_text(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace parlour
