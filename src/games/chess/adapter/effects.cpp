#include "games/chess/adapter/effects.hpp"

#include "games/chess/adapter/terms.hpp"
#include "games/chess/notation/fen.hpp"
#include "games/chess/notation/write_move.hpp"

namespace parlour::chess {

Json write_position(const Position& position, std::optional<Square> touched) {
  Json written;
  written["fen"] = write_fen(position);
  written["check"] = position.in_check();
  if (position.in_check()) written["checkers"] = names_of(position.checkers());
  if (touched) written["touched"] = name_of(*touched);
  return written;
}

std::vector<std::string> in_uci(const Position& position, const MoveList& moves) {
  std::vector<std::string> written;
  for (const Move move : moves) written.push_back(write_uci(position, move));
  return written;
}

Json write_moves(const Position& position, const MoveList& moves) {
  Json written = {{"legal_san", Json::object()}, {"castling", Json::object()}};
  for (const Move move : moves) {
    const std::string uci = write_uci(position, move);
    written["legal_san"][uci] = write_san(position, move);
    if (!move.is_castling()) continue;
    const Castling castling = Castling::of(move);
    written["castling"][uci] = {{"side", name_of(castling.wing())},
                                {"king", name_of(castling.king_to())},
                                {"rook_from", name_of(castling.rook)},
                                {"rook", name_of(castling.rook_to())}};
  }
  return written;
}

Json effects_of(const Position& position, Move move) {
  const Colour them = opponent(position.turn());
  const Castling castling = Castling::of(move);
  Json effects = Json::array();
  effects.push_back({{"type", "moved"},
                     {"colour", name_of(position.turn())},
                     {"piece", name_of(move.piece())},
                     {"from", name_of(move.from())},
                     {"to", name_of(move.is_castling() ? castling.king_to() : move.to())},
                     {"uci", write_uci(position, move)}});
  if (const auto victim = position.victim(move)) {
    effects.push_back({{"type", "captured"},
                       {"colour", name_of(them)},
                       {"piece", name_of(*victim)},
                       {"square", name_of(move.victim_square())}});
    if (move.is_en_passant()) effects.back()["en_passant"] = true;
  }
  if (move.is_castling()) {
    effects.push_back({{"type", "castled"},
                       {"side", name_of(castling.wing())},
                       {"from", name_of(castling.rook)},
                       {"to", name_of(castling.rook_to())}});
  }
  if (const auto piece = move.promotion()) {
    effects.push_back(
        {{"type", "promoted"}, {"piece", name_of(*piece)}, {"square", name_of(move.to())}});
  }
  if (const Bitboard checkers = position.after(move).checkers(); checkers != 0) {
    effects.push_back({{"type", "checked"},
                       {"colour", name_of(them)},
                       {"square", name_of(position.board().king(them))},
                       {"checkers", names_of(checkers)}});
  }
  return effects;
}

}  // namespace parlour::chess
