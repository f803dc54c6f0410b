#include "games/common/fields.hpp"

#include <algorithm>
#include <cmath>

#include "base/platform_text.hpp"
#include "base/strings.hpp"

namespace parlour {
namespace {

/// Counted before parsing, since copying and comparing JSON recurse.
bool nests_deeper_than(std::string_view text, int max_depth) {
  int depth = 0;
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == '"') in_string = !in_string;
    if (in_string) {
      if (letter == '\\') ++at;
    } else if (letter == '[' || letter == '{') {
      if (++depth > max_depth) return true;
    } else if (letter == ']' || letter == '}') {
      --depth;
    }
  }
  return false;
}

Json place_of_byte(std::string_view text, std::size_t byte) {
  const std::string_view before = text.substr(0, byte == 0 ? 0 : byte - 1);
  const auto line_end = before.rfind('\n');
  const auto line_start = line_end == std::string_view::npos ? 0 : line_end + 1;
  return {{"line", std::ranges::count(before, '\n') + 1},
          {"column", before.size() - line_start + 1}};
}

}  // namespace

Checked<Json> parse_json(std::string_view text, int max_depth) {
  if (nests_deeper_than(text, max_depth)) {
    return refuse(Fault::bad_request, "input.too_deep", {{"limit", max_depth}});
  }
  try {
    return Json::parse(text);
  } catch (const Json::parse_error& error) {
    if (error.byte > text.size()) return refuse(Fault::bad_request, "input.json_cut_short");
    return refuse(Fault::bad_request, "input.not_json", place_of_byte(text, error.byte));
  } catch (const Json::out_of_range&) {
    return refuse(Fault::bad_request, "input.number_too_large");
  }
}

std::string quote(const Json& value) {
  return printable(json_text(value));
}

Fields::Fields(const Json& object, std::string_view what, Fault fault)
    : object_(object), what_(what), fault_(fault) {
  if (!object.is_object() && !object.is_null()) {
    fail("input.not_object", what, object, Json::object());
  }
}

const Json& Fields::any(std::string_view name) {
  static const Json nothing;
  if (std::ranges::find(known_, name) == known_.end()) known_.emplace_back(name);
  if (!object_.is_object()) return nothing;
  const Json* found = &nothing;
  for (const auto& [key, value] : object_.get_ref<const Json::object_t&>()) {
    if (key.size() != name.size() || lower_case(key) != name) continue;
    if (found != &nothing) fail("input.twice", name, value, Json::object());
    found = &value;
  }
  return *found;
}

std::optional<bool> Fields::flag(std::string_view name) {
  const Json& value = any(name);
  if (value.is_boolean()) return value.get<bool>();
  if (!value.is_null()) fail("input.not_flag", name, value, Json::object());
  return std::nullopt;
}

std::optional<int> Fields::integer(std::string_view name, int least, int most) {
  const Json& value = any(name);
  if (value.is_null()) return std::nullopt;
  // Many languages write every number as a float, so 2.0 is a whole number.
  const double number = value.is_number() ? value.get<double>() : NAN;
  if (number >= least && number <= most && number == std::floor(number)) {
    return static_cast<int>(number);
  }
  fail("input.not_in_range", name, value, {{"least", least}, {"most", most}});
  return std::nullopt;
}

std::optional<std::string> Fields::text(std::string_view name) {
  const Json& value = any(name);
  if (value.is_string()) return value.get<std::string>();
  if (!value.is_null()) fail("input.not_text", name, value, Json::object());
  return std::nullopt;
}

std::optional<std::string> Fields::bytes(std::string_view name) {
  const auto encoded = text(name);
  if (!encoded) return std::nullopt;
  auto decoded = from_base64(*encoded);
  if (!decoded) fail("input.not_base64", name, nullptr, Json::object());
  return decoded;
}

const Json& Fields::list(std::string_view name) {
  static const Json empty = Json::array();
  const Json& value = any(name);
  if (value.is_array()) return value;
  if (!value.is_null()) fail("input.not_list", name, value, Json::object());
  return empty;
}

void Fields::require(std::string_view name) {
  if (any(name).is_null()) fail("input.missing", name, nullptr, {{"what", what_}});
}

Checked<void> Fields::finish() const {
  if (refusal_) return tl::unexpected(*refusal_);
  if (object_.is_null()) return {};
  for (const auto& field : object_.get_ref<const Json::object_t&>()) {
    if (std::ranges::find(known_, lower_case(field.first)) != known_.end()) continue;
    return refuse(fault_, "input.unknown_field",
                  {{"name", printable(field.first)}, {"what", what_}, {"known", known_}});
  }
  return {};
}

std::optional<std::size_t> Fields::index_among(std::string_view name,
                                               std::span<const std::string_view> names) {
  const Json& value = any(name);
  if (value.is_null()) return std::nullopt;
  if (value.is_string()) {
    const auto found =
        std::ranges::find(names, lower_case(trimmed(value.get<std::string>())), lower_case);
    if (found != names.end()) return found - names.begin();
  }
  fail("input.unknown_value", name, value,
       {{"known", std::vector<std::string>(names.begin(), names.end())}});
  return std::nullopt;
}

void Fields::fail(std::string key, std::string_view name, const Json& value, Json params) {
  if (refusal_) return;
  params["name"] = name;
  params["value"] = quote(value);
  refusal_ = Refusal{fault_, {std::move(key), std::move(params)}};
}

}  // namespace parlour
