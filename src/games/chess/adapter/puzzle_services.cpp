#include "games/chess/adapter/services.hpp"

#include <algorithm>
#include <limits>

#include "base/strings.hpp"
#include "games/chess/adapter/coaching.hpp"
#include "games/chess/adapter/lines.hpp"
#include "games/chess/adapter/terms.hpp"
#include "games/chess/notation/fen.hpp"
#include "games/chess/puzzles/puzzles.hpp"
#include "games/chess/review/review.hpp"
#include "games/chess/rules/moves.hpp"
#include "games/common/fields.hpp"

namespace parlour::chess {
namespace {

Json write_puzzle_sentence(const Words& words) {
  Json written = words;
  written["text"] = say(words);
  return written;
}

std::vector<std::string_view> theme_names(std::span<const Motif> themes) {
  std::vector<std::string_view> names;
  for (const Motif theme : themes) names.push_back(name_of(theme));
  return names;
}

bool has_theme(const Puzzle& puzzle, Motif theme) {
  return std::ranges::count(puzzle.themes, theme) > 0;
}

Checked<const Puzzle*> find_puzzle(const std::string& id) {
  const auto found = std::ranges::find(puzzles(), lower_case(trimmed(id)), &Puzzle::id);
  if (found != puzzles().end()) return &*found;
  return refuse(Fault::not_found, "chess.puzzle.unknown", {{"id", printable(id)}});
}

Json describe_puzzle(const Puzzle& puzzle) {
  const Position position = puzzle.situation().position;
  const Words goal{"chess.puzzle.goal",
                   {{"colour", name_of(position.turn())},
                    {"mate_in", puzzle.ends_in_mate() ? puzzle.solver_moves() : 0}}};
  Json last = write_played(puzzle.before, puzzle.last);
  last.erase("fen");
  return {{"id", puzzle.id},
          {"fen", write_fen(position)},
          {"colour", name_of(position.turn())},
          {"last", last},
          {"goal", write_puzzle_sentence(goal)},
          {"themes", theme_names(puzzle.themes)},
          {"difficulty", puzzle.difficulty()},
          {"solution", write_line(position, puzzle.solution)}};
}

Json count_by_theme() {
  Json themes = Json::array();
  for (const Motif theme : puzzle_themes) {
    std::array<int, puzzle_difficulties> counts{};
    for (const Puzzle& puzzle : puzzles()) {
      if (has_theme(puzzle, theme)) ++counts[puzzle.difficulty() - 1];
    }
    themes.push_back({{"theme", name_of(theme)}, {"counts", counts}});
  }
  return themes;
}

/// `moves` are the solution so far, and then the try.
Json judge_puzzle_try(const Puzzle& puzzle, std::span<const Move> moves,
                      const std::stop_token& stop) {
  Situation situation = puzzle.situation();
  for (const Move move : moves.first(moves.size() - 1)) situation.play(move);
  const Move wanted = puzzle.solution[moves.size() - 1];
  const Position after = situation.position.after(moves.back());
  const bool mates = is_checkmate(after);
  const bool right = mates || moves.back() == wanted;
  const bool solved = mates || (right && moves.size() == puzzle.solution.size());

  Json answer = write_played(situation.position, moves.back());
  answer.update(Json{{"right", right}, {"solved", solved}, {"reply", nullptr}, {"why", nullptr}});
  Words about{solved ? "chess.puzzle.solved" : "chess.puzzle.go_on"};
  if (solved) {
    answer["why"] = write_explanation(puzzle.situation().position, explain_solution(puzzle));
  } else if (right) {
    answer["reply"] = write_played(after, puzzle.solution[moves.size()]);
  } else {
    const Explanation why = review_try(situation, moves.back(), wanted, stop).explanation;
    if (is_at_fault(why.verdict)) answer["why"] = write_explanation(situation.position, why);
    const auto moves_left = puzzle.solver_moves() - static_cast<int>(moves.size() / 2);
    about = {"chess.puzzle.wrong", {{"mate_in", puzzle.ends_in_mate() ? moves_left : 0}}};
  }
  answer["about"] = write_puzzle_sentence(about);
  return answer;
}

}  // namespace

Checked<Json> answer_puzzles(const Json& request, const std::stop_token& /*stop*/) {
  Fields fields(request, "request", Fault::bad_request);
  const auto theme = fields.choice<std::size_t>("theme", theme_names(puzzle_themes));
  const auto difficulty = fields.integer("difficulty", 1, puzzle_difficulties);
  const auto id = fields.text("id");
  const auto day = fields.integer("day", 0, std::numeric_limits<int>::max());
  if (auto read = fields.finish(); !read) return pass_on(read);
  const Checked<const Puzzle*> named = id ? find_puzzle(*id) : nullptr;
  if (!named) return pass_on(named);

  std::vector<const Puzzle*> chosen;
  for (const Puzzle& puzzle : puzzles()) {
    if ((!id || &puzzle == *named) && (!theme || has_theme(puzzle, puzzle_themes[*theme])) &&
        (!difficulty || puzzle.difficulty() == *difficulty)) {
      chosen.push_back(&puzzle);
    }
  }
  if (day && !chosen.empty()) {
    // Ids bear no relation to themes, so their order gives each day a different kind.
    std::ranges::sort(chosen, {}, &Puzzle::id);
    chosen = {chosen[*day % chosen.size()]};
  }
  Json listed = Json::array();
  for (const Puzzle* puzzle : chosen) listed.push_back(describe_puzzle(*puzzle));
  return Json{{"themes", count_by_theme()}, {"puzzles", std::move(listed)}};
}

Checked<Json> answer_puzzle_try(const Json& request, const std::stop_token& stop) {
  Fields fields(request, "request", Fault::bad_request);
  fields.require("id");
  fields.require("moves");
  const auto id = fields.text("id");
  const Json& listed = fields.list("moves");
  if (auto read = fields.finish(); !read) return pass_on(read);
  const auto found = find_puzzle(*id);
  if (!found) return pass_on(found);
  const Puzzle& puzzle = **found;
  const auto moves = read_line(puzzle.situation().position, listed);
  if (!moves) return pass_on(moves);
  if (moves->size() % 2 == 0 || moves->size() > puzzle.solution.size() ||
      !std::equal(moves->begin(), moves->end() - 1, puzzle.solution.begin())) {
    return refuse(Fault::bad_request, "chess.puzzle.off_the_line");
  }
  return judge_puzzle_try(puzzle, *moves, stop);
}

}  // namespace parlour::chess
