// The library cannot read the catalogue of words, which is JSON. These are for programmers.

#include "base/strings.hpp"
#include "fronts/library/chess_bridge.hpp"

namespace parlour::chess::inline v1 {
namespace {

using Code = Error::Code;

std::string in_quotes(std::string_view text) {
  return '"' + printable(text) + '"';
}

std::string_view reason_for(Cause cause) {
  switch (cause) {
    case Cause::ambiguous: return "more than one piece can make it";
    case Cause::empty_square: return "it starts from an empty square";
    case Cause::wrong_side: return "the piece is the other side's";
    case Cause::wrong_piece: return "another kind of piece is on that square";
    case Cause::no_such_piece:
    case Cause::none_there:
    case Cause::none_reaches: return "no such piece can reach that square";
    case Cause::same_square: return "the piece is there already";
    case Cause::shape:
    case Cause::pawn_backwards: return "the piece does not move that way";
    case Cause::own_piece: return "a piece of the same side is there";
    case Cause::blocked:
    case Cause::pawn_blocked:
    case Cause::castle_blocked: return "a piece is in the way";
    case Cause::pawn_double_step: return "a pawn moves one square, or two on its first move";
    case Cause::pawn_no_capture: return "there is nothing for the pawn to take";
    case Cause::en_passant_off: return "en passant is switched off";
    case Cause::en_passant_late: return "it is too late to take en passant";
    case Cause::promotion_missing:
    case Cause::promotion_piece: return "the pawn must become a queen, rook, bishop or knight";
    case Cause::promotion_early: return "only a pawn on the far rank is promoted";
    case Cause::pinned: return "the piece is pinned to its king";
    case Cause::still_in_check:
    case Cause::double_check: return "it does not stop the check";
    case Cause::exposes_king:
    case Cause::into_check:
    case Cause::guarded:
    case Cause::kings_touch:
    case Cause::castle_into_check: return "the king would be attacked";
    case Cause::castle_king_moved:
    case Cause::castle_rook_moved:
    case Cause::castle_no_right:
    case Cause::castle_no_rook: return "the right to castle there has been lost";
    case Cause::castle_in_check: return "the king is in check";
    case Cause::castle_through_check: break;
  }
  return "the king would cross an attacked square";
}

std::string_view reason_for(Nonsense::Kind kind) {
  switch (kind) {
    case Nonsense::Kind::no_king:
    case Nonsense::Kind::several_kings: return "each side needs one king";
    case Nonsense::Kind::pawn_on_end_rank: return "a pawn is on an end rank";
    case Nonsense::Kind::king_can_be_taken: break;
  }
  return "the side that has just moved is in check";
}

std::string reason_for(const FenFault& fault) {
  const std::string text = in_quotes(fault.text);
  const std::string number = std::to_string(fault.number);
  switch (fault.kind) {
    case FenFault::Kind::empty: return "it is empty";
    case FenFault::Kind::rank_count: return "a board has 8 ranks, not " + number;
    case FenFault::Kind::rank_length: return "rank " + number + " does not have 8 squares";
    case FenFault::Kind::piece_letter: return text + " is not a piece";
    case FenFault::Kind::turn: return text + " is not w or b";
    case FenFault::Kind::castling: return text + " is not a list of castling rights";
    case FenFault::Kind::en_passant: return text + " is not an en passant square";
    case FenFault::Kind::counter: return text + " is not a count of moves";
    case FenFault::Kind::extra_field: return text + " follows its last field";
    case FenFault::Kind::nonsense: break;
  }
  return std::string(reason_for(fault.nonsense.kind));
}

Error error_within(const pgn::GameFault& fault) {
  const auto about_word = [&](Code code, const char* rest) {
    return Error(code, in_quotes(fault.word) + rest);
  };
  const auto past_limit = [](std::size_t limit, const char* unit) {
    return Error(Code::too_large, "A game may have " + std::to_string(limit) + unit);
  };
  using enum pgn::GameFault::Kind;
  switch (fault.kind) {
    case bad_tag: return about_word(Code::bad_request, " is not a finished tag.");
    case other_variant:
      return about_word(Code::bad_rules, " is neither standard chess nor Chess960.");
    case bad_position: return error_for(*fault.fen);
    case starts_midway:
      return {Code::bad_position, "The moves start in the middle, with no FEN tag."};
    case wrong_number:
      return {Code::bad_request, "Move " + fault.word + " comes where move " +
                                     std::to_string(fault.due_number) + " is due."};
    case after_result: return about_word(Code::bad_request, " is a result, but moves follow it.");
    case descriptive: return about_word(Code::illegal_action, " is in descriptive notation.");
    case two_meanings: return about_word(Code::ambiguous_action, " could be more than one move.");
    case not_a_move: return about_word(Code::illegal_action, " is not a move.");
    case bad_move: return error_for(fault.position, fault.move);
    case null_move_in_check: return about_word(Code::illegal_action, " passes while in check.");
    case foreign_letter: return about_word(Code::illegal_action, " has an unknown piece letter.");
    case language_in_doubt:
      return about_word(Code::ambiguous_action, " means different moves in different languages.");
    case stray_bracket: return about_word(Code::bad_request, " closes what was never opened.");
    case variation_without_move: return {Code::bad_request, "A variation follows no move."};
    case unclosed_variation: return {Code::bad_request, "A variation is never closed."};
    case unclosed_comment: return {Code::bad_request, "A comment is never closed."};
    case broken_comment: return {Code::bad_request, "A comment has lost one of its braces."};
    case too_deep: return past_limit(pgn::deepest_variation, " levels of variation.");
    case too_many_moves: return past_limit(pgn::most_game_moves, " half-moves.");
    case too_many_tags: return past_limit(pgn::most_tags, " tags.");
    case too_many_warnings: return past_limit(pgn::most_warnings, " bad variations and comments.");
    case too_long: break;
  }
  return past_limit(pgn::most_game_bytes, " bytes.");
}

}  // namespace

Error error_for(const FenFault& fault) {
  return {Code::bad_position, "The FEN is refused: " + reason_for(fault) + "."};
}

Error error_for(const inner::Position& position, std::string_view text) {
  const auto written = parse_move(text);
  if (!written) return {Code::illegal_action, in_quotes(text) + " is not a move."};
  const Illegality why = why_illegal(position, *written);
  std::string squares;
  for (const inner::Square square : SquaresOf(why.culprits)) {
    squares += (squares.empty() ? " (see " : ", ") + name_of(square);
  }
  return {why.cause == Cause::ambiguous ? Code::ambiguous_action : Code::illegal_action,
          in_quotes(text) + " is refused: " + std::string(reason_for(why.cause)) + squares +
              (squares.empty() ? "." : ").")};
}

Error error_for(const pgn::Entry& entry, const pgn::GameFault& fault) {
  const Error error = error_within(fault);
  return {error.code(), "Game " + std::to_string(entry.number()) + ", line " +
                            std::to_string(fault.line) + ": " + error.what()};
}

}  // namespace parlour::chess::inline v1
