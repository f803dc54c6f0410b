#include "table/terms.hpp"

#include <algorithm>
#include <utility>

#include "base/strings.hpp"
#include "games/common/actions.hpp"
#include "table/commands.hpp"
#include "table/stored.hpp"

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
  const auto level = read_level(fields, *terms.kind);
  const Json& side = fields.any("side");
  const auto seed_hash = read_digest(fields, "seed_hash");
  if (auto read = fields.finish(); !read) return read;
  if (!name) return pass_on(name);
  if (!seed_hash) return pass_on(seed_hash);

  if (*seed_hash && kind == SeatKind::human) {
    opening.seed_hashes[static_cast<int>(terms.seats.size())] = **seed_hash;
  }
  if (!side.is_null()) terms.setup.sides.push_back(side);
  Seat& seat = terms.seats.emplace_back(Seat{.kind = *kind, .name = *name});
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

Json write_controls(const std::vector<TimeControl>& controls) {
  Json written;
  for (const TimeControl& control : controls) {
    written.push_back({{"initial_ms", control.initial.count()},
                       {"increment_ms", control.increment.count()},
                       {"delay_ms", control.delay.count()}});
  }
  return written;
}

Json write_times(const std::vector<Millis>& times) {
  Json counts = Json::array();
  for (const Millis time : times) counts.push_back(time.count());
  return counts;
}

Json write_terms(const Terms& terms) {
  Json seats = Json::array();
  for (const Seat& seat : terms.seats) {
    seats.push_back({{"kind", seat_kind_names[static_cast<int>(seat.kind)]},
                     {"name", seat.name},
                     {"level", or_null(seat.level)},
                     {"side", terms.setup.sides.at(seats.size())},
                     {"wins", seat.wins}});
  }
  Json written = {{"game", terms.kind->name},
                  {"rules", terms.setup.rules},
                  {"start", terms.setup.start},
                  {"seats", seats},
                  {"draws", terms.draws},
                  {"starter", terms.roll_for_starter ? Json("roll") : Json()},
                  {"real_dice", terms.real_dice},
                  {"clock", write_controls(terms.controls)},
                  {"turn_ms", terms.turn_limit ? Json(terms.turn_limit->count()) : Json()},
                  {"pace_ms", terms.pace.count()},
                  {"previous", or_null(terms.previous)}};
  if (terms.shuffled) written["shuffled"] = true;
  if (!terms.source.empty()) written["source"] = terms.source;
  return written;
}

Terms stored_terms(GameKinds kinds, const Json& opened) {
  // Field by field: g++ 12 destroys a nested aggregate twice if a later initialiser throws.
  Terms terms;
  terms.kind = trust(find_game(kinds, opened.at("game")));
  terms.setup.rules = opened.at("rules");
  terms.setup.start = opened.at("start");
  terms.setup.rules_revision = opened.at("rules_revision").get<int>();
  terms.shuffled = opened.value("shuffled", false);
  terms.draws = opened.at("draws");
  terms.roll_for_starter = opened.at("starter") == "roll";
  terms.real_dice = opened.at("real_dice");
  terms.pace = stored_millis(opened.at("pace_ms"));
  for (const Json& stored : opened.at("seats")) {
    Seat& seat =
        terms.seats.emplace_back(Seat{.kind = named<SeatKind>(seat_kind_names, stored.at("kind")),
                                      .name = stored.at("name"),
                                      .wins = stored.at("wins")});
    if (!stored.at("level").is_null()) seat.level = stored.at("level").get<int>();
    terms.setup.sides.push_back(stored.at("side"));
  }
  for (const Json& control : opened.at("clock")) {
    terms.controls.push_back({stored_millis(control.at("initial_ms")),
                              stored_millis(control.at("increment_ms")),
                              stored_millis(control.at("delay_ms"))});
  }
  if (!opened.at("turn_ms").is_null()) terms.turn_limit = stored_millis(opened.at("turn_ms"));
  if (!opened.at("previous").is_null()) terms.previous = opened.at("previous").get<std::string>();
  terms.source = opened.value("source", "");
  return terms;
}

}  // namespace parlour
