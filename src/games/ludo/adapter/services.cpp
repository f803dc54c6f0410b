#include "games/ludo/adapter/services.hpp"

#include "games/common/fields.hpp"
#include "games/ludo/adapter/rules_json.hpp"

namespace parlour::ludo {

Checked<Json> list_presets(const Json& request, const std::stop_token& /*stop*/) {
  if (auto read = Fields(request, "request", Fault::bad_request).finish(); !read) {
    return pass_on(read);
  }
  Json list = Json::array();
  for (const Preset& preset : presets) {
    list.push_back({{"name", preset.name}, {"rules", write_rules(preset.rules)}});
  }
  return Json{{"presets", std::move(list)}, {"options", list_options()}};
}

}  // namespace parlour::ludo
