#include "games/chess/adapter/situation.hpp"

#include "games/chess/adapter/lines.hpp"
#include "games/chess/adapter/options.hpp"

namespace parlour::chess {

Checked<Situation> read_situation(Fields& fields) {
  fields.require("fen");
  const auto fen = fields.text("fen");
  const Json& moves = fields.list("moves");
  const auto options = read_options(fields.any("rules"));
  if (auto read = fields.finish(); !read) return pass_on(read);
  if (!options) return pass_on(options);
  const auto start = read_position(*fen, options->variant);
  if (!start) return pass_on(start);
  return read_line(*start, moves).map([&](const std::vector<Move>& line) {
    Situation situation{*start};
    for (const Move move : line) situation.play(move);
    return situation;
  });
}

void write_line(Json& answer, const char* san, const char* uci, Position position,
                std::span<const Move> moves) {
  const Json line = write_line(position, moves);
  answer[san] = line["san"];
  answer[uci] = line["uci"];
}

}  // namespace parlour::chess
