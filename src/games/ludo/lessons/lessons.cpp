#include "games/ludo/lessons/lessons.hpp"

#include <algorithm>

#include "games/common/actions.hpp"
#include "games/ludo/adapter/ludo_game.hpp"
#include "games/ludo/adapter/rules_json.hpp"
#include "games/ludo/lessons/adapting.hpp"
#include "games/ludo/rules/rulebook.hpp"

namespace parlour {
std::span<const EmbeddedFile> ludo_course_files();
}

namespace parlour::ludo {
namespace {

using lessons::Attempt;
using lessons::find_effect;
using lessons::Finding;
using lessons::Miss;

/// A roll that could not be played has the rules' own reason.
Miss missed(const Attempt& attempt, const Json& wanted) {
  if (const Json* lost = find_effect(attempt.steps.back(), "lost_roll")) {
    return {lost->at("why").get<Words>()};
  }
  return {{"ludo.miss.wanted", {{"wanted", wanted}}}};
}

/// Where the latest move ended, unless it was a roll.
std::optional<Progress> landing(const Attempt& attempt) {
  const Json view = attempt.before.view();
  for (const Json& move : view.at("moves")) {
    if (move.at("action") == attempt.steps.back().action) return move.at("to").get<Progress>();
  }
  return std::nullopt;
}

Finding does(const Attempt& attempt, const Json& wanted) {
  const bool done = std::ranges::any_of(
      attempt.steps, [&](const Step& step) { return find_effect(step, wanted) != nullptr; });
  return done ? Finding() : missed(attempt, wanted);
}

/// The roll allows a move with this effect.
Finding can(const Attempt& attempt, const Json& wanted) {
  const std::vector<std::string> legal = attempt.after.legal();
  if (legal.empty()) return missed(attempt, wanted);
  for (const std::string& move : legal) {
    const Step step = play_move(*attempt.after.clone(), move).value();
    if (find_effect(step, wanted) != nullptr) return std::nullopt;
  }
  const Json face = attempt.after.position().at("dice").at(0);
  return Miss{{"ludo.miss.cannot", {{"wanted", wanted}, {"face", face}}}};
}

Finding moves(const Attempt& attempt, const Json& wanted) {
  const auto made = std::ranges::count(attempt.steps, Step::Kind::move, &Step::kind);
  return made >= wanted.get<int>() ? Finding() : missed(attempt, "move");
}

Finding captures(const Attempt& attempt, const Json& wanted) {
  int caught = 0;
  for (const Step& step : attempt.steps) {
    for (const Json& effect : step.effects.tree()) {
      if (effect.at("type") == "captured") caught += effect.at("count").get<int>();
    }
  }
  if (caught >= wanted.get<int>()) return std::nullopt;
  return Miss{{"ludo.miss.captures", {{"count", caught}}}};
}

Finding lands(const Attempt& attempt, const Json& wanted) {
  const auto place = landing(attempt);
  if (!place) return missed(attempt, "move");
  const Json& side = attempt.start.setup().sides.at(attempt.start.turn().seat);
  const auto own = attempt.after.position().at("pieces").at(side).get<std::vector<Progress>>();
  const Rulebook rules(read_rules(attempt.start.setup().rules).value());
  const bool blocks = rules.track().has(*place) && std::ranges::count(own, *place) > 1;
  const bool there = ((wanted == "globe" || wanted == "safe") && rules.globes().has(*place)) ||
                     (wanted == "column" && rules.column().has(*place)) ||
                     (wanted == "block" && blocks);
  return there ? Finding() : missed(attempt, wanted);
}

/// No roll of one die lets the next player capture.
Finding out_of_reach(const Attempt& attempt, const Json& /*wanted*/) {
  for (int face = 1; face <= 6; ++face) {
    const std::array dice{face};
    const auto rolled = attempt.after.clone();
    if (!play_roll(*rolled, dice)) break;
    for (const std::string& move : rolled->legal()) {
      const auto step = play_move(*rolled->clone(), move);
      if (const Json* caught = find_effect(step.value(), "captured")) {
        const Json params = {{"colour", caught->at("other")}, {"face", face}};
        return Miss{{"ludo.miss.in_reach", params}, {write_roll(dice), move}};
      }
    }
  }
  return std::nullopt;
}

}  // namespace

const lessons::Course& course() {
  static const lessons::Course read =
      lessons::read_course({.kind = game_kind(),
                            .conditions = {{"can", can},
                                           {"moves", moves},
                                           {"does", does},
                                           {"captures", captures},
                                           {"lands", lands},
                                           {"out_of_reach", out_of_reach}},
                            .adapt = adapt_task},
                           ludo_course_files());
  return read;
}

}  // namespace parlour::ludo
