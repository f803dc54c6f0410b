#include "games/ludo/adapter/position_json.hpp"

#include <algorithm>
#include <stdexcept>

#include "base/strings.hpp"
#include "games/common/fields.hpp"
#include "games/common/json_reader.hpp"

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

/// Moves the colours that are listed from `from` into a list.
ColourList take_stored_colours(const JsonValue* listed, Colours& from) {
  ColourList list{};
  if (listed == nullptr) return list;
  for (const JsonValue& entry : listed->items()) {
    const auto colour = entry.choice<Colour>(colour_names);
    expect_intact(from.has(colour));
    from.remove(colour);
    list.push_back(colour);
  }
  return list;
}

TurnSoFar read_stored_turn(const JsonFields& stored) {
  TurnSoFar turn{.colour = stored.at("turn").choice<Colour>(colour_names)};
  if (const JsonValue* sixes = stored.find("sixes")) turn.sixes = sixes->within(0, 2);
  if (const JsonValue* tries = stored.find("tries")) turn.tries = tries->within(0, 3);
  if (const JsonValue* again = stored.find("again"))
    turn.earned = again->choice<Again>(again_names);
  if (const JsonValue* listed = stored.find("dice")) {
    const auto dice = listed->items();
    expect_intact(dice.size() <= 2);
    if (!dice.empty()) turn.unplayed.first = dice[0].within(1, 6);
    if (dice.size() == 2) turn.unplayed.second = dice[1].within(1, 6);
  }
  return turn;
}

Position stored_position_on(const Board& board, Colours seated, const JsonFields& stored) {
  Position position{.board = board, .playing = seated};
  position.done = take_stored_colours(stored.find("done"), position.playing);
  position.retired = take_stored_colours(stored.find("retired"), position.playing);
  for (const Colour winner : take_stored_colours(stored.find("winners"), seated)) {
    position.winners.add(winner);
  }
  if (!position.is_over()) {
    position.turn = read_stored_turn(stored);
    expect_intact(position.playing.has(position.turn.colour) && position.playing.size() >= 2);
  }
  return position;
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
  return {{"pieces", write_pieces(opening.start.board, opening.seating).tree()},
          {"turn", opening.start.turn}};
}

JsonObject write_pieces(const Board& board, const Seating& seating) {
  JsonObject pieces;
  for (const Colour colour : seating) pieces.add(name_of(colour), board[colour].list());
  return pieces;
}

std::vector<int> faces_of(Dice dice) {
  if (dice.both()) return {dice.first, dice.second};
  return dice.any() ? std::vector{dice.first} : std::vector<int>();
}

JsonText write_position(const Position& position, const Seating& seating) {
  JsonObject written;
  written.add("pieces", write_pieces(position.board, seating));
  if (!position.done.empty()) written.add("done", position.done);
  if (!position.retired.empty()) written.add("retired", position.retired);
  if (position.is_over()) return written.add("winners", from_red(position.winners)).done();
  const TurnSoFar& turn = position.turn;
  written.add("turn", turn.colour);
  if (turn.unplayed.any()) written.add("dice", faces_of(turn.unplayed));
  if (turn.sixes > 0) written.add("sixes", turn.sixes);
  if (turn.tries > 0) written.add("tries", turn.tries);
  if (turn.earned != Again::no) written.add("again", turn.earned);
  return written.done();
}

Position read_stored_position(const JsonText& text, const Seating& seating) {
  const JsonFields stored(text);
  const JsonFields pieces(stored.at("pieces"));
  Board board{};
  for (const Colour colour : all_colours) {
    const JsonValue* const listed = pieces.find(name_of(colour));
    expect_intact((listed != nullptr) == colours_of(seating).has(colour));
    if (listed == nullptr) continue;
    const auto items = listed->items();
    expect_intact(items.size() == pieces_each);
    std::array<Progress, pieces_each> places{};
    std::ranges::transform(items, places.begin(),
                           [](const JsonValue& place) { return place.within(in_base, home); });
    board[colour] = Pieces(places);
  }
  return stored_position_on(board, colours_of(seating), stored);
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
    const JsonText text = json;
    const Position position = stored_position_on(start->board, start->players, JsonFields(text));
    if (fits(rules, position)) return position;
  } catch (const std::exception& /*damaged*/) {
    return refuse(Fault::bad_position, "ludo.start.not_a_position");
  }
  return refuse(Fault::bad_position, "ludo.start.other_rules");
}

}  // namespace parlour::ludo
