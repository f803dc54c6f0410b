#include "games/chess/coach/coach.hpp"

#include <algorithm>
#include <cmath>

#include "games/chess/coach/blows.hpp"
#include "games/chess/coach/merits.hpp"
#include "games/chess/coach/safety.hpp"
#include "games/chess/coach/stalemates.hpp"
#include "games/chess/endgames/endgames.hpp"
#include "games/chess/notation/names.hpp"
#include "games/chess/rules/mating_move.hpp"
#include "games/chess/rules/moves.hpp"

namespace parlour::chess {
namespace coach {
namespace {

constexpr int longest_mate_threatened = 3;

// Percentages of the effort, for each of the two lines of a comparison.
constexpr int first_look = 55;
constexpr int second_look = 150;
constexpr int look_at_sacrifice = 800;

std::vector<Move> moves_in(const Position& position, std::optional<Square> from = std::nullopt) {
  std::vector<Move> moves;
  for (const Move move : legal_moves(position)) {
    if (!from || move.from() == from) moves.push_back(move);
  }
  return moves;
}

/// Searches of one position, which share what they learn.
class Study {
 public:
  Study(const Situation& situation, const Effort& effort)
      : situation_(situation),
        effort_(effort),
        engine_({.hash_megabytes = std::clamp<std::size_t>(effort.nodes / 50'000, 1, 64)}) {}

  /// `moves` are legal, and there is at least one.
  EngineLine best_line(int percent_of_effort, std::span<const Move> moves) {
    EngineLine found = search(percent_of_effort, moves);
    const auto refuted = refutation_of(found.moves[0]);
    if (!refuted || refuted->score >= found.score) return found;
    std::vector<Move> safe;
    std::ranges::copy_if(moves, std::back_inserter(safe),
                         [&](Move move) { return !refutation_of(move); });
    if (safe.empty()) return *refuted;
    found = search(percent_of_effort, safe);
    return found.score > refuted->score ? found : *refuted;
  }

 private:
  /// A mate at once or a forced stalemate. Either may begin with what looks like a sacrifice, and
  /// which a short search therefore prunes.
  [[nodiscard]] std::optional<EngineLine> refutation_of(Move move) const {
    const Position after = situation_.position.after(move);
    if (const Move mate = mating_move(after); !mate.is_null())
      return EngineLine{{move, mate}, 2 - mate_score};
    std::vector<Move> moves = forced_stalemate(after);
    if (moves.empty()) return std::nullopt;
    moves.insert(moves.begin(), move);
    return EngineLine{moves};
  }

  /// A depth that is cut short may have only the start of a line, so the last whole one stands in
  /// for it.
  EngineLine search(int percent_of_effort, std::span<const Move> candidates) {
    std::optional<EngineLine> whole;
    const Analysis found =
        engine_.search({.position = situation_.position,
                        .earlier = situation_.earlier,
                        .limits = {.nodes = effort_.nodes * percent_of_effort / 100},
                        .candidates = candidates,
                        .stop = effort_.stop,
                        .on_progress = [&](const Analysis& so_far) { whole = so_far.lines[0]; },
                        .tables = TableUse::wait});
    const EngineLine& last = found.lines[0];
    return last.bound == EngineLine::Bound::exact ? last : whole.value_or(last);
  }

  const Situation& situation_;
  const Effort& effort_;
  Engine engine_;
};

/// In a decided game the engine's reply may leave a hanging piece alone, since taking it changes
/// nothing. A learner must still be shown it. None unless taking it comes to much the same.
std::optional<EngineLine> line_that_takes(Situation situation, const EngineLine& line,
                                          const Effort& effort) {
  const Position position = situation.position;
  const Move move = line.moves[0];
  const auto wins = [&](Move reply) { return wins_piece(position, move, reply); };
  constexpr Score mate_in_two = mate_score - 3;
  const bool is_slow_win = endgames::covers(position) && line.score > 0 && line.score < mate_in_two;
  if ((is_mate(line.score) && !is_slow_win) || (line.moves.size() > 1 && wins(line.moves[1])))
    return std::nullopt;
  situation.play(move);
  const std::vector<Move> replies = moves_in(situation.position);
  const auto reply = std::ranges::find_if(replies, wins);
  if (reply == replies.end()) return std::nullopt;
  situation.play(*reply);
  auto taken = best_line_in(situation, {effort.nodes / 2, effort.stop});
  if (!taken || std::abs(winning_chances(taken->score) - winning_chances(line.score)) > 0.03) {
    return std::nullopt;
  }
  taken->moves.insert(taken->moves.begin(), {move, *reply});
  if (is_mate(taken->score)) taken->score -= taken->score > 0 ? 2 : -2;
  return taken;
}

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
  return coach::Study(situation, effort).best_line(100, moves);
}

Comparison compare(const Situation& situation, Move move, const Effort& effort, Move known_best) {
  const Position& position = situation.position;
  const std::vector<Move> rivals =
      known_best.is_null() ? coach::moves_in(position) : std::vector{known_best};
  Comparison lines{
      .previous = situation.previous,
      .previous_victim = situation.previous_victim,
      .repeats = std::ranges::count(situation.earlier, position.after(move).hash()) >= 2,
      .theory = theory_of(position, move)};
  coach::Study study(situation, effort);
  const auto look_at_move = [&](int look) {
    lines.played = lines.best;
    if (lines.best.moves[0] != move) {
      lines.played = study.best_line(look, {&move, 1});
      lines.played = coach::line_that_takes(situation, lines.played, effort).value_or(lines.played);
    }
    // An exact score counts the moves to a capture, so giving a piece away may raise it.
    if (!endgames::covers(position) && lines.played.score > lines.best.score)
      lines.best = lines.played;
    return explain(position, lines);
  };
  lines.best = study.best_line(coach::first_look, rivals);
  if (!is_at_fault(look_at_move(coach::first_look).verdict)) return lines;
  lines.best = study.best_line(coach::second_look, rivals);
  const bool is_forcing = position.is_capture(move) || position.after(move).in_check();
  if (look_at_move(coach::second_look).think_again && is_forcing && !is_mate(lines.played.score)) {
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
  const EngineLine line = coach::Study(situation, effort).best_line(100, moves);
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
