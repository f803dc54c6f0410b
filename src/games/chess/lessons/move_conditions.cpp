#include "games/chess/adapter/terms.hpp"
#include "games/chess/lessons/conditions.hpp"
#include "games/chess/lessons/points.hpp"
#include "games/chess/notation/read_move.hpp"
#include "games/chess/notation/write_move.hpp"
#include "games/chess/rules/moves.hpp"

namespace parlour::chess {
namespace {

using lessons::Attempt;
using lessons::Finding;
using lessons::is_among;
using lessons::Miss;

/// The learner's latest move.
struct Tried {
  Position before;
  Move move;
  Position after;
  const Attempt& attempt;
  const Json& wanted;

  /// Every sentence may name the move, and what was wanted.
  [[nodiscard]] Miss miss(const std::string& key, Json more = Json::object()) const {
    more["piece"] = name_of(move.piece());
    more["to"] = write_uci(before, move).substr(2, 2);
    more["san"] = attempt.steps.back().action;
    more["wanted"] = wanted;
    return {{key, std::move(more)}};
  }
  [[nodiscard]] Finding unless(bool met, const std::string& key) const {
    return met ? Finding() : miss(key);
  }
  /// `true` wants any piece.
  [[nodiscard]] bool wants(Piece piece) const {
    return wanted == true || is_among(name_of(piece), wanted);
  }
};

template <Finding (*test)(const Tried&)>
Finding moved(const Attempt& attempt, const Json& wanted) {
  const Position before = position_of(attempt.before);
  const Move move = read_move(before, attempt.steps.back().action).move;
  return test({before, move, before.after(move), attempt, wanted});
}

Finding moves_piece(const Tried& tried) {
  return tried.unless(tried.wants(tried.move.piece()), "chess.miss.piece");
}

Finding plays_move(const Tried& tried) {
  return tried.unless(is_among(tried.attempt.steps.back().action, tried.wanted),
                      "chess.miss.plays");
}

Finding goes_to(const Tried& tried) {
  return tried.unless(is_among(name_of(tried.move.to()), tried.wanted),
                      tried.wanted.is_array() ? "chess.miss.to_stars" : "chess.miss.to");
}

Finding takes_piece(const Tried& tried) {
  const auto victim = tried.before.victim(tried.move);
  if (!victim) return tried.miss("chess.miss.takes_nothing");
  if (tried.wants(*victim)) return std::nullopt;
  return tried.miss("chess.miss.takes_other",
                    {{"taken", name_of(*victim)}, {"points", points_of(*victim)}});
}

Finding clears_board(const Tried& tried) {
  const int left = count(tried.after.board().pieces(tried.after.turn())) - 1;
  return left == 0 ? Finding() : tried.miss("chess.miss.clears", {{"count", left}});
}

Finding castles_king(const Tried& tried) {
  if (!tried.move.is_castling()) return tried.miss("chess.miss.castles");
  const Wing wing = tried.move.to() > tried.move.from() ? Wing::king : Wing::queen;
  return tried.unless(tried.wanted == true || tried.wanted == name_of(wing), "chess.miss.wing");
}

Finding takes_in_passing(const Tried& tried) {
  return tried.unless(tried.move.is_en_passant(), "chess.miss.en_passant");
}

Finding promotes_pawn(const Tried& tried) {
  const auto piece = tried.move.promotion();
  if (!piece) return tried.miss("chess.miss.promotes");
  if (tried.wants(*piece)) return std::nullopt;
  return tried.miss("chess.miss.promotes_other", {{"made", name_of(*piece)}});
}

Finding escapes_check(const Tried& tried) {
  const char* way = tried.move.piece() == Piece::king ? "move" : "block";
  if (holds(tried.before.checkers(), tried.move.victim_square())) way = "capture";
  return tried.wanted == way ? Finding() : tried.miss("chess.miss.escapes", {{"way", way}});
}

Bitboard minor_pieces_at_home(const Board& board, Colour colour) {
  return (board.pieces(colour, Piece::knight) | board.pieces(colour, Piece::bishop)) &
         back_rank(colour);
}

/// `true` wants one more knight or bishop out, and `"all"` wants none left at home.
Finding develops_pieces(const Tried& tried) {
  const Colour own = tried.before.turn();
  const int left = count(minor_pieces_at_home(tried.after.board(), own));
  if (tried.wanted == "all") {
    return left == 0 ? Finding() : tried.miss("chess.miss.develops_all", {{"count", left}});
  }
  return tried.unless(left < count(minor_pieces_at_home(tried.before.board(), own)),
                      "chess.miss.develops");
}

Finding checks_king(const Tried& tried) {
  return tried.unless(tried.after.in_check(), "chess.miss.checks");
}

Finding mates_king(const Tried& tried) {
  if (is_checkmate(tried.after)) return std::nullopt;
  if (const auto result = evident_result(tried.attempt.after)) return Miss{result->why};
  if (!tried.after.in_check()) return tried.miss("chess.miss.mates_no_check");
  const Move way_out = reckon_points(tried.after).move;
  const char* way = way_out.piece() == Piece::king ? "move" : "block";
  Miss miss =
      tried.miss("chess.miss.mates", {{"way", tried.after.is_capture(way_out) ? "capture" : way},
                                      {"defender", name_of(way_out.piece())},
                                      {"square", name_of(way_out.to())}});
  miss.refutation = {write_uci(tried.after, way_out)};
  return miss;
}

Finding draws_game(const Tried& tried) {
  const auto result = tried.attempt.after.result();
  return tried.unless(result && tried.wanted == result->reason, "chess.miss.draws");
}

}  // namespace

std::vector<lessons::Condition> move_conditions() {
  return {{"piece", moved<moves_piece>},
          {"plays", moved<plays_move>},
          {"to", moved<goes_to>},
          {"takes", moved<takes_piece>},
          {"clears", moved<clears_board>},
          {"castles", moved<castles_king>},
          {"en_passant", moved<takes_in_passing>},
          {"promotes", moved<promotes_pawn>},
          {"escapes", moved<escapes_check>},
          {"develops", moved<develops_pieces>},
          {"checks", moved<checks_king>},
          {"mates", moved<mates_king>},
          {"draws", moved<draws_game>}};
}

}  // namespace parlour::chess
