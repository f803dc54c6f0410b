#include "games/snakes/adapter/board_file.hpp"

#include "games/snakes/adapter/rules_json.hpp"

namespace parlour::snakes {
namespace {

bool is_bare_board(const Json& json) {
  Fields fields(json, "board", Fault::bad_rules);
  return json.is_string() || !fields.any("size").is_null() || !fields.any("jumps").is_null();
}

Checked<Rules> rules_with_a_board(const Json& json) {
  Fields fields(json, "rules", Fault::bad_rules);
  if (fields.any("board").is_null() && fields.any("preset").is_null()) {
    return refuse(Fault::bad_rules, "snakes.file.not_a_board");
  }
  return read_options(fields);
}

}  // namespace

Checked<BoardFile> read_board_file(std::string_view bytes) {
  const auto file = open_rules_file(bytes, "snakes");
  if (!file) return pass_on(file);
  return rules_with_a_board(is_bare_board(file->rules) ? Json{{"board", file->rules}} : file->rules)
      .map([&](const Rules& rules) { return BoardFile{file->name, rules}; });
}

}  // namespace parlour::snakes
