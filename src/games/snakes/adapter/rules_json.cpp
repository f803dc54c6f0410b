#include "games/snakes/adapter/rules_json.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "base/strings.hpp"

namespace parlour::snakes {
namespace {

const char* key_of(BoardFault::Kind kind) {
  using enum BoardFault::Kind;
  switch (kind) {
    case size_not_square: return "snakes.board.size_not_square";
    case off_the_board: return "snakes.board.off_the_board";
    case starts_on_last: return "snakes.board.starts_on_last";
    case starts_twice: return "snakes.board.starts_twice";
    case goes_nowhere: return "snakes.board.goes_nowhere";
    case ends_on_a_start: return "snakes.board.ends_on_a_start";
    case no_way_to_finish: break;
  }
  return "snakes.board.no_way_to_finish";
}

tl::unexpected<Refusal> refuse_board(BoardFault fault, int size) {
  Json params = {{"size", size}};
  if (fault.kind != BoardFault::Kind::size_not_square) params["square"] = fault.square;
  return refuse(Fault::bad_rules, key_of(fault.kind), std::move(params));
}

Checked<Jump> read_jump(const Json& json) {
  if (json.is_array() && json.size() == 2) {
    const auto from = whole_number(json[0]);
    const auto to = whole_number(json[1]);
    if (from && to) return Jump{*from, *to};
  }
  return refuse(Fault::bad_rules, "snakes.board.not_a_jump", {{"value", quote(json)}});
}

Checked<Board> board_named(const Json& name) {
  const auto found = std::ranges::find(preset_names, lower_case(trimmed(name.get<std::string>())));
  if (found != preset_names.end()) {
    return rules_of(static_cast<Preset>(found - preset_names.begin())).board;
  }
  return refuse(Fault::bad_rules, "snakes.board.unknown",
                {{"value", quote(name)}, {"known", preset_names}});
}

}  // namespace

std::optional<int> whole_number(const Json& json) {
  const double number = json.is_number() ? json.get<double>() : NAN;
  if (std::abs(number) <= std::numeric_limits<int>::max() && number == std::floor(number)) {
    return static_cast<int>(number);
  }
  return std::nullopt;
}

Rules rules_of(Preset preset) {
  if (preset == Preset::little) return {.board = Board::little(), .finish = Finish::overshoot};
  return {};
}

Checked<Board> read_board(const Json& json) {
  if (json.is_string()) return board_named(json);
  Fields fields(json, "board", Fault::bad_rules);
  fields.require("size");
  const int size = fields.integer("size", least_side * least_side, most_squares).value_or(0);
  const Json& listed = fields.list("jumps");
  if (auto read = fields.finish(); !read) return pass_on(read);

  std::vector<Jump> jumps;
  for (const Json& item : listed) {
    const auto jump = read_jump(item);
    if (!jump) return pass_on(jump);
    jumps.push_back(*jump);
  }
  const auto made = Board::make(size, jumps);
  if (const auto* fault = std::get_if<BoardFault>(&made)) return refuse_board(*fault, size);
  return std::get<Board>(made);
}

Checked<Rules> read_options(Fields& fields) {
  Rules rules = rules_of(fields.choice<Preset>("preset", preset_names).value_or(Preset::classic));
  rules.finish = fields.choice<Finish>("finish", finish_names).value_or(rules.finish);
  rules.six_rolls_again = fields.flag("six_rolls_again").value_or(rules.six_rolls_again);
  const Json& board = fields.any("board");
  if (auto read = fields.finish(); !read) return pass_on(read);
  if (board.is_null()) return rules;
  return read_board(board).map([&](const Board& read) {
    rules.board = read;
    return rules;
  });
}

Checked<Rules> playable(const Rules& rules) {
  if (const auto square = dead_end(rules)) {
    return refuse_board({BoardFault::Kind::no_way_to_finish, *square}, rules.board.size());
  }
  return rules;
}

Checked<Rules> read_rules(const Json& json) {
  Fields fields(json, "rules", Fault::bad_rules);
  return read_options(fields).and_then(playable);
}

Json write_rules(const Rules& rules) {
  Json jumps = Json::array();
  for (const auto [from, to] : rules.board.jumps()) jumps.push_back({from, to});
  return {{"board", {{"size", rules.board.size()}, {"jumps", jumps}}},
          {"finish", finish_names[static_cast<std::size_t>(rules.finish)]},
          {"six_rolls_again", rules.six_rolls_again}};
}

}  // namespace parlour::snakes
