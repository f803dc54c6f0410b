#include "games/ludo/adapter/opening.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "games/common/fields.hpp"

namespace parlour::ludo {
namespace {

bool is_whole_within(const Json& number, int least, int most) {
  return number.is_number() && number.get<double>() >= least && number.get<double>() <= most &&
         number == number.get<int>();
}

tl::unexpected<Refusal> refuse_colour(Fault fault, const Rules& rules, Colour colour) {
  return refuse(fault, "ludo.seats.no_such_arm",
                {{"colour", colour}, {"arms", rules.arms}, {"needed", index_of(colour) + 1}});
}

Checked<Pieces> read_pieces(const Rulebook& rules, Colour colour, const Json& list) {
  if (!rules.colours().has(colour)) return refuse_colour(Fault::bad_position, rules, colour);
  if (!list.is_array() || list.size() != pieces_each) {
    return refuse(Fault::bad_position, "ludo.start.four_pieces",
                  {{"colour", colour}, {"value", quote(list)}});
  }
  const Progress lowest = rules.goes_round() ? behind_start : in_base;
  for (const Json& place : list) {
    if (is_whole_within(place, lowest, rules.home())) continue;
    return refuse(
        Fault::bad_position, "ludo.start.no_such_place",
        {{"colour", colour}, {"value", quote(place)}, {"lowest", lowest}, {"home", rules.home()}});
  }
  return Pieces(list.get<std::array<Progress, pieces_each>>());
}

Checked<Start> read_board(const Rulebook& rules, const Json& pieces) {
  Start start;
  Fields fields(pieces, "pieces", Fault::bad_position);
  for (const Colour colour : all_colours) {
    const Json& list = fields.any(name_of(colour));
    if (list.is_null()) continue;
    const auto read = read_pieces(rules, colour, list);
    if (!read) return pass_on(read);
    start.board[colour] = *read;
    start.players.add(colour);
  }
  return fields.finish().map([&] { return start; });
}

Checked<Seating> read_sides(const Rulebook& rules, const std::vector<Json>& sides) {
  Seating seating;
  for (const Json& side : sides) {
    const Json seat = {{"side", side}};
    Fields fields(seat, "seat", Fault::bad_request);
    fields.require("side");
    const auto colour = fields.choice<Colour>("side", colour_names);
    if (auto read = fields.finish(); !read) return pass_on(read);
    if (!rules.colours().has(*colour)) return refuse_colour(Fault::bad_request, rules, *colour);
    if (colours_of(seating).has(*colour)) {
      return refuse(Fault::bad_request, "ludo.seats.colour_twice", {{"colour", *colour}});
    }
    seating.push_back(*colour);
  }
  for (std::size_t seat = 1; seat < seating.size(); ++seat) {
    if (colours_of(seating).after(seating[seat - 1]) != seating[seat]) {
      return refuse(Fault::bad_request, "ludo.seats.not_clockwise",
                    {{"colours", listed(rules.colours())}});
    }
  }
  return seating;
}

/// From the sides if they are given, else from the start position, else from the number of seats.
Checked<Seating> read_seating(const Rulebook& rules, const Setup& setup,
                              std::optional<Colours> on_board) {
  const int seats = setup.seats.value_or(rules.arms);
  if (seats < 2) return refuse(Fault::bad_request, "ludo.seats.too_few");
  if (seats > rules.arms) {
    return refuse(Fault::bad_request, "ludo.seats.too_many", {{"seats", seats}});
  }
  auto seating = setup.sides.empty() ? listed(on_board.value_or(usual_colours(seats, rules.arms)))
                                     : read_sides(rules, setup.sides);
  if (!seating) return seating;
  if (on_board && *on_board != colours_of(*seating)) {
    return refuse(Fault::bad_position, "ludo.seats.other_colours",
                  {{"seated", *seating}, {"colours", listed(*on_board)}});
  }
  if (setup.seats && seats != std::ssize(*seating)) {
    return refuse(Fault::bad_position, "ludo.seats.other_number",
                  {{"seats", seats}, {"count", seating->size()}});
  }
  if (seating->empty()) return refuse(Fault::bad_position, "ludo.seats.too_few");
  return seating;
}

tl::unexpected<Refusal> refuse_start(const Rules& rules, StartFault fault) {
  const auto because = [&](const char* key) {
    return refuse(Fault::bad_position, key, {{"colour", fault.colour}});
  };
  using enum StartFault::Kind;
  switch (fault.kind) {
    case too_few_players: return refuse(Fault::bad_position, "ludo.seats.too_few");
    case teams_need_every_arm:
      return refuse(Fault::bad_rules, "ludo.seats.teams_need_every_arm", {{"arms", rules.arms}});
    case turn_not_playing: return because("ludo.start.turn_not_playing");
    case turn_is_done: return because("ludo.start.turn_is_done");
    case done_but_on_board: return because("ludo.start.done_but_on_board");
    case not_done: return because("ludo.start.not_done");
    case retired_but_on_board: return because("ludo.start.retired_but_on_board");
    case wrong_winners: return refuse(Fault::bad_position, "ludo.start.wrong_winners");
    case impossible_turn: return refuse(Fault::bad_position, "ludo.start.other_rules");
    case too_many_done: break;
  }
  return refuse(Fault::bad_position, "ludo.start.too_many_done");
}

Checked<ColourList> read_colours(Fields& fields, std::string_view name, Colours players) {
  ColourList colours{};
  for (const Json& entry : fields.list(name)) {
    const std::string typed =
        entry.is_string() ? lower_case(trimmed(entry.get<std::string>())) : "";
    const auto colour =
        static_cast<Colour>(std::ranges::find(colour_names, typed) - colour_names.begin());
    if (!players.has(colour) || is_among(colours, colour)) {
      return refuse(Fault::bad_position, "ludo.start.not_colours",
                    {{"name", name}, {"value", quote(fields.any(name))}});
    }
    colours.push_back(colour);
  }
  return colours;
}

/// Who has captured, is done, has retired or has won.
Checked<void> read_standings(const Rulebook& rules, Fields& fields, Start& start) {
  const auto read = [&](const char* name, auto keep) {
    return read_colours(fields, name, start.players).map([&](const ColourList& colours) {
      std::ranges::for_each(colours, keep);
    });
  };
  const auto note_capture = [&](Colour one) {
    if (rules.needs_capture()) start.board.note_capture_by(one);
  };
  return read("captured", note_capture)
      .and_then([&] { return read("done", [&](Colour one) { start.done.push_back(one); }); })
      .and_then([&] { return read("retired", [&](Colour one) { start.retired.push_back(one); }); })
      .and_then([&] { return read("winners", [&](Colour one) { start.winners.add(one); }); });
}

/// Nothing, if the position says nothing of how far the turn has gone.
Checked<std::optional<TurnSoFar>> read_turn_so_far(Fields& fields) {
  const Json& dice = fields.list("dice");
  const auto sixes = fields.integer("sixes", 0, 2);
  const auto tries = fields.integer("tries", 0, 3);
  const auto again = fields.choice<Again>("again", again_names);
  const auto is_face = [](const Json& face) { return is_whole_within(face, 1, 6); };
  if (dice.size() > 2 || !std::all_of(dice.begin(), dice.end(), is_face)) {
    return refuse(Fault::bad_position, "ludo.start.not_dice", {{"value", quote(dice)}});
  }
  if (dice.empty() && sixes.value_or(0) == 0 && !tries && !again) return std::nullopt;
  const auto face = [&](std::size_t die) { return die < dice.size() ? dice[die].get<int>() : 0; };
  return TurnSoFar{.unplayed = {face(0), face(1)},
                   .sixes = sixes.value_or(0),
                   .tries = tries.value_or(0),
                   .earned = again.value_or(Again::no)};
}

/// Whoever wins the roll to start may be out already, in a game taken up part of the way.
void give_turn_to(const Rulebook& rules, Colour starter, Start& start) {
  const auto is_in = [&](Colour colour) {
    return !is_done(rules, start.board[colour]) && !is_among(start.retired, colour);
  };
  const auto rolls = [&](Colour colour) {
    return is_in(colour) || (rules.has_partner_rolls() && !is_among(start.retired, colour) &&
                             is_in(rules.opposite(colour)));
  };
  for (int passed = 1; passed < rules.arms && !rolls(starter); ++passed) {
    starter = start.players.after(starter);
  }
  if (starter != start.turn) start.so_far.reset();
  start.turn = starter;
}

}  // namespace

Checked<Opening> read_opening(const Rulebook& rules, const Setup& setup) {
  Fields fields(setup.start, "start position", Fault::bad_position);
  const Json& pieces = fields.any("pieces");
  const auto turn = fields.choice<Colour>("turn", colour_names);
  const auto so_far = read_turn_so_far(fields);
  // The last two follow from the rest, and are there for screens.
  for (const char* name : {"captured", "done", "retired", "winners", "kept_out"}) fields.list(name);
  fields.any("moving");
  if (auto read = fields.finish(); !read) return pass_on(read);
  if (!so_far) return pass_on(so_far);
  auto start = read_board(rules, pieces);
  if (!start) return pass_on(start);
  const auto seating =
      read_seating(rules, setup, pieces.is_null() ? std::nullopt : std::optional(start->players));
  if (!seating) return pass_on(seating);

  start->players = colours_of(*seating);
  start->turn = turn.value_or(seating->front());
  start->so_far = *so_far;
  if (auto read = read_standings(rules, fields, *start); !read) return pass_on(read);
  if (setup.starter) {
    if (*setup.starter < 0 || *setup.starter >= std::ssize(*seating)) {
      return refuse(Fault::bad_request, "ludo.seats.no_such_starter", {{"seat", *setup.starter}});
    }
    give_turn_to(rules, (*seating)[*setup.starter], *start);
  }
  if (const auto fault = fault_in(rules, *start)) return refuse_start(rules, *fault);
  return Opening{*seating, position_at(rules, *start)};
}

Json write_start(const Rulebook& rules, const Opening& opening) {
  const Position& position = opening.position;
  Json start = write_as_start(rules, position, opening.seating).tree();
  start["turn"] = position.turn.colour;
  start.erase("kept_out");
  start.erase("moving");
  if (position.turn == new_turn(rules, position, position.turn.colour)) start.erase("tries");
  if (std::ranges::is_sorted(position.done)) start.erase("done");
  if (position.retired.empty()) start.erase("winners");
  return start;
}

Checked<Position> read_position(const Rulebook& rules, const Json& json) {
  Fields fields(json, "position", Fault::bad_position);
  if (fields.any("pieces").is_null()) {
    fields.require("pieces");
    return pass_on(fields.finish());
  }
  return read_opening(rules, {.start = json}).map([](const Opening& one) { return one.position; });
}

}  // namespace parlour::ludo
