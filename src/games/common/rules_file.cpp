#include "games/common/rules_file.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "base/platform_text.hpp"
#include "base/strings.hpp"
#include "games/common/fields.hpp"

namespace parlour {
namespace {

constexpr int rules_file_version = 1;
constexpr std::size_t longest_rules_name = 40;

bool has_envelope(const Json& file) {
  Fields fields(file, "rules file", Fault::bad_rules);
  return std::ranges::any_of(std::array{"format", "version", "rules"},
                             [&](const char* name) { return !fields.any(name).is_null(); });
}

Checked<RulesFile> open_envelope(const Json& file, std::string_view game) {
  Fields fields(file, "rules file", Fault::bad_rules);
  fields.choice<int>("format", std::array<std::string_view, 1>{"parlour-rules"});
  if (const auto named = fields.text("game"); named && lower_case(trimmed(*named)) != game) {
    return refuse(Fault::bad_rules, "file.other_game", {{"game", quote(*named)}});
  }
  const int version = fields.integer("version", 1, std::numeric_limits<int>::max()).value_or(1);
  if (version > rules_file_version) {
    return refuse(Fault::bad_rules, "file.newer", {{"version", version}});
  }
  const std::string name = printable(trimmed(fields.text("name").value_or("")), longest_rules_name);
  fields.require("rules");
  if (auto read = fields.finish(); !read) return pass_on(read);
  return RulesFile{name, fields.any("rules")};
}

}  // namespace

Checked<RulesFile> open_rules_file(std::string_view bytes, std::string_view game) {
  if (bytes.size() > most_rules_file_bytes) {
    return refuse(Fault::too_large, "file.too_large", {{"limit", most_rules_file_bytes}});
  }
  const std::string text = to_utf8(bytes);
  if (trimmed(text).empty()) return refuse(Fault::bad_rules, "file.empty");
  const auto file = parse_json(text);
  if (!file) return pass_on(file);
  if (has_envelope(*file)) return open_envelope(*file, game);
  return RulesFile{"", *file};
}

Service rules_file_reader(std::string_view game) {
  return [game](const Json& request, const std::stop_token& /*stop*/) -> Checked<Json> {
    Fields fields(request, "request", Fault::bad_request);
    fields.require("bytes");
    const auto bytes = fields.bytes("bytes");
    const auto file = fields.finish().and_then([&] { return open_rules_file(*bytes, game); });
    if (!file) return pass_on(file);
    if (!file->rules.is_object()) {
      return refuse(Fault::bad_rules, "input.not_object",
                    {{"name", "rules"}, {"value", quote(file->rules)}});
    }
    return Json{{"name", file->name}, {"rules", file->rules}};
  };
}

}  // namespace parlour
