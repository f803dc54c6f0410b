#include "table/commands.hpp"

#include <limits>

#include "base/platform_hashes.hpp"
#include "base/strings.hpp"
#include "table/terms.hpp"

namespace parlour {
namespace {

constexpr int any_number = std::numeric_limits<int>::max();
constexpr std::size_t longest_request_id = 128;
constexpr std::array<std::string_view, 6> reactions{"well_played", "wow",      "oops",
                                                    "ha_ha",       "thinking", "thanks"};

Checked<Ask> read_seed_ask(Fields& fields, bool reveals) {
  fields.require(reveals ? "seed" : "seed_hash");
  const auto hash = read_digest(fields, "seed_hash");
  if (!hash) return pass_on(hash);
  if (!reveals) return ask::CommitSeed{hash->value_or("")};
  return read_digest(fields, "seed").map([&](const std::optional<std::string>& seed) -> Ask {
    return ask::RevealSeed{seed.value_or(""), *hash};
  });
}

/// A missing field is left for `Fields::finish` to report.
Checked<Ask> read_ask(Fields& fields, std::string_view action) {
  const std::string verb = lower_case(action);
  if (verb == "offer_rematch") {
    return ask::Offer{Offered::rematch, fields.integer("level", 1, any_number)};
  }
  for (const PlainAsk& plain : plain_asks()) {
    if (verb == plain.name) return plain.ask;
  }
  const auto counting = [&] { return fields.flag("counting").value_or(false); };
  if (verb == "roll") return ask::Roll{counting()};
  if (verb.starts_with("roll ")) return ask::EnterRoll{verb, counting()};
  if (verb == "commit_seed" || verb == "reveal_seed") {
    return read_seed_ask(fields, verb == "reveal_seed");
  }
  if (verb == "correct_roll") {
    fields.require("dice");
    std::string roll = "roll";
    for (const Json& face : fields.list("dice")) roll += " " + quote(face);
    return ask::CorrectRoll{roll, counting()};
  }
  if (verb == "hand_over") {
    return ask::HandOver{fields.integer("target", 0, any_number),
                         fields.integer("level", 1, any_number)};
  }
  if (verb == "free_seat") return ask::FreeSeat{fields.integer("target", 0, any_number)};
  if (verb == "take_hint") {
    return ask::TakeHint{fields.choice<Hinted>("what", hinted_names).value_or(Hinted::move)};
  }
  if (verb == "set_pace") {
    fields.require("pace_ms");
    return ask::SetPace{Millis(fields.integer("pace_ms", 0, slowest_pace_ms).value_or(0))};
  }
  if (verb == "react") {
    fields.require("reaction");
    const auto reaction = fields.choice<std::size_t>("reaction", reactions);
    return ask::React{std::string(reactions[reaction.value_or(0)])};
  }
  return ask::Move{std::string(action)};
}

}  // namespace

std::span<const PlainAsk> plain_asks() {
  static const std::vector<PlainAsk> asks{{"resign", ask::Resign{}},
                                          {"offer_draw", ask::Offer{Offered::draw}},
                                          {"offer_takeback", ask::Offer{Offered::takeback}},
                                          {"offer_pause", ask::Offer{Offered::pause}},
                                          {"offer_rematch", ask::Offer{Offered::rematch}},
                                          {"offer_coach", ask::Offer{Offered::coach}},
                                          {"accept", ask::Answer{true}},
                                          {"decline", ask::Answer{false}},
                                          {"resume", ask::Resume{}},
                                          {"dismiss_coach", ask::DismissCoach{}},
                                          {"good_luck", ask::Greet{Greeting::good_luck}},
                                          {"good_game", ask::Greet{Greeting::good_game}},
                                          {"reclaim", ask::Reclaim{}},
                                          {"counted", ask::Counted{}},
                                          {"end", ask::End{}},
                                          {"nudge", ask::React{"nudge"}}};
  return asks;
}

Checked<TableCommand> read_command(const Json& request) {
  Fields fields(request, "request", Fault::bad_request);
  fields.require("action");
  auto ask = read_ask(fields, trimmed(fields.text("action").value_or("")));
  if (!ask) return pass_on(ask);
  TableCommand command{.ask = std::move(*ask),
                       .version = fields.integer("version", -any_number, any_number),
                       .seat = fields.integer("seat", 0, any_number)};
  // A counter is as good an id as any.
  const Json& id = fields.any("request_id");
  command.request_id = id.is_number() ? id.dump() : fields.text("request_id");
  if (auto read = fields.finish(); !read) return pass_on(read);
  if (command.request_id && command.request_id->size() > longest_request_id) {
    return refuse(Fault::too_large, "table.long_request_id", {{"limit", longest_request_id}});
  }
  return command;
}

Checked<std::optional<std::string>> read_digest(Fields& fields, std::string_view name) {
  auto digest = fields.text(name);
  if (digest && !is_digest(*digest)) {
    return refuse(Fault::bad_request, "table.not_digest", {{"name", name}});
  }
  return digest;
}

}  // namespace parlour
