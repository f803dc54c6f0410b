#include "games/chess/adapter/services.hpp"

#include "games/chess/adapter/situation.hpp"
#include "games/chess/levels/calculator.hpp"

namespace parlour::chess {
namespace {

constexpr int longest_analysis_ms = 5000;
constexpr int most_analysis_lines = 5;

Json write_engine_line(const Position& position, const EngineLine& line) {
  const int for_white = position.turn() == Colour::white ? 1 : -1;
  const auto mate = moves_to_mate(line.score);
  Json written{{"depth", line.depth}};
  written["eval"][mate ? "mate" : "cp"] = for_white * mate.value_or(line.score);
  write_line(written, "san", "uci", position, line.moves);
  return written;
}

}  // namespace

Checked<Json> answer_analysis(const Json& request, const std::stop_token& stop) {
  Fields fields(request, "request", Fault::bad_request);
  const Millis time(fields.integer("millis", 1, longest_analysis_ms).value_or(1000));
  const int lines = fields.integer("lines", 1, most_analysis_lines).value_or(3);
  const auto situation = read_situation(fields);
  if (!situation) return pass_on(situation);

  Engine engine({.hash_megabytes = hash_megabytes_for(time)});
  const Analysis found = engine.search({.position = situation->position,
                                        .earlier = situation->earlier,
                                        .limits = {.move_time = time},
                                        .lines = lines,
                                        .stop = stop,
                                        .tables = TableUse::if_ready});
  Json answer{{"lines", Json::array()}};
  for (const EngineLine& line : found.lines) {
    answer["lines"].push_back(write_engine_line(situation->position, line));
  }
  return answer;
}

}  // namespace parlour::chess
