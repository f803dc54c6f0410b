#include "games/chess/coach/coach.hpp"

#include <algorithm>

#include "games/chess/coach/blows.hpp"
#include "games/chess/coach/merits.hpp"
#include "games/chess/coach/safety.hpp"
#include "games/chess/coach/study.hpp"
#include "games/chess/notation/names.hpp"
#include "games/chess/rules/moves.hpp"

namespace parlour::chess {
namespace coach {
namespace {

constexpr int longest_mate_threatened = 3;

// Percentages of the effort, for each of the two lines of a comparison.
constexpr int first_look = 55;
constexpr int second_look = 150;
constexpr int look_at_sacrifice = 800;

Remark tell_check(const Position& position, const Speaker& speaker) {
  const Board& board = position.board();
  const Bitboard checkers = position.checkers();
  Sentence sentence = speaker.says("in_check").with("count", count(checkers));
  Remark remark{{sentence.naming("actor", board, first(checkers))}};
  for (const Square from : SquaresOf(checkers)) {
    remark.marks.push_back({from, board.king(board.turn), Mark::Tone::bad});
  }
  return remark;
}

/// Names the dearest, and rings them all.
Remark tell_loose(const Board& board, Bitboard loose, const Speaker& speaker) {
  if (loose == 0) return {};
  const Square target = dearest(board, loose);
  const Square taker = *taker_of(board, target);
  const bool is_cheaper = points_on(board, taker) < points_on(board, target);
  const std::string_view if_guarded = is_cheaper ? "cheaper" : "outnumbered";
  Remark remark{{speaker.says("loose")
                     .with("why", is_guarded(board, target) ? if_guarded : "unguarded")
                     .naming("target", board, target)
                     .naming("actor", board, taker)}};
  for (const Square square : SquaresOf(loose)) {
    remark.marks.push_back({square, square, Mark::Tone::bad});
  }
  return remark;
}

struct Threat {
  Account account;
  std::vector<Move> line;
  Bitboard victim = 0;  ///< What its first move takes.

  [[nodiscard]] bool is_mate() const { return account.idea == "mate"; }
};

/// What the other side would do if it could move again.
std::optional<Threat> find_threat(const Position& position, const Effort& effort) {
  if (position.in_check()) return std::nullopt;
  const Situation passed{position.after(Move::null())};
  const auto line = best_line_in(passed, {effort.nodes / 2, effort.stop});
  if (!line) return std::nullopt;
  const Story story(passed.position, *line);
  const bool mates = story.mate_in() > 0 && story.mate_in() <= longest_mate_threatened;
  const auto account = (mates ? tell_mate : tell_win)(story, Stance::threatens, {position.turn()});
  if (!account) return std::nullopt;
  return Threat{*account, story.moves(account->plies),
                story.takes(0) ? bit(story.move(0).victim_square()) : 0};
}

/// Why a line's first move is the one to play. Meeting a threat comes before any nicety.
Account point_of(const Situation& situation, const EngineLine& line, const Effort& effort) {
  const Position& position = situation.position;
  const Speaker speaker{position.turn()};
  const Story story(position, line);
  const auto merit =
      tell_merit(story, line.score, {situation.previous, situation.previous_victim}, speaker);
  const Mark arrow = arrow_for(story.move(0), Mark::Tone::good);
  Account account = merit.value_or(Account{"improve", {.marks = {arrow}}, 1, Weight::incidental});
  if (line.score <= -slowest_mate && !position.in_check()) return {"hold_out", {.marks = {arrow}}};
  const bool is_forcing = story.takes(0) || story.at(1).in_check();
  const bool still_loses = is_mate(line.score) || Story(position, line, 1).payoff() > 0;
  if (account.weight == Weight::decisive || is_forcing || still_loses) return account;
  const auto threat = find_threat(position, effort);
  const bool says_more = account.idea == "flee" || account.idea == "protect";
  if (!threat || (says_more && !threat->is_mate())) return account;
  const std::string_view idea = threat->is_mate() ? "stop_mate" : "parry";
  return {idea, {{speaker.says("purpose").with("idea", idea)}, {arrow}}};
}

}  // namespace
}  // namespace coach

std::optional<EngineLine> best_line_in(const Situation& situation, const Effort& effort) {
  const std::vector<Move> moves = coach::moves_in(situation.position);
  if (moves.empty()) return std::nullopt;
  Engine engine = coach::engine_for(effort);
  return coach::Study(situation, engine, effort.stop).best_line({.nodes = effort.nodes}, moves);
}

Comparison comparison_of(const Situation& situation, Move move) {
  const Position& position = situation.position;
  return {.previous = situation.previous,
          .previous_victim = situation.previous_victim,
          .repeats = std::ranges::count(situation.earlier, position.after(move).hash()) >= 2,
          .theory = theory_of(position, move)};
}

Comparison compare(const Situation& situation, Move move, const Effort& effort, Move known_best) {
  const Position& position = situation.position;
  const std::vector<Move> rivals =
      known_best.is_null() ? coach::moves_in(position) : std::vector{known_best};
  Comparison lines = comparison_of(situation, move);
  Engine engine = coach::engine_for(effort);
  coach::Study study(situation, engine, effort.stop);
  const auto limits = [&](int look) { return SearchLimits{.nodes = effort.nodes * look / 100}; };
  const auto look_at_move = [&](int look) {
    if (lines.best.moves[0] != move) lines.played = study.best_line(limits(look), {&move, 1});
    return study.judge(move, lines, effort.nodes / 2);
  };
  lines.best = study.best_line(limits(coach::first_look), rivals);
  if (!is_at_fault(look_at_move(coach::first_look).verdict)) return lines;
  lines.best = study.best_line(limits(coach::second_look), rivals);
  if (look_at_move(coach::second_look).think_again && coach::may_be_sacrifice(position, lines)) {
    look_at_move(coach::look_at_sacrifice);
  }
  return lines;
}

Explanation explain(const Situation& situation, Move move, const Effort& effort, Voice voice) {
  return explain(situation.position, compare(situation, move, effort), voice);
}

Warnings warnings_for(const Situation& situation, const Effort& effort) {
  const Position& position = situation.position;
  const Board& board = position.board();
  if (legal_moves(position).empty()) return {};
  const coach::Speaker speaker{position.turn()};
  Warnings warnings;
  Bitboard unnamed = coach::loose_pieces(board, board.turn);
  warnings.loose = unnamed | coach::loose_pieces(board, opponent(board.turn));
  if (position.in_check()) warnings.threat = coach::tell_check(position, speaker);
  if (const auto threat = coach::find_threat(position, effort)) {
    warnings.threat = threat->account.remark;
    warnings.threat_line = threat->line;
    unnamed &= threat->is_mate() ? 0 : ~threat->victim;
  }
  // A pawn would only distract from a check or a threat.
  if (!warnings.threat.phrases.empty()) unnamed &= ~board.pieces(Piece::pawn);
  warnings.loose_remark = coach::tell_loose(board, unnamed, speaker);
  return warnings;
}

std::optional<Hint> hint_for(const Situation& situation, const Effort& effort,
                             std::optional<Square> touched) {
  const Position& position = situation.position;
  const std::vector<Move> moves = coach::moves_in(position, touched);
  if (moves.empty()) return std::nullopt;
  Engine engine = coach::engine_for(effort);
  const EngineLine line =
      coach::Study(situation, engine, effort.stop).best_line({.nodes = effort.nodes}, moves);
  const coach::Story story(position, line);
  const coach::Speaker speaker{position.turn()};
  const Move move = line.moves[0];
  const Mark arrow = coach::arrow_for(move, Mark::Tone::good);
  const coach::Account merit = coach::point_of(situation, line, effort);

  const auto about_mover = [&](std::string_view key) {
    return speaker.says(key).naming("actor", position.board(), move.from());
  };
  // In Chess960 the king may not move at all, so it is the rook that tells which way.
  const bool names_rook = move.is_castling() && position.variant().chess960;
  const std::string_view castling = names_rook ? "castling_960" : "castling";
  Remark last{
      {about_mover("hint.move")
           .with("kind",
                 move.is_castling() ? castling : name_of(move.promotion().value_or(Piece::pawn)))
           .with("to", name_of(names_rook ? move.to() : arrow.to))}};
  last.append(merit.remark);
  const Remark idea{{speaker.says("idea").with("idea", merit.idea).with("count", story.mate_in())}};
  const Remark piece{{about_mover("hint.piece")}, {{move.from(), move.from(), Mark::Tone::good}}};
  return Hint{{idea, piece, last}, story.moves(merit.plies)};
}

}  // namespace parlour::chess
