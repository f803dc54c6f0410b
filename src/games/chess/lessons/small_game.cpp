#include "games/chess/lessons/small_game.hpp"

#include <algorithm>
#include <stdexcept>

#include "base/strings.hpp"
#include "games/chess/adapter/terms.hpp"
#include "games/chess/lessons/small_rules.hpp"
#include "games/chess/notation/placement.hpp"
#include "games/chess/notation/written_move.hpp"

namespace parlour::chess {
namespace {

Board board_in_fen(const std::string& fen) {
  const auto fields = split_on_spaces(fen);
  Board board;
  if (fields.size() < 2 || read_placement(fields[0], board)) throw std::invalid_argument(fen);
  board.turn = fields[1] == "w" ? Colour::white : Colour::black;
  return board;
}

std::string small_fen(const Board& board) {
  std::string fen;
  write_placement(board, fen);
  return fen + (board.turn == Colour::white ? " w - - 0 1" : " b - - 0 1");
}

/// There is no choice of piece, so a promotion has no letter.
std::string small_uci(Move move) {
  return name_of(move.from()) + name_of(move.to());
}

std::string small_san(const Board& board, Move move) {
  const bool takes = holds(board.occupied(), move.to());
  const std::string end = (takes ? "x" : "") + name_of(move.to());
  if (move.piece() == Piece::pawn) return takes ? file_letter(move.from()) + end : end;
  const bool has_twin = several(board.attackers(board.turn, move.to(), board.occupied()) &
                                board.pieces(move.piece()));
  return letter_of(move.piece()) + (has_twin ? name_of(move.from()) : "") + end;
}

/// What keeps one of the mover's pieces from a square, as the end of a `chess.illegal` key.
std::string_view bar_to(const Board& board, Square from, Square to) {
  const Piece piece = board.piece_on(from);
  const int ahead = (rank_of(to) - rank_of(from)) * (board.turn == Colour::white ? 1 : -1);
  if (from == to) return "same_square";
  if (piece == Piece::pawn && ahead <= 0) return "pawn_backwards";
  if (piece == Piece::pawn && file_of(from) == file_of(to)) {
    const int reach = rank_for(board.turn, rank_of(from)) == 1 ? 2 : 1;
    return ahead > reach ? "pawn_double_step" : "pawn_blocked";
  }
  if (!holds(attacks(board.turn, piece, from, 0), to)) return "shape";
  if ((between(from, to) & board.occupied()) != 0) return "blocked";
  return holds(board.occupied(), to) ? "own_piece" : "pawn_no_capture";
}

tl::unexpected<Refusal> refuse_small_move(const Board& board, Bitboard movers, Square to) {
  Json params = {{"colour", name_of(board.turn)}, {"to", name_of(to)}};
  if (movers == 0) return refuse(Fault::illegal_action, "chess.small.no_piece", params);
  const Square from = first(movers);
  const std::string_view bar = bar_to(board, from, to);
  const Bitboard on_the_way = between(from, to) & board.occupied();
  const Bitboard culprits = on_the_way != 0 ? on_the_way : bit(to) & board.occupied();
  params.update(Json{{"from", name_of(from)}, {"piece", name_of(board.piece_on(from))}});
  if (culprits != 0 && (bar.ends_with("blocked") || bar == "own_piece")) {
    const Square nearest = to > from ? first(culprits) : last(culprits);
    params.update(Json{{"culprit", name_of(board.piece_on(nearest))},
                       {"culprit_square", name_of(nearest)},
                       {"culprits", names_of(bit(nearest))}});
  }
  return refuse(Fault::illegal_action, "chess.illegal." + std::string(bar), params);
}

Checked<Move> read_small_move(const Board& board, std::string_view text) {
  const auto written = parse_move(text);
  if (!written || written->castling) {
    return refuse(Fault::illegal_action, "chess.illegal.unreadable", {{"text", printable(text)}});
  }
  Bitboard movers = written->origins & board.pieces(board.turn);
  if (written->piece || several(written->origins)) {
    movers &= board.pieces(written->piece.value_or(Piece::pawn));
  }
  for (const Move move : small_moves(board)) {
    if (holds(movers, move.from()) && move.to() == written->to) return move;
  }
  return refuse_small_move(board, movers, written->to);
}

JsonList small_effects(const Board& board, Move move) {
  JsonList effects;
  effects.add(new_effect("moved")
                  .add("colour", board.turn)
                  .add("piece", move.piece())
                  .add("from", move.from())
                  .add("to", move.to())
                  .add("uci", small_uci(move)));
  if (holds(board.occupied(), move.to())) {
    effects.add(new_effect("captured")
                    .add("colour", opponent(board.turn))
                    .add("piece", board.piece_on(move.to()))
                    .add("square", move.to()));
  }
  if (move.promotion()) {
    effects.add(new_effect("promoted").add("piece", Piece::queen).add("square", move.to()));
  }
  return effects;
}

class SmallGame final : public Game {
 public:
  explicit SmallGame(Setup setup)
      : setup_(std::move(setup)),
        board_(board_in_fen(setup_.start)),
        is_race_(setup_.rules.value("race", false)) {}

  std::unique_ptr<Game> clone() const override { return std::make_unique<SmallGame>(*this); }
  const Setup& setup() const override { return setup_; }

  Turn turn() const override {
    return {static_cast<int>(index_of(board_.turn)), result() ? Awaiting::nothing : Awaiting::move};
  }

  std::vector<std::string> legal() const override {
    std::vector<std::string> moves;
    if (!result()) std::ranges::transform(small_moves(board_), back_inserter(moves), small_uci);
    return moves;
  }

  std::optional<Result> result() const override {
    if (!is_race_ || (!has_crossed_ && !small_moves(board_).empty())) return std::nullopt;
    const Colour winner = opponent(board_.turn);
    std::string reason = board_.pieces(board_.turn) == 0 ? "taken" : "stuck";
    if (has_crossed_) reason = "crossed";
    const Words why{"chess.small.won", {{"colour", name_of(winner)}, {"reason", reason}}};
    return Result{{static_cast<int>(index_of(winner))}, reason, {}, why};
  }

  JsonText position_text() const override {
    return JsonObject().add("check", false).add("fen", small_fen(board_)).done();
  }

  JsonObject view_fields() const override {
    JsonObject sans;
    for (const Move move : small_moves(board_)) sans.add(small_uci(move), small_san(board_, move));
    return JsonObject().add("castling", JsonObject()).add("legal_san", sans);
  }

  Checked<Step> move(std::string_view action) override {
    return read_small_move(board_, action).map([&](Move move) {
      Step step{.action = small_san(board_, move), .effects = small_effects(board_, move).done()};
      board_ = board_after(board_, move);
      has_crossed_ = move.promotion().has_value();
      step.position = position_text();
      return step;
    });
  }

  Step roll(std::span<const int> /*dice*/) override { throw std::logic_error("no dice"); }
  Checked<Step> rule(Ruling /*ruling*/) override {
    return refuse(Fault::bad_request, "lesson.over");
  }
  void follow(const Step& step) override { move(step.action).value(); }

  std::string choose(const Thinking& thinking) const override {
    return small_uci(thinking.level == 1 ? gentle_small_move(board_, thinking.seed)
                                         : best_small_move(board_));
  }

 private:
  Setup setup_;
  Board board_;
  bool is_race_;
  bool has_crossed_ = false;
};

}  // namespace

Board board_of(const Game& game) {
  return board_in_fen(game.position().at("fen"));
}

bool is_small(const Setup& setup) {
  return setup.start.is_string() && board_in_fen(setup.start).pieces(Piece::king) == 0;
}

std::unique_ptr<Game> open_small_game(Setup setup) {
  if (setup.rules.is_null()) setup.rules = Json::object();
  setup.sides = {name_of(Colour::white), name_of(Colour::black)};
  return std::make_unique<SmallGame>(std::move(setup));
}

std::unique_ptr<Game> small_game_after_a_pass(const Game& game) {
  Board board = board_of(game);
  board.turn = opponent(board.turn);
  Setup setup = game.setup();
  setup.start = small_fen(board);
  return open_small_game(std::move(setup));
}

}  // namespace parlour::chess
