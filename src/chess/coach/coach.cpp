#include "chess/coach/coach.hpp"

#include "chess/coach/blows.hpp"
#include "chess/coach/merits.hpp"
#include "chess/coach/safety.hpp"
#include "chess/notation/names.hpp"
#include "chess/rules/moves.hpp"

namespace parlour::chess {
namespace coach {
namespace {

constexpr int longest_mate_threatened = 3;

/// Searches of one position, which share what they learn.
class Study {
 public:
  Study(const Situation& situation, const Effort& effort)
      : situation_(situation),
        effort_(effort),
        engine_({.hash_megabytes = std::clamp<std::size_t>(effort.nodes / 50'000, 1, 64)}) {}

  /// The position must have a legal move. A depth that is cut short may have only the start of a
  /// line, so the last whole one stands in for it.
  EngineLine line(int percent_of_effort, std::span<const Move> candidates = {}) {
    std::optional<EngineLine> whole;
    const Analysis found =
        engine_.search({.position = situation_.position,
                        .earlier = situation_.earlier,
                        .limits = {.nodes = effort_.nodes * percent_of_effort / 100},
                        .candidates = candidates,
                        .stop = effort_.stop,
                        .on_progress = [&](const Analysis& so_far) { whole = so_far.lines[0]; }});
    const EngineLine& last = found.lines[0];
    return last.bound == EngineLine::Bound::exact ? last : whole.value_or(last);
  }

 private:
  const Situation& situation_;
  const Effort& effort_;
  Engine engine_;
};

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

/// What the other side would do if it could move again. Returns the square of what it would take.
Bitboard find_threat(const Position& position, const Effort& effort, Warnings& warnings) {
  const Situation passed{position.after(Move::null())};
  if (legal_moves(passed.position).empty()) return 0;
  const Story story(passed.position, Study(passed, effort).line(50));
  const Speaker speaker{position.turn()};
  const bool mates = story.mate_in() > 0 && story.mate_in() <= longest_mate_threatened;
  const auto threat = (mates ? tell_mate : tell_win)(story, Stance::threatens, speaker);
  if (!threat) return 0;
  warnings.threat = threat->remark;
  warnings.threat_line = story.moves(threat->plies);
  return story.takes(0) ? bit(story.move(0).victim_square()) : 0;
}

}  // namespace
}  // namespace coach

Comparison compare(const Situation& situation, Move move, const Effort& effort) {
  coach::Study study(situation, effort);
  Comparison lines{.previous = situation.previous, .previous_victim = situation.previous_victim};
  lines.best = study.line(40);
  lines.played = study.line(60, {&move, 1});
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
  Bitboard named = 0;
  if (position.in_check()) {
    warnings.threat = coach::tell_check(position, speaker);
  } else {
    named = coach::find_threat(position, effort, warnings);
  }
  const Bitboard own = coach::loose_pieces(board, board.turn);
  warnings.loose = own | coach::loose_pieces(board, opponent(board.turn));
  warnings.loose_remark = coach::tell_loose(board, own & ~named, speaker);
  return warnings;
}

std::optional<Hint> hint_for(const Situation& situation, const Effort& effort) {
  const Position& position = situation.position;
  if (legal_moves(position).empty()) return std::nullopt;
  const EngineLine line = coach::Study(situation, effort).line(100);
  const coach::Story story(position, line);
  const coach::Speaker speaker{position.turn()};
  const Move move = line.moves[0];
  const Mark arrow = coach::arrow_for(move, Mark::Tone::good);
  const coach::Account merit =
      coach::tell_merit(story, line.score, {situation.previous, situation.previous_victim}, speaker)
          .value_or(coach::Account{"improve", {.marks = {arrow}}});

  const auto about_mover = [&](std::string_view key) {
    return speaker.says(key).naming("actor", position.board(), move.from());
  };
  Remark last{
      {about_mover("hint.move")
           .with("kind",
                 move.is_castling() ? "castling" : name_of(move.promotion().value_or(Piece::pawn)))
           .with("to", name_of(arrow.to))
           .quoting(story, 0, 1)}};
  last.append(merit.remark);
  const Remark idea{{speaker.says("idea").with("idea", merit.idea).with("count", story.mate_in())}};
  const Remark piece{{about_mover("hint.piece")}, {{move.from(), move.from(), Mark::Tone::good}}};
  return Hint{{idea, piece, last}, story.moves(merit.plies)};
}

}  // namespace parlour::chess
