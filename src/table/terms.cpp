#include "table/terms.hpp"

#include <algorithm>
#include <utility>

#include "base/strings.hpp"
#include "games/common/actions.hpp"
#include "table/commands.hpp"

namespace parlour {
namespace {

constexpr int hour_ms = 3'600'000;
constexpr int day_ms = 24 * hour_ms;

Checked<void> read_seat(const Json& request, int name_length, Opening& opening) {
  Terms& terms = opening.terms;
  Fields fields(request, "seat", Fault::bad_request);
  fields.require("kind");
  const auto kind = fields.choice<SeatKind>("kind", seat_kind_names);
  const auto name = read_name(fields.text("name").value_or(""), name_length);
  const auto face = read_face(fields.text("face").value_or(""));
  const auto level = read_level(fields, *terms.kind);
  const Json& side = fields.any("side");
  const auto seed_hash = read_digest(fields, "seed_hash");
  if (auto read = fields.finish(); !read) return read;
  if (!name) return pass_on(name);
  if (!face) return pass_on(face);
  if (!seed_hash) return pass_on(seed_hash);

  if (*seed_hash && kind == SeatKind::human) {
    opening.seed_hashes[static_cast<int>(terms.seats.size())] = **seed_hash;
  }
  if (!side.is_null()) terms.setup.sides.push_back(side);
  Seat& seat = terms.seats.emplace_back(Seat{.kind = *kind, .name = *name, .face = *face});
  if (kind == SeatKind::computer) seat.level = level.value_or(terms.kind->default_level);
  return {};
}

Checked<void> read_seats(const Json& seats, int name_length, Opening& opening) {
  const GameKind& kind = *opening.terms.kind;
  const auto count = static_cast<int>(seats.size());
  if (count < kind.least_seats || count > kind.most_seats) {
    return refuse(Fault::bad_request,
                  kind.least_seats == kind.most_seats ? "table.seat_count" : "table.seat_range",
                  {{"least", kind.least_seats}, {"most", kind.most_seats}, {"count", count}});
  }
  for (const Json& seat : seats) {
    if (auto read = read_seat(seat, name_length, opening); !read) return read;
  }
  Setup& setup = opening.terms.setup;
  setup.seats = count;
  if (!setup.sides.empty() && setup.sides.size() != seats.size()) {
    return refuse(Fault::bad_request, "table.some_sides");
  }
  return {};
}

Checked<void> read_clock(const Json& clock, Terms& terms) {
  if (clock.is_null()) return {};
  if (!terms.kind->has_clocks) return refuse(Fault::bad_request, "action.no_clocks");
  if (clock.is_array() && clock.size() != terms.seats.size()) {
    return refuse(Fault::bad_request, "table.clock_count", {{"count", terms.seats.size()}});
  }
  for (std::size_t seat = 0; seat < terms.seats.size(); ++seat) {
    Fields fields(clock.is_array() ? clock[seat] : clock, "clock", Fault::bad_request);
    fields.require("initial_ms");
    terms.controls.push_back({Millis(fields.integer("initial_ms", 100, day_ms).value_or(0)),
                              Millis(fields.integer("increment_ms", 0, hour_ms).value_or(0)),
                              Millis(fields.integer("delay_ms", 0, hour_ms).value_or(0))});
    if (auto read = fields.finish(); !read) return read;
  }
  return {};
}

Checked<void> read_starter(const Json& starter, Terms& terms) {
  terms.roll_for_starter = starter == "roll" || (starter.is_null() && terms.setup.start.is_null());
  if (starter.is_null() || starter == "roll") return {};
  if (!starter.is_number_unsigned() || starter >= terms.seats.size()) {
    return refuse(Fault::bad_request, "table.bad_starter",
                  {{"last", terms.seats.size() - 1}, {"value", quote(starter)}});
  }
  terms.setup.starter = starter.get<int>();
  return {};
}

/// Lets the game check its part of the terms, and fill in what was left out.
Checked<void> complete_setup(Terms& terms, bool speaks_of_dice) {
  const auto game = terms.kind->open(terms.setup);
  if (!game) return pass_on(game);
  if ((*game)->turn().dice == 0) {
    if (speaks_of_dice) return refuse(Fault::bad_request, "table.no_dice_options");
    terms.roll_for_starter = false;
  }
  if ((*game)->result()) terms.roll_for_starter = false;
  const Setup& full = (*game)->setup();
  terms.shuffled = full.shuffle.has_value();
  terms.setup = {.rules = full.rules, .start = full.start, .sides = full.sides};
  return {};
}

}  // namespace

Checked<Opening> read_opening(GameKinds kinds, const Json& request, std::uint64_t shuffle,
                              int name_length) {
  Opening opening;
  Terms& terms = opening.terms;
  Fields fields(request, "request", Fault::bad_request);
  fields.require("game");
  fields.require("seats");
  terms.setup = {.rules = fields.any("rules"), .start = fields.any("start"), .shuffle = shuffle};
  const Json& seats = fields.list("seats");
  const Json& starter = fields.any("starter");
  const Json& clock = fields.any("clock");
  terms.real_dice = fields.flag("real_dice").value_or(false);
  opening.coach = fields.flag("coach").value_or(false);
  if (const auto limit = fields.integer("turn_ms", 5000, day_ms)) terms.turn_limit = Millis(*limit);
  terms.pace = Millis(fields.integer("pace_ms", 0, slowest_pace_ms).value_or(0));

  return fields.finish()
      .and_then([&] { return find_game(kinds, fields.any("game")); })
      .and_then([&](const GameKind* kind) -> Checked<void> {
        terms.kind = kind;
        if (opening.coach && !terms.has_coach())
          return refuse(Fault::bad_request, "table.no_coach");
        return read_seats(seats, name_length, opening);
      })
      .and_then([&] { return read_clock(clock, terms); })
      .and_then([&] { return read_starter(starter, terms); })
      .and_then([&] { return complete_setup(terms, terms.real_dice || !starter.is_null()); })
      .map([&] { return std::move(opening); });
}

Checked<std::string> read_name(std::string_view name, int name_length) {
  name = trimmed(name);
  if (std::cmp_greater(count_characters(name), name_length)) {
    return refuse(Fault::too_large, "table.long_name", {{"limit", name_length}});
  }
  if (printable(name, name.size()) != name) return refuse(Fault::bad_request, "table.odd_name");
  return std::string(name);
}

Checked<std::string> read_face(std::string face) {
  constexpr std::size_t longest_face = 32;
  if (face.size() <= longest_face &&
      face.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos) {
    return face;
  }
  return refuse(Fault::bad_request, "table.odd_face", {{"limit", longest_face}});
}

JsonObject json_of(const TimeControl& control) {
  return JsonObject()
      .add("delay_ms", control.delay)
      .add("increment_ms", control.increment)
      .add("initial_ms", control.initial);
}

}  // namespace parlour
