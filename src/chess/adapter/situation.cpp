#include "chess/adapter/situation.hpp"

#include "base/strings.hpp"
#include "chess/adapter/faults.hpp"
#include "chess/adapter/options.hpp"
#include "chess/notation/write_move.hpp"

namespace parlour::chess {

Checked<Situation> read_situation(Fields& fields) {
  constexpr std::size_t most_moves_before = 1000;
  fields.require("fen");
  const auto fen = fields.text("fen");
  const Json& moves = fields.list("moves");
  const auto options = read_options(fields.any("rules"));
  if (auto read = fields.finish(); !read) return pass_on(read);
  if (!options) return pass_on(options);
  const auto start = read_position(*fen, options->variant);
  if (!start) return pass_on(start);
  if (moves.size() > most_moves_before) {
    return refuse(Fault::too_large, "action.too_many", {{"limit", most_moves_before}});
  }
  Situation situation{*start};
  for (const Json& text : moves) {
    auto move =
        text.is_string()
            ? read_typed_move(situation.position, trimmed(text.get_ref<const std::string&>()))
            : refuse(Fault::bad_request, "action.not_text", {{"value", quote(text)}});
    if (!move) {
      move.error().index = situation.earlier.size();
      return pass_on(move);
    }
    situation.play(*move);
  }
  return situation;
}

void write_line(Json& answer, const char* san, const char* uci, Position position,
                std::span<const Move> moves) {
  answer[san] = answer[uci] = Json::array();
  for (const Move move : moves) {
    answer[san].push_back(write_san(position, move));
    answer[uci].push_back(write_uci(position, move));
    position.play_unchecked(move);
  }
}

}  // namespace parlour::chess
