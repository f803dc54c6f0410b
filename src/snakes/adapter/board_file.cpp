#include "snakes/adapter/board_file.hpp"

#include "base/strings.hpp"
#include "base/text_decoding.hpp"
#include "snakes/adapter/rules_json.hpp"

namespace parlour::snakes {
namespace {

constexpr std::string_view board_format = "parlour-snakes-board";
constexpr int board_format_version = 1;
constexpr std::size_t longest_board_name = 60;

Checked<BoardFile> read_export(const Json& json) {
  Fields fields(json, "board file", Fault::bad_rules);
  const auto format = fields.text("format");
  if (format && lower_case(trimmed(*format)) != board_format) {
    return refuse(Fault::bad_rules, "snakes.file.not_a_board");
  }
  if (const auto version = whole_number(fields.any("version")); version > board_format_version) {
    return refuse(Fault::bad_rules, "snakes.file.newer", {{"version", *version}});
  }
  fields.integer("version", 1, board_format_version);
  const std::string name = printable(trimmed(fields.text("name").value_or("")), longest_board_name);
  if (fields.any("board").is_null()) return refuse(Fault::bad_rules, "snakes.file.not_a_board");
  return read_options(fields).map([&](const Rules& rules) { return BoardFile{name, rules}; });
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

  Fields bare(*json, "board", Fault::bad_rules);
  if (!json->is_string() && bare.any("size").is_null() && bare.any("jumps").is_null()) {
    return read_export(*json);
  }
  return read_board(*json).map([](const Board& board) { return BoardFile{"", {.board = board}}; });
}

}  // namespace parlour::snakes
