#include "games/chess/uci/syzygy.hpp"

#if PARLOUR_HAS_FATHOM

#include <tbprobe.h>

#include <algorithm>

#include "games/chess/rules/draws.hpp"
#include "games/chess/rules/moves.hpp"

namespace parlour::chess::uci {
namespace {

using endgames::Result;

/// Both of Fathom's probes start with these arguments.
unsigned ask_fathom(auto probe, const Position& position, auto... more) {
  const Board& board = position.board();
  const int quiet_plies = std::min(position.quiet_plies(), claim_limits.quiet_plies - 1);
  return probe(board.pieces(Colour::white), board.pieces(Colour::black), board.pieces(Piece::king),
               board.pieces(Piece::queen), board.pieces(Piece::rook), board.pieces(Piece::bishop),
               board.pieces(Piece::knight), board.pieces(Piece::pawn), quiet_plies, 0,
               index_of(position.en_passant_square().value_or(Square::a1)),
               board.turn == Colour::white, more...);
}

/// A win that comes after the fifty moves is a draw.
Result result_from(unsigned wdl) {
  return wdl == TB_WIN ? Result::win : wdl == TB_LOSS ? Result::loss : Result::draw;
}

bool is_answer_for(Move move, unsigned answer) {
  const auto piece = move.promotion();
  return TB_GET_FROM(answer) == index_of(move.from()) && TB_GET_TO(answer) == index_of(move.to()) &&
         TB_GET_PROMOTES(answer) == (piece ? index_of(Piece::king) - index_of(*piece) : 0);
}

}  // namespace

Syzygy::Syzygy(const std::string& folders)
    : most_men_(tb_init(folders.c_str()) ? static_cast<int>(TB_LARGEST) : 0) {}

bool Syzygy::covers(const Board& board) const {
  return count(board.occupied()) <= most_men_ && board.castling_rooks == 0 &&
         board.allows_en_passant;
}

std::optional<Result> Syzygy::result_of(const Position& position) const {
  if (!covers(position.board())) return std::nullopt;
  const std::scoped_lock lock(mutex_);
  const unsigned wdl = ask_fathom(tb_probe_wdl, position);
  return wdl == TB_RESULT_FAILED ? std::nullopt : std::optional(result_from(wdl));
}

std::vector<endgames::RatedMove> Syzygy::rate_moves(const Position& position) const {
  if (!covers(position.board())) return {};
  std::array<unsigned, TB_MAX_MOVES> answers{};
  const std::scoped_lock lock(mutex_);
  if (ask_fathom(tb_probe_root, position, answers.data()) == TB_RESULT_FAILED) return {};
  std::vector<endgames::RatedMove> rated;
  for (const Move move : legal_moves(position)) {
    const auto answer =
        std::ranges::find_if(answers, [&](unsigned each) { return is_answer_for(move, each); });
    if (answer == answers.end()) return {};
    const Result result = result_from(TB_GET_WDL(*answer));
    const int plies = result == Result::draw ? 0 : static_cast<int>(TB_GET_DTZ(*answer));
    rated.push_back({move, {result, plies}});
  }
  endgames::sort_best_first(position, rated);
  return rated;
}

}  // namespace parlour::chess::uci

#endif
