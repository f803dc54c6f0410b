#include "table/log.hpp"

#include <cmath>

#include "base/platform_hashes.hpp"
#include "games/common/actions.hpp"
#include "games/common/json_reader.hpp"

namespace parlour {

// The values inside events. They are outside the unnamed namespace so that lookup by argument
// finds them.

static JsonObject json_of(const Proof& proof) {
  return JsonObject().add("chain", proof.chain).add("link", proof.link).add("n", proof.n);
}

static void read_json(JsonValue value, Proof& proof) {
  const JsonFields fields(value);
  fields.at("chain").read(proof.chain);
  fields.at("link").read(proof.link);
  fields.at("n").read(proof.n);
}

static void read_json(JsonValue value, TimeControl& control) {
  const JsonFields fields(value);
  fields.at("initial_ms").read(control.initial);
  fields.at("increment_ms").read(control.increment);
  fields.at("delay_ms").read(control.delay);
}

static void read_json(JsonValue value, TableResult& result) {
  const JsonFields fields(value);
  fields.at("seats").read(result.seats);
  fields.at("winners").read(result.winners);
  if (const JsonValue* places = fields.find("places")) places->read(result.places);
  fields.at("reason").read(result.reason);
  fields.at("why").as<Json>().get_to(result.why);
}

template <NamedEnum Enum>
static void read_json(JsonValue value, Enum& named) {
  named = value.choice<Enum>(names_for(named));
}

namespace {

template <typename T>
bool is_set(const T& value) {
  if constexpr (std::ranges::range<T>) {
    return !value.empty();
  } else {
    return static_cast<bool>(value);
  }
}

struct FieldWriter {
  void operator()(std::string_view name, const auto& value) const { object.add(name, value); }
  void if_set(std::string_view name, const auto& value) const {
    if (is_set(value)) object.add(name, value);
  }
  JsonObject& object;
};

struct FieldReader {
  void operator()(std::string_view name, auto& value) const { fields.at(name).read(value); }
  void if_set(std::string_view name, auto& value) const {
    if (const JsonValue* found = fields.find(name)) found->read(value);
  }
  const JsonFields& fields;
  GameKinds kinds;
};

template <typename Event, typename... Any>
concept OneOf = (std::is_same_v<Event, Any> || ...);

// Each event's own fields, for writing and for reading alike.

void each_field(const auto& field, event::SeatTaken& event) {
  field.if_set("face", event.face);
  field("name", event.name);
  field("seat", event.seat);
}
void each_field(const auto& field, event::SeatFreed& event) {
  field("by", event.by);
  field("seat", event.seat);
}
void each_field(const auto& field, event::HandedOver& event) {
  field("level", event.level);
  field("seat", event.seat);
}
void each_field(const auto& field, event::StarterRolled& event) {
  field("by", event.by);
  field("dice", event.dice);
  field.if_set("proof", event.proof);
  field("seat", event.seat);
}
void each_field(const auto& field, event::Began& event) {
  field("position", event.position);
  field("seat", event.seat);
  field("start", event.start);
}
void each_field(const auto& field, event::Played& event) {
  field("action", event.step.action);
  field("by", event.by);
  field.if_set("counting", event.counting);
  field.if_set("dice", event.dice);
  field("effects", event.step.effects);
  field("kind", event.step.kind);
  field.if_set("left_ms", event.left);
  field("position", event.step.position);
  field.if_set("proof", event.proof);
  field("seat", event.seat);
}
void each_field(const auto& field, event::TakenBack& event) {
  field.if_set("left_ms", event.left);
  field("position", event.position);
  field("seat", event.seat);
  field("steps", event.steps);
}
void each_field(const auto& field, event::Ended& event) {
  field("result", event.result);
}
void each_field(const auto& field, event::OfferMade& event) {
  field.if_set("level", event.level);
  field("seat", event.seat);
  field("what", event.what);
}
void each_field(const auto& field,
                OneOf<event::Accepted, event::Declined, event::HintTaken> auto& event) {
  field("seat", event.seat);
  field("what", event.what);
}
void each_field(const auto& field,
                OneOf<event::Reclaimed, event::TokenReplaced, event::StarterRollWithdrawn,
                      event::Counted, event::Paused, event::Resumed> auto& event) {
  field("seat", event.seat);
}
void each_field(const auto& field, event::CoachSet& event) {
  field("on", event.on);
  field("seat", event.seat);
}
void each_field(const auto& field, event::Rematched& event) {
  field("table", event.table);
}
void each_field(const auto& field, event::Greeted& event) {
  field("greeting", event.greeting);
  field("seat", event.seat);
}
void each_field(const auto& field, event::PaceSet& event) {
  field("pace_ms", event.pace);
  field.if_set("seat", event.seat);
}
void each_field(const auto& field, event::Excused& event) {
  field("from", event.outage.from);
  field("to", event.outage.to);
}
void each_field(const auto& field, event::SeedCommitted& event) {
  field("seat", event.seat);
  field("seed_hash", event.seed_hash);
}
void each_field(const auto& field, event::ChainCommitted& event) {
  field("chain", event.chain);
  field("commitment", event.commitment);
  field("length", event.length);
}
void each_field(const auto& field, event::SeedRevealed& event) {
  field("seat", event.seat);
  field("seed", event.seed);
}
void each_field(const auto& field, event::SeedsClosed& event) {
  field("chain", event.chain);
}
void each_field(const auto& /*field*/, event::Restored& /*event*/) {}

/// Those of `opened` that are stored just as they are held.
void each_plain_field(const auto& field, event::Opened& opened) {
  Terms& terms = opened.terms;
  field("id", opened.id);
  field("code", opened.code);
  field("position", opened.position);
  field("rules", terms.setup.rules);
  field("start", terms.setup.start);
  field("draws", terms.draws);
  field("real_dice", terms.real_dice);
  field("turn_ms", terms.turn_limit);
  field("pace_ms", terms.pace);
  field("previous", terms.previous);
  field.if_set("shuffled", terms.shuffled);
  field.if_set("source", terms.source);
}

void each_field(const FieldWriter& field, event::Opened& opened) {
  const Terms& terms = opened.terms;
  JsonList seats;
  for (std::size_t seat = 0; seat < terms.seats.size(); ++seat) {
    const Seat& sitter = terms.seats[seat];
    JsonObject written;
    if (!sitter.face.empty()) written.add("face", sitter.face);
    seats.add(written.add("kind", sitter.kind)
                  .add("level", sitter.level)
                  .add("name", sitter.name)
                  .add("side", terms.setup.sides.at(seat))
                  .add("wins", sitter.wins));
  }
  field("format_version", log_format_version);
  field("game", terms.kind->name);
  field("rules_revision", terms.setup.rules_revision);
  field("seats", seats);
  field("starter", terms.roll_for_starter ? Json("roll") : Json());
  field("clock", terms.controls.empty() ? std::nullopt : std::optional(terms.controls));
  each_plain_field(field, opened);
}

void each_field(const FieldReader& field, event::Opened& opened) {
  const JsonFields& fields = field.fields;
  Terms& terms = opened.terms;
  if (const int version = fields.at("format_version").as<int>(); version != log_format_version) {
    throw std::runtime_error("unknown format version " + std::to_string(version));
  }
  for (const JsonValue& listed : fields.at("seats").items()) {
    const JsonFields stored(listed);
    Seat& sitter = terms.seats.emplace_back();
    stored.at("kind").read(sitter.kind);
    stored.at("level").read(sitter.level);
    stored.at("name").read(sitter.name);
    if (const JsonValue* face = stored.find("face")) face->read(sitter.face);
    stored.at("side").read(terms.setup.sides.emplace_back());
    stored.at("wins").read(sitter.wins);
  }
  terms.kind = trust(find_game(field.kinds, fields.at("game").as<Json>()));
  field("rules_revision", terms.setup.rules_revision.emplace());
  terms.roll_for_starter = fields.at("starter").as<Json>() == "roll";
  if (!fields.at("clock").is_null()) field("clock", terms.controls);
  each_plain_field(field, opened);
}

template <typename... Events>
void read_event(const FieldReader& field, std::variant<Events...>& event) {
  const auto type = field.fields.at("type").as<std::string>();
  if (!((type == Events::type && (each_field(field, event.template emplace<Events>()), true)) ||
        ...)) {
    throw std::runtime_error("unknown type " + quote(type));
  }
}

LogEntry entry_in(GameKinds kinds, const JsonFields& fields) {
  LogEntry entry;
  const FieldReader field{fields, kinds};
  read_event(field, entry.event);
  field("number", entry.number);
  field("at", entry.at);
  field("hash", entry.hash);
  return entry;
}

/// The start of what an event's hash is made of, with room for the event.
std::string hashed_before(std::string_view previous_hash) {
  std::string hashed;
  hashed.reserve(1000);
  hashed.append(previous_hash).append("|");
  return hashed;
}

std::string hash_of_fields(std::string_view previous_hash, const JsonFields& event) {
  std::string hashed = hashed_before(previous_hash);
  event.write_without("hash", hashed);
  return sha256(hashed);
}

}  // namespace

std::optional<int> seat_in(const TableEvent& event) {
  return std::visit(
      [](const auto& one) -> std::optional<int> {
        if constexpr (requires { one.seat; }) return one.seat;
        return std::nullopt;
      },
      event);
}

LogEntry write_entry(TableEvent event, int number, Moment at, std::string_view previous_hash) {
  JsonObject object;
  std::visit(
      [&](auto& one) {
        each_field(FieldWriter{object}, one);
        object.add("type", one.type);
      },
      event);
  std::string hashed = hashed_before(previous_hash);
  object.add("at", at).add("number", number).write_to(hashed);
  std::string hash = sha256(hashed);
  std::string text = object.add("hash", hash).text();
  return {std::move(event), number, at, std::move(hash), std::move(text)};
}

LogEntry read_entry(GameKinds kinds, std::string text) {
  LogEntry entry = entry_in(kinds, JsonFields(JsonValue(text)));
  entry.text = std::move(text);
  return entry;
}

LogEntry read_intact_entry(GameKinds kinds, std::string text, int number,
                           std::string_view previous_hash) {
  std::optional<JsonFields> fields;
  bool is_intact = false;
  try {
    fields.emplace(JsonValue(text));
    is_intact = fields->at("hash").as<std::string>() == hash_of_fields(previous_hash, *fields);
  } catch (const std::exception& /*not even JSON*/) {
    is_intact = false;
  }
  if (!is_intact) {
    throw std::runtime_error("event " + std::to_string(number) + " is not as it was written");
  }
  LogEntry entry = entry_in(kinds, *fields);
  entry.text = std::move(text);
  return entry;
}

std::string hash_of_event(std::string_view previous_hash, const JsonText& event) {
  return hash_of_fields(previous_hash, JsonFields(event));
}

void restore_whole_numbers(Json& record) {
  for (std::vector<Json*> pending{&record}; !pending.empty();) {
    Json& json = *pending.back();
    pending.pop_back();
    if (json.is_structured()) {
      for (Json& part : json) pending.push_back(&part);
    } else if (json.is_number_float()) {
      const double number = json;
      if (std::abs(number) <= 0x1p53 && number == std::floor(number)) json = std::llround(number);
    }
  }
}

}  // namespace parlour
