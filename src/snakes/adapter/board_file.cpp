#include "snakes/adapter/board_file.hpp"

#include "base/strings.hpp"
#include "base/text_decoding.hpp"
#include "snakes/adapter/rules_json.hpp"

namespace parlour::snakes {
namespace {

constexpr int rules_file_version = 1;
constexpr std::size_t longest_board_name = 40;

tl::unexpected<Refusal> not_a_board() {
  return refuse(Fault::bad_rules, "snakes.file.not_a_board");
}

Checked<Rules> rules_with_a_board(const Json& json) {
  Fields fields(json, "rules", Fault::bad_rules);
  if (fields.any("board").is_null() && fields.any("preset").is_null()) return not_a_board();
  return read_options(fields);
}

/// The form in which the web client exports any game's rules.
Checked<BoardFile> read_export(const Json& json) {
  Fields fields(json, "file", Fault::bad_rules);
  const auto says = [&](std::string_view name, const std::string& wanted) {
    return lower_case(trimmed(fields.text(name).value_or(wanted))) == wanted;
  };
  if (!says("format", "parlour-rules") || !says("game", "snakes")) return not_a_board();
  if (const auto version = whole_number(fields.any("version")); version > rules_file_version) {
    return refuse(Fault::bad_rules, "snakes.file.newer", {{"version", *version}});
  }
  fields.integer("version", 1, rules_file_version);
  const std::string name = printable(trimmed(fields.text("name").value_or("")), longest_board_name);
  const Json& rules = fields.any("rules");
  if (auto read = fields.finish(); !read) return pass_on(read);
  return rules_with_a_board(rules).map([&](const Rules& read) { return BoardFile{name, read}; });
}

}  // namespace

Checked<BoardFile> read_board_file(std::string_view bytes) {
  if (bytes.size() > most_board_file_bytes) {
    return refuse(Fault::too_large, "snakes.file.too_large", {{"limit", most_board_file_bytes}});
  }
  const std::string text = to_utf8(bytes);
  if (trimmed(text).empty()) return refuse(Fault::bad_request, "snakes.file.empty");
  const auto json = parse_json(text);
  if (!json) return pass_on(json);

  Fields fields(*json, "file", Fault::bad_rules);
  const auto has = [&](std::string_view name) { return !fields.any(name).is_null(); };
  if (has("format") || has("rules")) return read_export(*json);
  const Json rules =
      json->is_string() || has("size") || has("jumps") ? Json{{"board", *json}} : *json;
  return rules_with_a_board(rules).map([](const Rules& read) { return BoardFile{"", read}; });
}

}  // namespace parlour::snakes
