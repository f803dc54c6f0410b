#include "games/chess/adapter/coaching.hpp"
#include "games/chess/adapter/faults.hpp"
#include "games/chess/adapter/lines.hpp"
#include "games/chess/adapter/services.hpp"
#include "games/chess/adapter/situation.hpp"
#include "games/chess/insights/ending_drills.hpp"

namespace parlour::chess {
namespace {

constexpr auto drill_step_names = std::to_array<std::string_view>(
    {"goes_on", "spoilt", "repeated", "too_slow", "mated", "converted", "drawn", "held"});

Checked<const EndingDrill*> find_drill(const std::string& id) {
  const auto found = std::ranges::find(ending_drills(), id, &EndingDrill::id);
  if (found != ending_drills().end()) return &*found;
  return refuse(Fault::not_found, "chess.endings.unknown", {{"id", quote(id)}});
}

Json write_drill(const EndingDrill& drill, const Position& start) {
  return {{"id", drill.id},
          {"group", drill.group},
          {"goal", drill.goal == endgames::Result::win ? "win" : "draw"},
          {"fen", write_fen(start)}};
}

}  // namespace

Checked<Json> answer_endings(const Json& request, const std::stop_token& stop) {
  Fields fields(request, "request", Fault::bad_request);
  const auto id = fields.text("id");
  const auto seed = fields.integer("shuffle", 0, std::numeric_limits<int>::max());
  if (seed) fields.require("id");
  if (const auto read = fields.finish(); !read) return pass_on(read);
  Json listed = Json::array();
  if (id) {
    const auto drill = find_drill(*id);
    if (!drill) return pass_on(drill);
    const auto start = seed ? shuffled_start(**drill, *seed, stop) : (*drill)->start();
    if (!start) return refuse(Fault::unavailable, "review.stopped");
    listed.push_back(write_drill(**drill, *start));
  } else {
    for (const EndingDrill& drill : ending_drills())
      listed.push_back(write_drill(drill, drill.start()));
  }
  return Json{{"endings", std::move(listed)}};
}

Checked<Json> answer_ending_try(const Json& request, const std::stop_token& stop) {
  Fields fields(request, "request", Fault::bad_request);
  fields.require("id");
  fields.require("move");
  const auto id = fields.text("id");
  const auto text = fields.text("move");
  const auto situation = read_situation(fields);
  if (!situation) return pass_on(situation);
  const auto drill = find_drill(*id);
  if (!drill) return pass_on(drill);
  const Position& position = situation->position;
  if (!endgames::covers(position)) return refuse(Fault::bad_position, "chess.endings.too_many");
  const auto move = read_move_to_explain(position, *text);
  if (!move) return pass_on(move);

  const auto step = step_in(**drill, *situation, *move, stop);
  if (!step) return refuse(Fault::unavailable, "review.stopped");
  Json answer = write_played(position, *move);
  answer["right"] = step->is_right();
  answer["solved"] = step->is_solved();
  answer["step"] = drill_step_names[static_cast<std::size_t>(step->kind)];
  answer["reply"] =
      step->reply.is_null() ? Json() : write_played(position.after(*move), step->reply);
  if (step->kind == DrillStep::Kind::spoilt) {
    answer["why"] = write_explanation(position, explain(*situation, *move, {.stop = stop}));
  }
  return answer;
}

}  // namespace parlour::chess
