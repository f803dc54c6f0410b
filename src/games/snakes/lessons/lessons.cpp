#include "games/snakes/lessons/lessons.hpp"

#include "games/snakes/adapter/snakes_game.hpp"

namespace parlour {
std::span<const EmbeddedFile> snakes_course_files();
}

namespace parlour::snakes {
namespace {

using lessons::Attempt;
using lessons::find_effect;
using lessons::Finding;
using lessons::Miss;

/// Tells what the roll did instead.
Miss instead(const Step& step, const Json& wanted) {
  if (const Json* lost = find_effect(step, "lost_roll")) return {{"snakes.miss.lost", *lost}};
  Json params = *find_effect(step, "walked");
  params["wanted"] = wanted;
  if (const Json* slid = find_effect(step, "slid")) {
    params["tail"] = slid->at("to");
    params["to"] = slid->at("from");
    return {{"snakes.miss.slid", params}};
  }
  if (const Json* bounced = find_effect(step, "bounced")) {
    params["to"] = bounced->at("to");
    return {{"snakes.miss.bounced", params}};
  }
  return {{"snakes.miss.walked", params}};
}

Finding does(const Attempt& attempt, const Json& wanted) {
  const Step& step = attempt.steps.back();
  return find_effect(step, wanted) != nullptr ? Finding() : instead(step, wanted);
}

/// Ends the turn on this square, or beyond it.
Finding reaches(const Attempt& attempt, const Json& wanted) {
  const Step& step = attempt.steps.back();
  const Json& square = step.position.tree().at("squares").at(attempt.start.turn().seat);
  return square >= wanted ? Finding() : instead(step, "further");
}

}  // namespace

const lessons::Course& course() {
  static const lessons::Course read = lessons::read_course(
      {game_kind(), {{"does", does}, {"reaches", reaches}}}, snakes_course_files());
  return read;
}

}  // namespace parlour::snakes
