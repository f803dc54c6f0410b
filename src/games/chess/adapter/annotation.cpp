#include "games/chess/adapter/annotation.hpp"

#include <algorithm>
#include <cmath>

#include "games/chess/adapter/coaching.hpp"
#include "games/chess/adapter/terms.hpp"
#include "games/chess/notation/write_move.hpp"
#include "games/chess/rules/moves.hpp"

namespace parlour::chess {
namespace {

int in_hundredths(double share) {
  return static_cast<int>(std::lround(share * 100));
}

void add_once(std::string& comment, const std::string& sentence) {
  if (comment.find(sentence) == std::string::npos) pgn::add_to_comment(comment, sentence);
}

void add_tag_if_unknown(pgn::Tags& tags, const std::string& name, std::string_view value) {
  std::string& held = tags[name];
  if (held.empty() || held == "?") held = value;
}

std::optional<pgn::NodeIndex> child_of(const pgn::Game& game, pgn::NodeIndex parent, Move move) {
  const auto found =
      std::find(game.nodes.begin() + parent + 1, game.nodes.end(), pgn::Node{parent, move});
  if (found == game.nodes.end()) return std::nullopt;
  return static_cast<pgn::NodeIndex>(found - game.nodes.begin());
}

/// `?!`, `?` or `??`, unless someone has already given the move a sign of that sort.
void add_verdict_glyph(pgn::Notes& notes, Verdict verdict) {
  constexpr std::uint8_t dubious = 6;
  constexpr std::uint8_t poor = 2;
  constexpr std::uint8_t very_poor = 4;
  const auto judges_the_move = [](std::uint8_t glyph) { return glyph >= 1 && glyph <= dubious; };
  if (std::ranges::any_of(notes.glyphs, judges_the_move)) return;
  const std::uint8_t grave = verdict == Verdict::blunder ? very_poor : poor;
  notes.glyphs.insert(notes.glyphs.begin(), verdict == Verdict::inaccuracy ? dubious : grave);
}

void explain_fault(pgn::Comment& comment, const ReviewedMove& reviewed, bool turning_point) {
  const Explanation& explanation = reviewed.explanation;
  const int from = in_hundredths(winning_chances(explanation.best_score));
  const int to = in_hundredths(winning_chances(explanation.score));
  add_once(comment.text, say(Words{"chess.review.fault",
                                   {{"verdict", name_of(explanation.verdict)},
                                    {"turning_point", turning_point},
                                    {"colour", name_of(reviewed.position.turn())},
                                    {"falls", to < from},
                                    {"from", from},
                                    {"to", to}}}));
  add_once(comment.text, say(explanation.reason));
  add_once(comment.text, say(explanation.better));
  for (const Mark& mark : explanation.reason.marks) {
    const std::string written = (mark.tone == Mark::Tone::good ? "G" : "R") + name_of(mark.from) +
                                (mark.to == mark.from ? "" : name_of(mark.to));
    if (std::ranges::count(comment.marks, written) == 0) comment.marks.push_back(written);
  }
}

void annotate_move(pgn::Notes& notes, const ReviewedMove& reviewed, bool turning_point) {
  pgn::Comment comment = pgn::read_comment(notes.comment);
  if (!is_checkmate(reviewed.position.after(reviewed.move))) {
    comment.evaluation = evaluation_after(reviewed);
  }
  if (is_at_fault(reviewed.explanation.verdict)) {
    add_verdict_glyph(notes, reviewed.explanation.verdict);
    explain_fault(comment, reviewed, turning_point);
  }
  notes.comment = pgn::write_comment(comment);
}

void add_variation(pgn::Game& game, pgn::NodeIndex parent, std::span<const Move> line) {
  if (child_of(game, parent, line.front())) return;
  for (const Move move : line) parent = game.add(parent, move);
}

Words words_for_performance(Colour colour, const Performance& player) {
  return {"chess.review.performance",
          {{"colour", name_of(colour)},
           {"rated", player.accuracy.has_value()},
           {"accuracy", in_hundredths(player.accuracy.value_or(0))},
           {"inaccuracies", player.inaccuracies},
           {"mistakes", player.mistakes},
           {"blunders", player.blunders}}};
}

/// `20. Re1` or `15... g4`
std::string numbered(const ReviewedMove& reviewed) {
  const Position& position = reviewed.position;
  return std::to_string(position.move_number()) +
         (position.turn() == Colour::white ? ". " : "... ") + write_san(position, reviewed.move);
}

/// Few programs show the `Opening` tag, so the name is said here too.
void introduce(std::string& comment, std::span<const ReviewedMove> moves, const Summary& summary) {
  if (summary.opening) {
    add_once(comment,
             say(Words{"chess.review.opening", {{"name", summary.opening->opening->name}}}));
  }
  for (const Colour colour : colours) {
    const Performance& player = summary.players[index_of(colour)];
    if (player.moves > 0) add_once(comment, say(words_for_performance(colour, player)));
  }
  std::vector<std::string> points;
  points.reserve(summary.turning_points.size());
  for (const std::size_t ply : summary.turning_points) points.push_back(numbered(moves[ply]));
  if (points.empty()) return;
  add_once(comment, say(Words{"chess.review.turned_on", {{"moves", points}}}));
}

}  // namespace

void annotate(pgn::Game& game, std::span<const ReviewedMove> moves, const Summary& summary) {
  add_tag_if_unknown(game.tags, "Annotator", "Parlour");
  if (summary.opening) {
    add_tag_if_unknown(game.tags, "ECO", summary.opening->opening->eco);
    add_tag_if_unknown(game.tags, "Opening", summary.opening->opening->name);
  }
  introduce(game.notes[0].comment, moves, summary);
  pgn::NodeIndex parent = 0;
  pgn::NodeIndex last_book = 0;
  for (std::size_t ply = 0; ply < moves.size(); ++ply) {
    const ReviewedMove& reviewed = moves[ply];
    const pgn::NodeIndex node = *child_of(game, parent, reviewed.move);
    annotate_move(game.notes[node], reviewed, std::ranges::count(summary.turning_points, ply) > 0);
    if (is_at_fault(reviewed.explanation.verdict)) add_variation(game, parent, reviewed.best_line);
    if (reviewed.explanation.verdict == Verdict::book) last_book = node;
    parent = node;
  }
  if (last_book != 0) add_once(game.notes[last_book].comment, say(Words{"chess.coach.last_book"}));
}

}  // namespace parlour::chess
