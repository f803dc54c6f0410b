#include "games/common/referee.hpp"

#include <algorithm>
#include <limits>

#include "games/common/actions.hpp"
#include "games/common/fields.hpp"
#include "games/common/judge.hpp"

namespace parlour {
namespace {

Json sides_of(const std::vector<int>& seats, const Game& game) {
  Json sides = Json::array();
  for (const int seat : seats) sides.push_back(game.setup().sides.at(seat));
  return sides;
}

Checked<Thinking> read_suggest(const Json& suggest, const GameKind& kind,
                               const RefereeLimits& limits) {
  constexpr int most = std::numeric_limits<int>::max();
  const Json defaults;
  Fields fields(suggest == true ? defaults : suggest, "suggest", Fault::bad_request);
  const int level = read_level(fields, kind).value_or(kind.levels);
  const std::chrono::milliseconds asked{fields.integer("millis", 0, most).value_or(1000)};
  const auto seed = static_cast<std::uint64_t>(fields.integer("seed", 0, most).value_or(0));
  return fields.finish().map(
      [&] { return Thinking{level, seed, std::min(asked, limits.thinking), limits.stop}; });
}

/// Returns the actions in standard form, and leaves the last one's effects in `effects`.
Checked<Json> play_all(const GameKind& kind, Game& game, const Json& actions, JsonText& effects) {
  if (actions.size() > most_referee_actions) {
    return refuse(Fault::too_large, "action.too_many", {{"limit", most_referee_actions}});
  }
  Json played = Json::array();
  for (std::size_t index = 0; index < actions.size(); ++index) {
    const Json& action = actions[index];
    auto step = action.is_string()
                    ? play(kind, game, action.get_ref<const std::string&>())
                    : refuse(Fault::bad_request, "action.not_text", {{"value", quote(action)}});
    if (!step) {
      step.error().index = index;
      return pass_on(step);
    }
    if (const auto listed = listed_as_played(step->kind, step->action)) played.push_back(*listed);
    effects = std::move(step->effects);
  }
  return played;
}

Checked<Json> chances_by_side(const GameKind& kind, const Game& game) {
  if (kind.judge == nullptr) {
    return refuse(Fault::bad_request, "action.no_judge", {{"game", kind.name}});
  }
  const auto judge = kind.judge(game.setup());
  if (!judge) return pass_on(judge);
  const std::vector<double> chances = (*judge)->prospects(game.position()).chances;
  Json by_side = Json::object();
  for (std::size_t seat = 0; seat < chances.size(); ++seat) {
    by_side[side_name(game.setup().sides.at(seat))] = chances[seat];
  }
  return by_side;
}

}  // namespace

Checked<Json> referee(GameKinds kinds, const Json& request, const RefereeLimits& limits) {
  Fields fields(request, "request", Fault::bad_request);
  fields.require("game");
  Setup setup{.rules = fields.any("rules"), .start = fields.any("start")};
  setup.rules_revision = fields.integer("rules_revision", 1, std::numeric_limits<int>::max());
  const Json& actions = fields.list("actions");
  const Json& suggest = fields.any("suggest");
  const bool judges = fields.flag("judge").value_or(false);
  if (auto read = fields.finish(); !read) return pass_on(read);

  const auto kind = find_game(kinds, fields.any("game"));
  if (!kind) return pass_on(kind);
  if (setup.rules_revision > (*kind)->rules_revision) {
    return refuse(Fault::bad_request, "verify.newer");
  }
  const bool suggests = !suggest.is_null() && suggest != false;
  const auto thinking = suggests ? read_suggest(suggest, **kind, limits) : Thinking{};
  if (!thinking) return pass_on(thinking);
  const auto opened = (*kind)->open(setup);
  if (!opened) return pass_on(opened);
  Game& game = **opened;
  JsonText effects = Json::array();
  auto played = play_all(**kind, game, actions, effects);
  if (!played) return played;

  Json reply = describe(game);
  reply.update(game.history());
  reply["played"] = std::move(*played);
  if (suggests && game.turn().awaiting == Awaiting::move) {
    reply["suggestion"] = game.choose(*thinking);
  }
  if (judges) {
    auto chances = chances_by_side(**kind, game);
    if (!chances) return chances;
    reply["chances"] = std::move(*chances);
    reply["effects"] = effects.tree();
  }
  return reply;
}

Json describe(const Game& game) {
  const auto result = game.result();
  Json reply = describe_play(game).tree();
  reply["ok"] = true;
  reply["rules"] = game.setup().rules;
  reply["start"] = game.setup().start;
  reply["result"] = result ? describe(*result, game) : Json();
  return reply;
}

JsonObject describe_play(const Game& game) {
  const Turn turn = game.turn();
  return game.view_fields()
      .add("position", game.position_as_start())
      .add("turn", turn.awaiting == Awaiting::nothing ? Json() : game.setup().sides.at(turn.seat))
      .add("awaiting", turn.awaiting)
      .add("legal", game.legal());
}

Json describe(const Result& result, const Game& game) {
  Json described = {
      {"winners", sides_of(result.winners, game)}, {"reason", result.reason}, {"why", result.why}};
  if (!result.places.empty()) described["places"] = sides_of(result.places, game);
  return described;
}

}  // namespace parlour
