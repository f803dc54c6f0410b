#include "ludo/adapter/services.hpp"

#include <sodium.h>

#include "game/fields.hpp"
#include "ludo/adapter/rules_json.hpp"

namespace parlour::ludo {
namespace {

Checked<std::string> from_base64(const std::string& text) {
  std::string bytes(text.size(), '\0');
  std::size_t size = 0;
  if (sodium_base642bin(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(), text.data(),
                        text.size(), "\r\n", &size, nullptr, sodium_base64_VARIANT_ORIGINAL) != 0) {
    return refuse(Fault::bad_request, "ludo.file.not_base64");
  }
  bytes.resize(size);
  return bytes;
}

}  // namespace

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
  const std::string file = fields.text("file").value_or("");
  if (auto read = fields.finish(); !read) return pass_on(read);
  return from_base64(file).and_then(read_rules_file).map([](const NamedRules& named) {
    return Json{{"name", named.name}, {"rules", write_rules(named.rules)}};
  });
}

}  // namespace parlour::ludo
