#include "games/ludo/adapter/position_json.hpp"

#include <algorithm>
#include <stdexcept>

#include "base/strings.hpp"
#include "games/common/fields.hpp"

namespace parlour::ludo {
namespace {

constexpr std::array<std::string_view, 4> colour_names{"red", "green", "yellow", "blue"};
constexpr std::array<std::string_view, 5> again_names{"no", "six", "capture", "finish", "try"};

Checked<Pieces> read_pieces(Colour colour, const Json& list) {
  if (!list.is_array() || list.size() != pieces_each) {
    return refuse(Fault::bad_position, "ludo.start.four_pieces",
                  {{"colour", colour}, {"value", quote(list)}});
  }
  std::array<Progress, pieces_each> places{};
  for (std::size_t piece = 0; piece < places.size(); ++piece) {
    const Json& place = list[piece];
    if (!place.is_number() || place.get<double>() < in_base || place.get<double>() > home ||
        place != place.get<int>()) {
      return refuse(Fault::bad_position, "ludo.start.no_such_place",
                    {{"colour", colour}, {"value", quote(place)}});
    }
    places[piece] = place.get<int>();
  }
  return Pieces(places);
}

Checked<Start> read_board(const Json& pieces) {
  Start start;
  Fields fields(pieces, "pieces", Fault::bad_position);
  for (const Colour colour : all_colours) {
    const Json& list = fields.any(name_of(colour));
    if (list.is_null()) continue;
    const auto read = read_pieces(colour, list);
    if (!read) return pass_on(read);
    start.board[colour] = *read;
    start.players.add(colour);
  }
  return fields.finish().map([&] { return start; });
}

Colours colours_of(const Seating& seating) {
  Colours colours;
  for (const Colour colour : seating) colours.add(colour);
  return colours;
}

Seating from_red(Colours colours) {
  Seating seating;
  for (const Colour colour : all_colours) {
    if (colours.has(colour)) seating.push_back(colour);
  }
  return seating;
}

Checked<Seating> read_sides(const std::vector<Json>& sides) {
  Seating seating;
  for (const Json& side : sides) {
    const Json seat = {{"side", side}};
    Fields fields(seat, "seat", Fault::bad_request);
    fields.require("side");
    const auto colour = fields.choice<Colour>("side", colour_names);
    if (auto read = fields.finish(); !read) return pass_on(read);
    if (colours_of(seating).has(*colour)) {
      return refuse(Fault::bad_request, "ludo.seats.colour_twice", {{"colour", *colour}});
    }
    seating.push_back(*colour);
  }
  for (std::size_t seat = 1; seat < seating.size(); ++seat) {
    if (colours_of(seating).after(seating[seat - 1]) != seating[seat]) {
      return refuse(Fault::bad_request, "ludo.seats.not_clockwise");
    }
  }
  return seating;
}

/// From the sides if they are given, else from the start position, else from the number of seats.
Checked<Seating> read_seating(const Setup& setup, std::optional<Colours> on_board) {
  const int seats = setup.seats.value_or(4);
  if (seats < 2 || seats > 4) return refuse(Fault::bad_request, "ludo.seats.two_to_four");
  auto seating = setup.sides.empty() ? from_red(on_board.value_or(usual_colours(seats)))
                                     : read_sides(setup.sides);
  if (!seating) return seating;
  if (on_board && *on_board != colours_of(*seating)) {
    return refuse(Fault::bad_position, "ludo.seats.other_colours",
                  {{"seated", *seating}, {"colours", from_red(*on_board)}});
  }
  if (setup.seats && seats != std::ssize(*seating)) {
    return refuse(Fault::bad_position, "ludo.seats.other_number",
                  {{"seats", seats}, {"count", seating->size()}});
  }
  return seating;
}

tl::unexpected<Refusal> refuse_start(StartFault fault) {
  const auto because = [&](const char* key) {
    return refuse(Fault::bad_position, key, {{"colour", fault.colour}});
  };
  using enum StartFault::Kind;
  switch (fault.kind) {
    case too_few_players: return refuse(Fault::bad_position, "ludo.seats.two_to_four");
    case teams_need_four: return refuse(Fault::bad_rules, "ludo.seats.teams_need_four");
    case turn_not_playing: return because("ludo.start.turn_not_playing");
    case turn_is_done: return because("ludo.start.turn_is_done");
    case done_but_on_board: return because("ludo.start.done_but_on_board");
    case too_many_done: break;
  }
  return refuse(Fault::bad_position, "ludo.start.too_many_done");
}

void expect_intact(bool intact) {
  if (!intact) throw std::invalid_argument("A stored Ludo position is damaged.");
}

template <typename Enum>
Enum stored_name(const Json& name, std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, name.get<std::string>());
  expect_intact(found != names.end());
  return static_cast<Enum>(found - names.begin());
}

int stored_number(const Json& number, int least, int most) {
  expect_intact(number.is_number_integer() && number >= least && number <= most);
  return number.get<int>();
}

/// Moves the colours that are listed from `from` into a list.
ColourList take_stored_colours(const Json& json, const char* name, Colours& from) {
  ColourList list{};
  for (const Json& entry : json.value(name, Json::array())) {
    const auto colour = stored_name<Colour>(entry, colour_names);
    expect_intact(from.has(colour));
    from.remove(colour);
    list.push_back(colour);
  }
  return list;
}

TurnSoFar read_stored_turn(const Json& json) {
  TurnSoFar turn{.colour = stored_name<Colour>(json.at("turn"), colour_names),
                 .sixes = stored_number(json.value("sixes", Json(0)), 0, 2),
                 .tries = stored_number(json.value("tries", Json(0)), 0, 3),
                 .earned = stored_name<Again>(json.value("again", Json("no")), again_names)};
  const Json dice = json.value("dice", Json::array());
  expect_intact(dice.is_array() && dice.size() <= 2);
  if (!dice.empty()) turn.unplayed.first = stored_number(dice[0], 1, 6);
  if (dice.size() == 2) turn.unplayed.second = stored_number(dice[1], 1, 6);
  return turn;
}

bool fits(const Rules& rules, const Position& position) {
  if (position.is_over()) return true;
  bool opposed = false;
  for (const Colour colour : position.playing) {
    if (is_done(rules, position.board[colour])) return false;
    opposed |= are_opponents(rules, colour, position.turn.colour);
  }
  return opposed && (rules.dice == 2 || !position.turn.unplayed.both());
}

}  // namespace

std::string_view name_of(Colour colour) {
  return colour_names[index_of(colour)];
}

std::string_view name_of(Again again) {
  return again_names[static_cast<std::size_t>(again)];
}

void to_json(Json& json, Colour colour) {
  json = name_of(colour);
}

Checked<Opening> read_opening(const Rules& rules, const Setup& setup) {
  Fields fields(setup.start, "start position", Fault::bad_position);
  const Json& pieces = fields.any("pieces");
  const auto turn = fields.choice<Colour>("turn", colour_names);
  if (auto read = fields.finish(); !read) return pass_on(read);
  auto start = read_board(pieces);
  if (!start) return pass_on(start);
  const auto seating =
      read_seating(setup, pieces.is_null() ? std::nullopt : std::optional(start->players));
  if (!seating) return pass_on(seating);
  if (seating->empty()) return refuse_start({StartFault::Kind::too_few_players});

  start->players = colours_of(*seating);
  start->turn = turn.value_or(seating->front());
  if (setup.starter) {
    if (*setup.starter < 0 || *setup.starter >= std::ssize(*seating)) {
      return refuse(Fault::bad_request, "ludo.seats.no_such_starter", {{"seat", *setup.starter}});
    }
    // Whoever wins the roll to start may be done already, in a game taken up part of the way.
    start->turn = (*seating)[*setup.starter];
    for (int passed = 0; passed < 3 && is_done(rules, start->board[start->turn]); ++passed) {
      start->turn = start->players.after(start->turn);
    }
  }
  if (const auto fault = fault_in(rules, *start)) return refuse_start(*fault);
  return Opening{*seating, *start};
}

Json write_start(const Opening& opening) {
  return {{"pieces", write_pieces(opening.start.board, opening.seating)},
          {"turn", opening.start.turn}};
}

Json write_pieces(const Board& board, const Seating& seating) {
  Json pieces = Json::object();
  for (const Colour colour : seating) pieces[std::string(name_of(colour))] = board[colour].list();
  return pieces;
}

Json write_dice(Dice dice) {
  Json faces = Json::array();
  if (dice.any()) faces.push_back(dice.first);
  if (dice.both()) faces.push_back(dice.second);
  return faces;
}

Json write_position(const Position& position, const Seating& seating) {
  Json json = {{"pieces", write_pieces(position.board, seating)}};
  for (const Colour colour : position.done) json["done"].push_back(colour);
  for (const Colour colour : position.retired) json["retired"].push_back(colour);
  if (position.is_over()) {
    json["winners"] = from_red(position.winners);
    return json;
  }
  const TurnSoFar& turn = position.turn;
  json["turn"] = turn.colour;
  if (turn.unplayed.any()) json["dice"] = write_dice(turn.unplayed);
  if (turn.sixes > 0) json["sixes"] = turn.sixes;
  if (turn.tries > 0) json["tries"] = turn.tries;
  if (turn.earned != Again::no) json["again"] = name_of(turn.earned);
  return json;
}

Position read_stored_position(const Json& json, const Seating& seating) {
  const auto start = read_board(json.at("pieces"));
  expect_intact(start && start->players == colours_of(seating));
  Position position{.board = start->board, .playing = start->players};
  position.done = take_stored_colours(json, "done", position.playing);
  position.retired = take_stored_colours(json, "retired", position.playing);
  Colours seated = start->players;
  for (const Colour winner : take_stored_colours(json, "winners", seated)) {
    position.winners.add(winner);
  }
  if (!position.is_over()) {
    position.turn = read_stored_turn(json);
    expect_intact(position.playing.has(position.turn.colour) && position.playing.size() >= 2);
  }
  return position;
}

Checked<Position> read_position(const Rules& rules, const Json& json) {
  Fields fields(json, "position", Fault::bad_position);
  fields.require("pieces");
  for (const char* name :
       {"turn", "dice", "sixes", "tries", "again", "done", "retired", "winners"}) {
    fields.any(name);
  }
  if (auto read = fields.finish(); !read) return pass_on(read);
  const auto start = read_board(fields.any("pieces"));
  if (!start) return pass_on(start);
  if (rules.teams && start->players.size() < 4) {
    return refuse_start({StartFault::Kind::teams_need_four});
  }
  try {
    const Position position = read_stored_position(json, from_red(start->players));
    if (fits(rules, position)) return position;
  } catch (const std::exception& /*damaged*/) {
    return refuse(Fault::bad_position, "ludo.start.not_a_position");
  }
  return refuse(Fault::bad_position, "ludo.start.other_rules");
}

}  // namespace parlour::ludo
