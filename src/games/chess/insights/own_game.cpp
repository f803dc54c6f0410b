#include "games/chess/insights/own_game.hpp"

#include <algorithm>

namespace parlour::chess {
namespace {

constexpr int last_opening_move = 12;
constexpr int most_pieces_in_endgame = 6;
constexpr double chances_in_won_position = 0.9;

std::optional<int> half_points_for(Colour colour, pgn::Outcome outcome) {
  if (outcome == pgn::Outcome::unknown) return std::nullopt;
  if (outcome == pgn::Outcome::draw) return 1;
  return (outcome == pgn::Outcome::white_wins) == (colour == Colour::white) ? 2 : 0;
}

void trace_opening(OwnGame& game) {
  Position position = game.line.start;
  if (position.hash() != Position().hash() || position.variant().chess960) return;
  if (const auto reached = opening_of(position, game.line.moves)) game.opening = reached->opening;
  game.path.push_back(position.hash());
  bool in_theory = true;
  for (std::size_t ply = 0; ply < std::min(opening_plies, game.line.moves.size()); ++ply) {
    const Move move = game.line.moves[ply];
    if (in_theory && theory_of(position, move) == Theory::none) {
      in_theory = false;
      if (position.turn() == game.colour) game.leaves_theory = ply;
    }
    position.play_unchecked(move);
    game.path.push_back(position.hash());
  }
}

void take_marks(OwnGame& game, const Digest& digest) {
  Position position = game.line.start;
  const std::vector<Move>& moves = game.line.moves;
  for (std::size_t ply = 0; ply < moves.size(); position.play_unchecked(moves[ply++])) {
    if (position.turn() != game.colour) continue;
    const Grade& grade = (*digest.grades)[ply];
    if (!game.winning_from && winning_chances(grade.best) >= chances_in_won_position) {
      game.winning_from = ply;
    }
    const auto mark = mark_of(position, grade);
    if (!mark) continue;
    const Marks one{*mark, 1};
    game.marks += one;
    game.marks_by_phase[static_cast<std::size_t>(phase_of(position))] += one;
    if (digest.seconds_left.empty() || !digest.seconds_left[ply]) continue;
    const auto above = std::ranges::upper_bound(time_bands, *digest.seconds_left[ply]);
    game.marks_by_time[above - time_bands.begin() - 1] += one;
  }
}

}  // namespace

Phase phase_of(const Position& position) {
  const Board& board = position.board();
  const int pieces = count(board.occupied() & ~board.pieces(Piece::pawn)) - 2;
  if (pieces <= most_pieces_in_endgame) return Phase::endgame;
  return position.move_number() <= last_opening_move ? Phase::opening : Phase::middlegame;
}

OwnGame::OwnGame(std::string game_id, Colour side, const Digest& digest)
    : id(std::move(game_id)),
      colour(side),
      line(digest.line),
      date(digest.date),
      opponent(digest.names[index_of(chess::opponent(side))]),
      half_points(half_points_for(side, digest.outcome)),
      is_reviewed(digest.grades.has_value()) {
  trace_opening(*this);
  if (!is_reviewed) return;
  take_marks(*this, digest);
  const std::size_t first_own = line.start.turn() == colour ? 0 : 1;
  for (const Misstep& misstep : digest.missteps) {
    const Grade& grade = (*digest.grades)[misstep.ply];
    if (misstep.ply % 2 == first_own)
      missteps.push_back({misstep, grade.verdict, chances_lost(grade)});
  }
}

Position OwnGame::position_at(std::size_t ply) const {
  Position position = line.start;
  for (const Move move : std::span(line.moves).first(ply)) position.play_unchecked(move);
  return position;
}

void Record::add(const OwnGame& game) {
  ++games;
  won += game.half_points == 2 ? 1 : 0;
  drawn += game.half_points == 1 ? 1 : 0;
  lost += game.half_points == 0 ? 1 : 0;
}

std::optional<double> Record::score() const {
  if (decided() == 0) return std::nullopt;
  return (won + drawn / 2.0) / decided();
}

}  // namespace parlour::chess
