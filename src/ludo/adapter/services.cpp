#include "ludo/adapter/services.hpp"

#include "game/fields.hpp"
#include "ludo/adapter/rules_json.hpp"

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

Checked<Json> check_rules_file(const Json& request, const std::stop_token& /*stop*/) {
  Fields fields(request, "request", Fault::bad_request);
  fields.require("file");
  const std::string file = fields.bytes("file").value_or("");
  if (auto read = fields.finish(); !read) return pass_on(read);
  return read_rules_file(file).map([](const NamedRules& named) {
    return Json{{"name", named.name}, {"rules", write_rules(named.rules)}};
  });
}

}  // namespace parlour::ludo
