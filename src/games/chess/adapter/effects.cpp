#include "games/chess/adapter/effects.hpp"

#include "games/chess/adapter/terms.hpp"
#include "games/chess/notation/fen.hpp"
#include "games/chess/notation/write_move.hpp"
#include "games/common/game.hpp"

namespace parlour::chess {

JsonText write_position(const Position& position, std::optional<Square> touched) {
  JsonObject written;
  written.add("check", position.in_check()).add("fen", write_fen(position));
  if (position.in_check()) written.add("checkers", names_of(position.checkers()));
  if (touched) written.add("touched", *touched);
  return written.done();
}

std::vector<std::string> in_uci(const Position& position, const MoveList& moves) {
  std::vector<std::string> written;
  written.reserve(moves.size());
  for (const Move move : moves) written.push_back(write_uci(position, move));
  return written;
}

JsonObject write_moves(const Position& position, const MoveList& moves) {
  JsonObject sans;
  JsonObject castlings;
  for (const Move move : moves) {
    const std::string uci = write_uci(position, move);
    sans.add(uci, write_san(position, move));
    if (!move.is_castling()) continue;
    const Castling castling = Castling::of(move);
    castlings.add(uci, JsonObject()
                           .add("side", castling.wing())
                           .add("king", castling.king_to())
                           .add("rook_from", castling.rook)
                           .add("rook", castling.rook_to()));
  }
  return JsonObject().add("castling", castlings).add("legal_san", sans);
}

JsonList effects_of(const Position& position, Move move) {
  const Colour them = opponent(position.turn());
  const Castling castling = Castling::of(move);
  JsonList effects;
  effects.add(new_effect("moved")
                  .add("colour", position.turn())
                  .add("piece", move.piece())
                  .add("from", move.from())
                  .add("to", move.is_castling() ? castling.king_to() : move.to())
                  .add("uci", write_uci(position, move)));
  if (const auto victim = position.victim(move)) {
    JsonObject captured = new_effect("captured");
    captured.add("colour", them).add("piece", *victim).add("square", move.victim_square());
    if (move.is_en_passant()) captured.add("en_passant", true);
    effects.add(captured);
  }
  if (move.is_castling()) {
    effects.add(new_effect("castled")
                    .add("side", castling.wing())
                    .add("from", castling.rook)
                    .add("to", castling.rook_to()));
  }
  if (const auto piece = move.promotion()) {
    effects.add(new_effect("promoted").add("piece", *piece).add("square", move.to()));
  }
  if (const Bitboard checkers = position.after(move).checkers(); checkers != 0) {
    effects.add(new_effect("checked")
                    .add("colour", them)
                    .add("square", position.board().king(them))
                    .add("checkers", names_of(checkers)));
  }
  return effects;
}

}  // namespace parlour::chess
