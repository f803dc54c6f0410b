#include "games/chess/adapter/services.hpp"

#include "base/strings.hpp"
#include "games/chess/adapter/chess_game.hpp"
#include "games/chess/adapter/effects.hpp"
#include "games/chess/adapter/faults.hpp"
#include "games/chess/notation/write_move.hpp"
#include "games/chess/rules/moves.hpp"
#include "games/common/fields.hpp"
#include "games/common/referee.hpp"

namespace parlour::chess {
namespace {

Json denial(std::string_view field, const Refusal& refusal) {
  return {{field, false}, {"message", say(refusal.reason)}, {"reason", refusal.reason}};
}

}  // namespace

Checked<Json> answer_position(const Json& request, const std::stop_token& /*stop*/) {
  Fields fields(request, "request", Fault::bad_request);
  fields.require("fen");
  const Json& fen = fields.any("fen");
  const auto options = read_options(fields.any("rules"));
  if (auto read = fields.finish(); !read) return pass_on(read);
  if (!options) return pass_on(options);
  const auto position = read_start(fen, options->variant, std::nullopt);
  if (!position) return denial("playable", position.error());

  const MoveList moves = legal_moves(*position);
  const ChessGame game(*options, *position, Colour::white);
  const auto result = game.result();
  Json answer = write_moves(*position, moves).tree();
  answer["playable"] = true;
  answer["position"] = game.position();
  answer["legal"] = in_uci(*position, moves);
  answer["result"] = result ? describe(*result, game) : Json();
  return answer;
}

Checked<Json> answer_why(const Json& request, const std::stop_token& /*stop*/) {
  Fields fields(request, "request", Fault::bad_request);
  fields.require("fen");
  fields.require("move");
  const auto fen = fields.text("fen");
  const auto text = fields.text("move");
  const auto options = read_options(fields.any("rules"));
  if (auto read = fields.finish(); !read) return pass_on(read);
  if (!options) return pass_on(options);
  const auto position = read_position(*fen, options->variant);
  if (!position) return pass_on(position);

  const auto move = read_typed_move(*position, trimmed(*text));
  if (!move) return denial("legal", move.error());
  return Json{{"legal", true},
              {"san", write_san(*position, *move)},
              {"uci", write_uci(*position, *move)},
              {"effects", effects_of(*position, *move).done().tree()},
              {"position", write_position(position->after(*move)).tree()}};
}

}  // namespace parlour::chess
