#include "games/common/lessons/services.hpp"

#include <algorithm>
#include <limits>

#include "base/strings.hpp"
#include "games/common/actions.hpp"
#include "games/common/fields.hpp"
#include "games/common/lessons/exercise.hpp"
#include "games/common/referee.hpp"

namespace parlour::lessons {
namespace {

constexpr std::size_t most_played = 200;
constexpr std::array<std::string_view, 5> verdict_names{"solved", "more", "wrong", "refused",
                                                        "shown"};
constexpr std::array<std::string_view, 3> step_kind_names{"roll", "move", "remark"};

Json write_task(const Task& task) {
  Json written = {{"id", task.id},
                  {"manner", manner_names.at(static_cast<std::size_t>(task.manner))},
                  {"ask", task.words("ask")}};
  if (task.manner != Manner::choose) written["hint"] = task.words("hint");
  if (task.is_game()) written["game"] = true;
  if (!task.marks.is_null()) written["marks"] = task.marks;
  for (const std::string& choice : task.choices) {
    written["choices"].push_back({{"id", choice}, {"label", task.words(choice)}});
  }
  return written;
}

Json write_lesson(const Lesson& lesson) {
  Json written = {{"id", lesson.id}, {"title", lesson.title}, {"summary", lesson.summary}};
  for (const Task& task : lesson.tasks) written["tasks"].push_back(write_task(task));
  return written;
}

/// Enough to say which lesson is next, for a page that has not loaded the lessons' words.
Json write_outline(const Course& course) {
  Json lessons = Json::array();
  for (const Chapter& chapter : course.chapters) {
    for (const Lesson& lesson : chapter.lessons) {
      Json written = {{"id", lesson.id}, {"title", lesson.title}, {"text", say(lesson.title)}};
      for (const Task& task : lesson.tasks) written["tasks"].push_back({{"id", task.id}});
      lessons.push_back(std::move(written));
    }
  }
  return {{"lessons", std::move(lessons)}};
}

Checked<Json> serve_course(const Course& whole, const Json& request) {
  Fields fields(request, "request", Fault::bad_request);
  const bool is_outline = fields.flag("outline").value_or(false);
  const auto course = course_under(whole, fields.any("rules"));
  if (auto read = fields.finish(); !read) return pass_on(read);
  if (!course) return pass_on(course);
  if (is_outline) return write_outline(*course);
  Json chapters = Json::array();
  for (const Chapter& chapter : course->chapters) {
    Json written = {{"title", chapter.title}};
    for (const Lesson& lesson : chapter.lessons) written["lessons"].push_back(write_lesson(lesson));
    chapters.push_back(std::move(written));
  }
  return Json{{"chapters", std::move(chapters)}};
}

Json write_steps(std::span<const Played> steps) {
  Json written = Json::array();
  for (const auto& [seat, step, before] : steps) {
    Json dice = Json::array();
    if (step.kind == Step::Kind::roll) {
      for (const std::string_view word : split_on_spaces(step.action)) {
        if (const auto face = parse_int(word)) dice.push_back(*face);
      }
    }
    written.push_back({{"kind", step_kind_names.at(static_cast<std::size_t>(step.kind))},
                       {"action", step.action},
                       {"seat", seat},
                       {"dice", dice},
                       {"effects", step.effects.tree()},
                       {"before", before},
                       {"position", step.position.tree()}});
  }
  return written;
}

Json write_outcome(const Outcome& outcome) {
  std::string text;
  for (const Words& words : outcome.said) text += (text.empty() ? "" : " ") + say(words);
  return {{"verdict", verdict_names.at(static_cast<std::size_t>(outcome.verdict))},
          {"answer", outcome.answer},
          {"said", outcome.said},
          {"text", text},
          {"steps", write_steps(outcome.steps)}};
}

Json write_exercise(const Exercise& exercise) {
  const Game& game = exercise.game();
  return {{"played", exercise.played()},
          {"steps", write_steps(exercise.steps())},
          {"standing", describe(game)},
          {"sides", game.setup().sides},
          {"seat", exercise.seat()},
          {"dice_count", game.turn().dice},
          {"moves_left", exercise.moves_left()}};
}

Checked<const Task*> find_task(const Course& course, const std::string& lesson_id,
                               const std::string& task_id) {
  for (const Chapter& chapter : course.chapters) {
    const auto lesson = std::ranges::find(chapter.lessons, lesson_id, &Lesson::id);
    if (lesson == chapter.lessons.end()) continue;
    const auto task = std::ranges::find(lesson->tasks, task_id, &Task::id);
    if (task != lesson->tasks.end()) return &*task;
  }
  return refuse(Fault::not_found, "lesson.no_such_task",
                {{"lesson", printable(lesson_id)}, {"task", printable(task_id)}});
}

Checked<std::vector<std::string>> read_played(const Json& list) {
  if (list.size() > most_played) {
    return refuse(Fault::too_large, "action.too_many", {{"limit", most_played}});
  }
  for (const Json& action : list) {
    if (action.is_string()) continue;
    return refuse(Fault::bad_request, "action.not_text", {{"value", quote(action)}});
  }
  return list.get<std::vector<std::string>>();
}

Checked<Json> serve_task(const Course& whole, const Json& request) {
  Fields fields(request, "request", Fault::bad_request);
  fields.require("lesson");
  fields.require("task");
  const std::string lesson_id = fields.text("lesson").value_or("");
  const std::string task_id = fields.text("task").value_or("");
  const auto played = read_played(fields.list("played"));
  const auto answer = fields.text("answer");
  const bool shows = fields.flag("show").value_or(false);
  const int seed = fields.integer("seed", 0, std::numeric_limits<int>::max()).value_or(0);
  const auto course = course_under(whole, fields.any("rules"));
  if (auto read = fields.finish(); !read) return pass_on(read);
  if (!played) return pass_on(played);
  if (!course) return pass_on(course);
  const auto task = find_task(*course, lesson_id, task_id);
  if (!task) return pass_on(task);
  auto exercise = Exercise::resume(course->subject, **task, *played);
  if (!exercise) return pass_on(exercise);

  exercise->vary(seed);
  Json outcome;
  if (answer || shows)
    outcome = write_outcome(answer ? exercise->answer(*answer) : exercise->show());
  Json reply = write_exercise(*exercise);
  reply["outcome"] = std::move(outcome);
  return reply;
}

}  // namespace

GameKind with_lessons(GameKind kind, const Course& (*course)()) {
  kind.services["lessons"] = [course](const Json& request, const std::stop_token& /*stop*/) {
    return serve_course(course(), request);
  };
  kind.services["lesson"] = [course](const Json& request, const std::stop_token& /*stop*/) {
    return serve_task(course(), request);
  };
  return kind;
}

}  // namespace parlour::lessons
