#include "games/chess/adapter/terms.hpp"
#include "games/chess/lessons/conditions.hpp"
#include "games/chess/lessons/points.hpp"
#include "games/chess/lessons/small_game.hpp"
#include "games/chess/notation/read_move.hpp"
#include "games/chess/notation/write_move.hpp"
#include "games/chess/rules/moves.hpp"

namespace parlour::chess {
namespace {

using lessons::Attempt;
using lessons::Finding;
using lessons::is_among;
using lessons::Miss;

/// The learner's latest move, as its effects tell it. That holds in a game without kings too.
struct Told {
  const Attempt& attempt;
  const Json& wanted;

  [[nodiscard]] const Json& of_move(const char* field) const {
    return lessons::find_effect(attempt.steps.back(), "moved")->at(field);
  }
  /// Every sentence may name the move, and what was wanted.
  [[nodiscard]] Miss miss(const std::string& key, Json more = Json::object()) const {
    more["piece"] = of_move("piece");
    more["to"] = of_move("to");
    more["san"] = attempt.steps.back().action;
    more["wanted"] = wanted;
    return {{key, std::move(more)}};
  }
  [[nodiscard]] Finding unless(bool met, const std::string& key) const {
    return met ? Finding() : miss(key);
  }
  /// `true` wants any piece.
  [[nodiscard]] bool wants(const Json& piece) const {
    return wanted == true || is_among(piece, wanted);
  }
};

/// The same, in a game of chess itself.
struct Tried : Told {
  Position before;
  Move move;
  Position after;
};

template <Finding (*test)(const Told&)>
Finding told(const Attempt& attempt, const Json& wanted) {
  return test({attempt, wanted});
}

template <Finding (*test)(const Tried&)>
Finding moved(const Attempt& attempt, const Json& wanted) {
  const Position before = position_of(attempt.before);
  const Move move = read_move(before, attempt.steps.back().action).move;
  return test({{attempt, wanted}, before, move, before.after(move)});
}

Finding moves_piece(const Told& tried) {
  return tried.unless(tried.wants(tried.of_move("piece")), "chess.miss.piece");
}

Finding plays_move(const Told& tried) {
  return tried.unless(is_among(tried.attempt.steps.back().action, tried.wanted),
                      "chess.miss.plays");
}

Finding goes_to(const Told& tried) {
  return tried.unless(is_among(tried.of_move("to"), tried.wanted),
                      tried.wanted.is_array() ? "chess.miss.to_stars" : "chess.miss.to");
}

Finding takes_piece(const Told& tried) {
  const Json* taken = lessons::find_effect(tried.attempt.steps.back(), "captured");
  if (taken == nullptr) return tried.miss("chess.miss.takes_nothing");
  if (tried.wants(taken->at("piece"))) return std::nullopt;
  const Square square = read_square(taken->at("square").get<std::string>()).value();
  const Piece victim = board_of(tried.attempt.before).piece_on(square);
  return tried.miss("chess.miss.takes_other",
                    {{"taken", name_of(victim)}, {"points", points_of(victim)}});
}

Finding clears_board(const Told& tried) {
  const Board board = board_of(tried.attempt.after);
  const int left = count(board.pieces(board.turn) & ~board.pieces(Piece::king));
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
  if (tried.wants(name_of(*piece))) return std::nullopt;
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
  return {{"piece", told<moves_piece>},
          {"plays", told<plays_move>},
          {"to", told<goes_to>},
          {"takes", told<takes_piece>},
          {"clears", told<clears_board>},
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
