#include "games/chess/lessons/lessons.hpp"

#include "games/chess/adapter/chess_kind.hpp"
#include "games/chess/adapter/options.hpp"
#include "games/chess/lessons/conditions.hpp"
#include "games/chess/lessons/small_game.hpp"
#include "games/chess/notation/fen.hpp"
#include "games/chess/notation/read_move.hpp"
#include "games/chess/notation/write_move.hpp"

namespace parlour {
std::span<const EmbeddedFile> chess_course_files();
}

namespace parlour::chess {
namespace {

constexpr std::uint64_t lesson_nodes = 60'000;

Position position_in(const Json& fen) {
  return read_position(fen.get<std::string>(), {}).value();
}

Checked<std::unique_ptr<Game>> open_lesson_game(const Setup& setup) {
  static const auto open_chess = chess_kind().open;
  return is_small(setup) ? open_small_game(setup) : open_chess(setup);
}

std::string engine_move(const Game& game) {
  if (is_small(game.setup())) return game.choose({.level = 2});
  return write_uci(position_of(game), best_line(game).moves.front());
}

std::unique_ptr<Game> after_a_pass(const Game& game) {
  if (is_small(game.setup())) return small_game_after_a_pass(game);
  const Position position = position_of(game);
  if (position.in_check()) return nullptr;
  Setup setup = game.setup();
  setup.start = write_fen(position.after(Move::null()));
  return course().subject.kind.open(setup).value();
}

lessons::Subject chess_subject() {
  lessons::Subject subject{chess_kind(), {}, engine_move, after_a_pass};
  subject.kind.open = open_lesson_game;
  for (const auto& group : {question_conditions(), move_conditions(), outlook_conditions()}) {
    subject.conditions.insert(subject.conditions.end(), group.begin(), group.end());
  }
  return subject;
}

}  // namespace

Position position_of(const Game& game) {
  return position_in(game.position().at("fen"));
}

std::optional<Result> evident_result(const Game& game) {
  const auto result = game.result();
  return result && result->reason == "dead_position" ? std::nullopt : result;
}

EngineLine best_line(const Game& game) {
  // Knowing what has gone before, the winner does not go round in circles.
  Position position = position_in(game.setup().start);
  std::vector<Hash> earlier;
  const Json history = game.history();
  for (const Json& uci : history.at("played_uci")) {
    earlier.push_back(position.hash());
    position.play_unchecked(read_move(position, uci.get<std::string>()).move);
  }
  Engine engine({.hash_megabytes = 2});
  return engine.search({position, earlier, {.depth = 30, .nodes = lesson_nodes}}).lines.at(0);
}

const lessons::Course& course() {
  static const lessons::Course read = lessons::read_course(chess_subject(), chess_course_files());
  return read;
}

}  // namespace parlour::chess
