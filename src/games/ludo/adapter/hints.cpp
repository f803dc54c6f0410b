#include "games/ludo/adapter/hints.hpp"

#include "games/common/fields.hpp"
#include "games/ludo/adapter/opening.hpp"
#include "games/ludo/adapter/rules_json.hpp"
#include "games/ludo/review/plain_odds.hpp"
#include "games/ludo/rules/notation.hpp"

namespace parlour::ludo {
namespace {

constexpr std::array why_keys{
    "ludo.hint.only_move",   "ludo.hint.done",        "ludo.hint.opens_column",
    "ludo.hint.captures",    "ludo.hint.gets_home",   "ludo.hint.escapes",
    "ludo.hint.prepares",    "ludo.hint.enters",      "ludo.hint.blocks",
    "ludo.hint.pairs",       "ludo.hint.column",      "ludo.hint.avoids",
    "ludo.hint.jumps",       "ludo.hint.shelters",    "ludo.hint.chases",
    "ludo.hint.keeps_block", "ludo.hint.lands_clear", "ludo.hint.leads",
    "ludo.hint.unexplained"};
static_assert(why_keys.size() == static_cast<std::size_t>(Why::unexplained) + 1);

const char* manner_of(PlainOdds odds) {
  using enum PlainOdds::Manner;
  if (odds.times == odds.of) return odds.manner == exactly ? "always" : "nearly_always";
  if (odds.manner == at_least) return "at_least";
  return odds.manner == exactly ? "exactly" : "about";
}

Json write_peril(const Peril& peril) {
  Json catchers = Json::array();
  for (const Colour hunter : all_colours) {
    for (const Progress from : peril.catchers[index_of(hunter)]) {
      catchers.push_back({{"colour", hunter}, {"from", from}});
    }
  }
  return {{"colour", peril.prey},
          {"at", peril.at},
          {"chance", peril.chance},
          {"uncertainty", peril.uncertainty},
          {"catchers", std::move(catchers)}};
}

Checked<Match> read_match(const Json& request) {
  Fields fields(request, "request", Fault::bad_request);
  const auto rules = read_rules(fields.any("rules"));
  fields.require("position");
  if (auto read = fields.finish(); !read) return pass_on(read);
  if (!rules) return pass_on(rules);
  const Rulebook rulebook(*rules);
  const auto position = read_position(rulebook, fields.any("position"));
  if (!position) return pass_on(position);
  if (position->is_over()) return refuse(Fault::game_over, "action.game_over");
  return Match(rulebook, *position);
}

}  // namespace

Words words_for(const Rules& rules, const Hint& hint) {
  Words words{why_keys[static_cast<std::size_t>(hint.why)]};
  if (hint.why == Why::shelters) words.params["globe"] = rules.board == Marks::globes_stars;
  if (hint.victim) words.params = {{"other", hint.victim->colour}, {"count", hint.victim->pieces}};
  if (hint.peril) {
    const PlainOdds odds = plain_odds(hint.peril->chance, hint.peril->uncertainty);
    words.params = {{"times", odds.times}, {"of", odds.of}, {"manner", manner_of(odds)}};
    words.params["prey"] = hint.peril->prey;
    for (const Colour hunter : hint.peril->hunters) words.params["hunters"].push_back(hunter);
  }
  return words;
}

Checked<Json> serve_hint(const Json& request, const std::stop_token& /*stop*/) {
  const auto match = read_match(request);
  if (!match) return pass_on(match);
  if (match->moves().empty()) return refuse(Fault::illegal_action, "action.roll_first");
  const Hint hint = hint_for(*match);
  const Words reason = words_for(match->rules(), hint);
  const std::string text =
      say({"ludo.hint.move", {{"pieces", hint.move.pieces()}}}) + " " + say(reason);
  return Json{{"action", write_move(hint.move)},
              {"reason", reason},
              {"text", text},
              {"peril", hint.peril ? write_peril(*hint.peril) : Json()}};
}

Checked<Json> serve_danger(const Json& request, const std::stop_token& /*stop*/) {
  const auto match = read_match(request);
  if (!match) return pass_on(match);
  const DangerMap map = map_danger(*match);
  const auto on = [&](Progress square) {
    return map.chance[square] ? Json(*map.chance[square]) : Json();
  };
  Json reply = {{"danger", Json::array()}, {"uncertainty", map.uncertainty}};
  for (const Progress square : match->rules().track().without(behind_start)) {
    reply["danger"].push_back(on(square));
  }
  if (match->rules().goes_round()) reply["behind_start"] = on(behind_start);
  return reply;
}

}  // namespace parlour::ludo
