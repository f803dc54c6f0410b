#include "games/snakes/adapter/position_json.hpp"

#include "games/common/json_reader.hpp"
#include "games/snakes/adapter/rules_json.hpp"

namespace parlour::snakes {
namespace {

Checked<int> read_up_to(int most, const Json& json, const char* key) {
  const int number = whole_number(json).value_or(-1);
  if (number >= 0 && number <= most) return number;
  return refuse(Fault::bad_position, key, {{"value", quote(json)}, {"most", most}});
}

}  // namespace

Checked<Position> read_position(const Json& json, const Rules& rules, int players) {
  Fields fields(json, "position", Fault::bad_position);
  const Json& squares = fields.list("squares");
  if (fields.any("squares").is_array()) players = static_cast<int>(squares.size());
  if (players < least_players || players > most_players) {
    return refuse(Fault::bad_position, "snakes.position.players", {{"count", players}});
  }
  Position position{.players = players, .turn = fields.integer("turn", 0, players - 1).value_or(0)};
  const Json& retired = fields.list("retired");
  if (auto read = fields.finish(); !read) return pass_on(read);

  for (std::size_t seat = 0; seat < squares.size(); ++seat) {
    const auto square = read_up_to(rules.board.size(), squares[seat], "snakes.position.no_square");
    if (!square) return pass_on(square);
    position.squares[seat] = *square;
  }
  for (const Json& item : retired) {
    const auto seat = read_up_to(players - 1, item, "snakes.position.no_seat");
    if (!seat) return pass_on(seat);
    position.retired.set(*seat);
  }
  if (position.retired[position.turn]) {
    return refuse(Fault::bad_position, "snakes.position.turn_retired", {{"seat", position.turn}});
  }
  return position;
}

Checked<Position> without_dead_ends(const Rules& rules, const Position& position) {
  for (const int seat : playing_order(position)) {
    if (const auto square = dead_end(rules, position.squares[seat])) {
      return refuse(Fault::bad_position, "snakes.board.no_way_to_finish", {{"square", *square}});
    }
  }
  return position;
}

JsonText write_position(const Position& position) {
  JsonList retired;
  for (int seat = 0; seat < position.players; ++seat) {
    if (position.retired[seat]) retired.add(seat);
  }
  return JsonObject()
      .add("retired", retired)
      .add("squares", std::span(position.squares).first(position.players))
      .add("turn", position.turn)
      .done();
}

Position read_stored_position(const JsonText& text, const Rules& rules, int players) {
  const JsonFields stored(text);
  const auto squares = stored.at("squares").items();
  Position position{.players = players, .turn = stored.at("turn").within(0, players - 1)};
  for (int seat = 0; seat < players; ++seat) {
    position.squares[seat] = squares.at(seat).within(0, rules.board.size());
  }
  for (const JsonValue& seat : stored.at("retired").items()) {
    position.retired.set(seat.within(0, players - 1));
  }
  if (std::ssize(squares) != players || position.retired[position.turn]) {
    throw std::invalid_argument("A stored position of Snakes & Ladders is damaged");
  }
  return position;
}

}  // namespace parlour::snakes
