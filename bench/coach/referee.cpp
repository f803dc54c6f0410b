#include "referee.hpp"

#include <fmt/core.h>

#include "games/chess/notation/fen.hpp"
#include "games/chess/notation/read_move.hpp"
#include "games/chess/notation/write_move.hpp"
#include "games/chess/rules/moves.hpp"
#include "match/entrant.hpp"
#include "match/suite.hpp"

namespace parlour::chess {
namespace {

int material_lead(const Board& board, Colour colour) {
  constexpr std::array points{1, 3, 3, 5, 9, 0};
  int lead = 0;
  for (const Piece piece : every_piece) {
    lead += points[index_of(piece)] *
            (count(board.pieces(colour, piece)) - count(board.pieces(opponent(colour), piece)));
  }
  return lead;
}

}  // namespace

Referee::Referee(std::uint64_t nodes, const std::string& cache)
    : nodes_(nodes),
      stockfish_(match::read_entrant("uci=stockfish", {.allowance = {.nodes = nodes}}).make()),
      cache_(cache, std::ios::app) {
  std::ifstream file(cache);
  for (std::string key, answer; std::getline(file, key, '\t') && std::getline(file, answer);) {
    known_[key] = answer;
  }
}

match::Reply Referee::ask(const Position& position) {
  if (legal_moves(position).empty()) return {.score = position.in_check() ? -mate_score : 0};
  const std::string key = fmt::format("{} {}", nodes_, write_fen(position));
  std::string& answer = known_[key];
  if (answer.empty()) {
    const match::Reply reply = match::ask_afresh(*stockfish_, position);
    answer = fmt::format("{} {}", write_uci(position, reply.move), reply.score.value());
    cache_ << key << '\t' << answer << '\n' << std::flush;
  }
  const std::size_t space = answer.find(' ');
  return {read_move(position, answer.substr(0, space)).move, std::stoi(answer.substr(space))};
}

/// By the mover, once best play has no more captures, promotions or checks.
int Referee::points_lost(const Position& position, Move move) {
  constexpr int longest_exchange = 10;
  Position end = position.after(move);
  for (int ply = 0; ply < longest_exchange; ++ply) {
    const Move next = ask(end).move;
    if (next.is_null()) break;
    if (!end.is_capture(next) && !next.promotion() && !end.in_check() &&
        !end.after(next).in_check())
      break;
    end.play_unchecked(next);
  }
  return material_lead(position.board(), position.turn()) -
         material_lead(end.board(), position.turn());
}

MoveKind Referee::kind_of(const Position& position, Move move) {
  constexpr Score slight_fall = 50;
  constexpr Score great_fall = 150;
  const match::Reply best = ask(position);
  const Position after = position.after(move);
  const match::Reply reply = ask(after);
  const Score fall = best.score.value() + reply.score.value();
  if (move == best.move || fall < slight_fall) return MoveKind::sound;
  const bool takes_piece =
      !reply.move.is_null() && after.victim(reply.move).value_or(Piece::pawn) != Piece::pawn;
  if (fall < great_fall || !takes_piece) return MoveKind::other;
  const int lost = points_lost(position, move);
  return lost >= 2 && lost - points_lost(position, best.move) >= 2 ? MoveKind::loses_piece
                                                                   : MoveKind::other;
}

}  // namespace parlour::chess
