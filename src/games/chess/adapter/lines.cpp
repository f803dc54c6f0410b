#include "games/chess/adapter/lines.hpp"

#include "base/strings.hpp"
#include "games/chess/adapter/faults.hpp"
#include "games/chess/notation/write_move.hpp"
#include "games/chess/pgn/symbols.hpp"
#include "games/common/fields.hpp"

namespace parlour::chess {
namespace {

constexpr std::size_t most_moves_in_a_request = 1000;

Checked<Move> read_listed_move(const Position& position, const Json& json, Passes passes) {
  if (!json.is_string()) {
    return refuse(Fault::bad_request, "action.not_text", {{"value", quote(json)}});
  }
  const std::string_view text = trimmed(json.get_ref<const std::string&>());
  if (passes == Passes::allowed && pgn::is_null_move(text) && !position.in_check()) {
    return Move::null();
  }
  return read_typed_move(position, text);
}

}  // namespace

Checked<std::vector<Move>> read_line(Position position, const Json& moves, Passes passes) {
  if (moves.size() > most_moves_in_a_request) {
    return refuse(Fault::too_large, "action.too_many", {{"limit", most_moves_in_a_request}});
  }
  std::vector<Move> line;
  for (const Json& json : moves) {
    auto move = read_listed_move(position, json, passes);
    if (!move) {
      move.error().index = line.size();
      return pass_on(move);
    }
    line.push_back(*move);
    position.play_unchecked(*move);
  }
  return line;
}

Json write_line(Position position, std::span<const Move> moves) {
  Json line{{"san", Json::array()}, {"uci", Json::array()}};
  for (const Move move : moves) {
    line["san"].push_back(write_san(position, move));
    line["uci"].push_back(write_uci(position, move));
    position.play_unchecked(move);
  }
  return line;
}

Json write_played(const Position& position, Move move) {
  return {{"san", write_san(position, move)},
          {"uci", write_uci(position, move)},
          {"fen", write_fen(position.after(move))}};
}

}  // namespace parlour::chess
