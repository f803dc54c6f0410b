#include "chess/adapter/analysis.hpp"

#include "base/strings.hpp"
#include "chess/adapter/faults.hpp"
#include "chess/adapter/options.hpp"
#include "chess/engine/engine.hpp"
#include "chess/levels/calculator.hpp"
#include "chess/notation/write_move.hpp"
#include "game/fields.hpp"

namespace parlour::chess {
namespace {

constexpr int longest_analysis_ms = 5000;
constexpr int most_analysis_lines = 5;
constexpr std::size_t most_moves_before_analysis = 1000;

Json write_engine_line(Position position, const EngineLine& line) {
  const int for_white = position.turn() == Colour::white ? 1 : -1;
  const auto mate = moves_to_mate(line.score);
  Json written{{"depth", line.depth}};
  written["eval"][mate ? "mate" : "cp"] = for_white * mate.value_or(line.score);
  for (const Move move : line.moves) {
    written["san"].push_back(write_san(position, move));
    written["uci"].push_back(write_uci(position, move));
    position.play_unchecked(move);
  }
  return written;
}

/// Returns the positions that were passed through.
Checked<std::vector<Hash>> play_through(Position& position, const Json& moves) {
  if (moves.size() > most_moves_before_analysis) {
    return refuse(Fault::too_large, "action.too_many", {{"limit", most_moves_before_analysis}});
  }
  std::vector<Hash> earlier;
  for (const Json& text : moves) {
    auto move = text.is_string()
                    ? read_typed_move(position, trimmed(text.get_ref<const std::string&>()))
                    : refuse(Fault::bad_request, "action.not_text", {{"value", quote(text)}});
    if (!move) {
      move.error().index = earlier.size();
      return pass_on(move);
    }
    earlier.push_back(position.hash());
    position.play_unchecked(*move);
  }
  return earlier;
}

}  // namespace

Checked<Json> answer_analysis(const Json& request, const std::stop_token& stop) {
  Fields fields(request, "request", Fault::bad_request);
  fields.require("fen");
  const auto fen = fields.text("fen");
  const Json& moves = fields.list("moves");
  const auto options = read_options(fields.any("rules"));
  const Millis time(fields.integer("millis", 1, longest_analysis_ms).value_or(1000));
  const int lines = fields.integer("lines", 1, most_analysis_lines).value_or(3);
  if (auto read = fields.finish(); !read) return pass_on(read);
  if (!options) return pass_on(options);
  auto position = read_position(*fen, options->variant);
  if (!position) return pass_on(position);
  const auto earlier = play_through(*position, moves);
  if (!earlier) return pass_on(earlier);

  Engine engine({.hash_megabytes = hash_megabytes_for(time)});
  const Analysis found = engine.search({.position = *position,
                                        .earlier = *earlier,
                                        .limits = {.move_time = time},
                                        .lines = lines,
                                        .stop = stop});
  Json answer{{"lines", Json::array()}};
  for (const EngineLine& line : found.lines) {
    answer["lines"].push_back(write_engine_line(*position, line));
  }
  return answer;
}

}  // namespace parlour::chess
