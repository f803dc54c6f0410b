#include "games/chess/adapter/faults.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "games/chess/adapter/terms.hpp"
#include "games/chess/notation/illegal.hpp"
#include "games/chess/notation/read_move.hpp"

namespace parlour::chess {
namespace {

std::string_view key_of(Cause cause) {
  switch (cause) {
    case Cause::ambiguous: return "ambiguous";
    case Cause::empty_square: return "empty_square";
    case Cause::wrong_side: return "wrong_side";
    case Cause::wrong_piece: return "wrong_piece";
    case Cause::no_such_piece: return "no_such_piece";
    case Cause::none_there: return "none_there";
    case Cause::none_reaches: return "none_reaches";
    case Cause::same_square: return "same_square";
    case Cause::shape: return "shape";
    case Cause::own_piece: return "own_piece";
    case Cause::blocked: return "blocked";
    case Cause::pawn_backwards: return "pawn_backwards";
    case Cause::pawn_double_step: return "pawn_double_step";
    case Cause::pawn_blocked: return "pawn_blocked";
    case Cause::pawn_no_capture: return "pawn_no_capture";
    case Cause::en_passant_off: return "en_passant_off";
    case Cause::en_passant_late: return "en_passant_late";
    case Cause::promotion_missing: return "promotion_missing";
    case Cause::promotion_piece: return "promotion_piece";
    case Cause::promotion_early: return "promotion_early";
    case Cause::pinned: return "pinned";
    case Cause::exposes_king: return "exposes_king";
    case Cause::still_in_check: return "still_in_check";
    case Cause::double_check: return "double_check";
    case Cause::into_check: return "into_check";
    case Cause::guarded: return "guarded";
    case Cause::kings_touch: return "kings_touch";
    case Cause::castle_king_moved: return "castle_king_moved";
    case Cause::castle_rook_moved: return "castle_rook_moved";
    case Cause::castle_no_right: return "castle_no_right";
    case Cause::castle_no_rook: return "castle_no_rook";
    case Cause::castle_blocked: return "castle_blocked";
    case Cause::castle_in_check: return "castle_in_check";
    case Cause::castle_through_check: return "castle_through_check";
    case Cause::castle_into_check: return "castle_into_check";
  }
  return {};
}

std::string_view key_of(Nonsense::Kind kind) {
  switch (kind) {
    case Nonsense::Kind::no_king: return "no_king";
    case Nonsense::Kind::several_kings: return "several_kings";
    case Nonsense::Kind::pawn_on_end_rank: return "pawn_on_end_rank";
    case Nonsense::Kind::king_can_be_taken: return "king_can_be_taken";
  }
  return {};
}

std::string_view key_of(const FenFault& fault) {
  switch (fault.kind) {
    case FenFault::Kind::empty: return "empty";
    case FenFault::Kind::rank_count: return "rank_count";
    case FenFault::Kind::rank_length: return "rank_length";
    case FenFault::Kind::piece_letter: return "piece_letter";
    case FenFault::Kind::turn: return "turn";
    case FenFault::Kind::castling: return "castling";
    case FenFault::Kind::en_passant: return "en_passant";
    case FenFault::Kind::counter: return "counter";
    case FenFault::Kind::extra_field: return "extra_field";
    case FenFault::Kind::nonsense: break;
  }
  return key_of(fault.nonsense.kind);
}

Refusal illegal(std::string_view cause, const Position& position, Json params) {
  params["colour"] = name_of(position.turn());
  params.emplace("culprits", Json::array());
  return {Fault::illegal_action, {"chess.illegal." + std::string(cause), std::move(params)}};
}

Json params_of(const Illegality& why, const Board& board) {
  Json params = {{"piece", name_of(why.piece)}, {"culprits", names_of(why.culprits)}};
  if (why.from) params["from"] = name_of(*why.from);
  if (why.to) params["to"] = name_of(*why.to);
  if (why.target) params["target"] = name_of(*why.target);
  if (why.culprits != 0) {
    params["culprit"] = name_of(board.piece_on(first(why.culprits)));
    params["culprit_square"] = name_of(first(why.culprits));
  }
  return params;
}

/// `E2E4` and `NF3`. A text with any small file letter keeps its capitals, which name pieces.
/// A leading `B` is a bishop if one can make the move.
std::string in_usual_case(const Position& position, std::string_view text) {
  if (parse_move(text) || std::ranges::any_of(text, is_file_letter)) return std::string(text);
  const std::string by_bishop = text.starts_with('B') ? 'B' + lower_case(text.substr(1)) : "";
  return read_move(position, by_bishop) ? by_bishop : lower_case(text);
}

}  // namespace

Refusal refusal_for_fen(const FenFault& fault) {
  Json params = {{"text", printable(fault.text)}, {"number", fault.number}};
  if (fault.kind == FenFault::Kind::nonsense) {
    params = {{"colour", name_of(fault.nonsense.colour)},
              {"culprits", names_of(fault.nonsense.squares)}};
  }
  return {Fault::bad_position, {"chess.fen." + std::string(key_of(fault)), std::move(params)}};
}

Refusal refusal_for_move(const Position& position, std::string_view text) {
  const auto written = parse_move(text);
  if (!written) return illegal("unreadable", position, {{"text", printable(text)}});
  const Illegality why = why_illegal(position, *written);
  Refusal refusal = illegal(key_of(why.cause), position, params_of(why, position.board()));
  if (why.cause == Cause::ambiguous) refusal.fault = Fault::ambiguous_action;
  if (why.cause == Cause::empty_square) refusal.reason.params.erase("piece");
  return refusal;
}

Checked<Move> read_typed_move(const Position& position, std::string_view text) {
  const std::string usual = in_usual_case(position, text);
  const FoundMove found = read_move(position, usual);
  if (found) return found.move;
  return tl::unexpected(
      refusal_for_move(position, found.fault == MoveFault::unreadable ? text : usual));
}

tl::unexpected<Refusal> refuse_piece(std::string_view cause, const Position& position,
                                     Square square) {
  Json params = {{"from", name_of(square)}};
  if (holds(position.board().occupied(), square)) {
    params["piece"] = name_of(position.board().piece_on(square));
  }
  return tl::unexpected(illegal(cause, position, std::move(params)));
}

}  // namespace parlour::chess
