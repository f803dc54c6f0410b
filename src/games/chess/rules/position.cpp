#include "games/chess/rules/position.hpp"

#include <algorithm>

#include "base/random.hpp"

namespace parlour::chess {
namespace {

struct HashKeys {
  std::array<std::array<std::array<Hash, 64>, 6>, 2> pieces;
  /// Castling rooks and passed squares are on different ranks, so they share these.
  std::array<Hash, 64> rights;
  Hash black_to_move;
};

constexpr HashKeys hash_keys = [] {
  HashKeys keys{};
  Random random(64);
  for (auto& colour : keys.pieces) {
    for (auto& piece : colour) {
      for (Hash& key : piece) key = random.next();
    }
  }
  for (Hash& key : keys.rights) key = random.next();
  keys.black_to_move = random.next();
  return keys;
}();

Hash piece_key(Colour colour, Piece piece, Square square) {
  return hash_keys.pieces[index_of(colour)][index_of(piece)][index_of(square)];
}

Hash rights_key(Bitboard rights) {
  Hash key = 0;
  for (const Square square : SquaresOf(rights)) key ^= hash_keys.rights[index_of(square)];
  return key;
}

Hash movers_key(Colour us, Move move) {
  const Hash lifted = piece_key(us, move.piece(), move.from());
  if (!move.is_castling()) {
    return lifted ^ piece_key(us, move.promotion().value_or(move.piece()), move.to());
  }
  const Castling castling = Castling::of(move);
  return lifted ^ piece_key(us, Piece::king, castling.king_to()) ^
         piece_key(us, Piece::rook, castling.rook) ^ piece_key(us, Piece::rook, castling.rook_to());
}

std::optional<Nonsense> find_nonsense(const Board& board) {
  using enum Nonsense::Kind;
  for (const Colour colour : colours) {
    const Bitboard kings = board.pieces(colour, Piece::king);
    if (count(kings) != 1) return Nonsense{kings == 0 ? no_king : several_kings, colour, kings};
    const Bitboard strays = board.pieces(colour, Piece::pawn) & (rank_squares(0) | rank_squares(7));
    if (strays != 0) return Nonsense{pawn_on_end_rank, colour, strays};
  }
  const Colour waiting = opponent(board.turn);
  const Bitboard checkers = board.attackers(board.turn, board.king(waiting), board.occupied());
  if (checkers != 0) return Nonsense{king_can_be_taken, waiting, checkers};
  return std::nullopt;
}

/// At most one rook on each wing.
Bitboard sound_castling_rooks(const Board& board, Colour colour, bool chess960) {
  const Square king = board.king(colour);
  if (!holds(back_rank(colour), king) || (!chess960 && file_of(king) != 4)) return 0;
  Bitboard rooks = board.castling_rooks & board.pieces(colour, Piece::rook);
  if (!chess960) rooks &= file_squares(0) | file_squares(7);
  const Bitboard left = rooks & wing_squares(king, Wing::queen);
  const Bitboard right = rooks & wing_squares(king, Wing::king);
  return (left != 0 ? bit(first(left)) : 0) | (right != 0 ? bit(last(right)) : 0);
}

bool follows_double_step(const Board& board) {
  if (count(board.passed) != 1) return false;
  const Square passed = first(board.passed);
  const Colour mover = opponent(board.turn);
  return rank_of(passed) == rank_for(mover, 2) &&
         holds(board.pieces(mover, Piece::pawn), passed + forward(mover)) &&
         (board.occupied() & (bit(passed) | bit(passed - forward(mover)))) == 0;
}

/// The number's digits place, in turn, each bishop, the queen and the pair of knights. The king
/// stands between the rooks on the three files that are left.
std::array<Piece, 8> back_row(int number) {
  constexpr std::array<std::array<int, 2>, 10> knight_pairs{
      {{0, 1}, {0, 2}, {0, 3}, {0, 4}, {1, 2}, {1, 3}, {1, 4}, {2, 3}, {2, 4}, {3, 4}}};
  std::array<Piece, 8> row{};
  Bitboard vacant = rank_squares(0);
  const auto put = [&](Piece piece, int file) {
    row[file] = piece;
    vacant ^= bit(square_at(file, 0));
  };
  const auto put_in_vacancy = [&](Piece piece, int vacancy) {
    Bitboard later = vacant;
    for (; vacancy > 0; --vacancy) later &= later - 1;
    put(piece, file_of(first(later)));
  };
  put(Piece::bishop, number % 4 * 2 + 1);
  put(Piece::bishop, number / 4 % 4 * 2);
  put_in_vacancy(Piece::queen, number / 16 % 6);
  put_in_vacancy(Piece::knight, knight_pairs.at(number / 96)[1]);
  put_in_vacancy(Piece::knight, knight_pairs.at(number / 96)[0]);
  for (const Piece piece : {Piece::rook, Piece::king, Piece::rook}) put_in_vacancy(piece, 0);
  return row;
}

}  // namespace

Hash hash_of(const Board& board) {
  Hash hash = rights_key(board.castling_rooks | board.passed);
  for (const Square square : SquaresOf(board.occupied())) {
    hash ^= piece_key(board.colour_on(square), board.piece_on(square), square);
  }
  return board.turn == Colour::black ? hash ^ hash_keys.black_to_move : hash;
}

Position::Position(const Diagram& diagram, Variant variant)
    : board_(diagram.board),
      quiet_plies_(std::max(diagram.quiet_plies, 0)),
      move_number_(std::max(diagram.move_number, 1)),
      chess960_(variant.chess960) {
  board_.allows_en_passant = variant.en_passant;
  board_.castling_rooks = sound_castling_rooks(board_, Colour::white, chess960_) |
                          sound_castling_rooks(board_, Colour::black, chess960_);
  if (!follows_double_step(board_) || board_.en_passant_takers() == 0) board_.passed = 0;
  hash_ = hash_of(board_);
}

Position Position::opening(Variant variant, int number) {
  const std::array<Piece, 8> row = back_row(number);
  Board board;
  for (const Colour colour : colours) {
    board.toggle(colour, Piece::pawn, rank_squares(rank_for(colour, 1)));
    for (const Square square : SquaresOf(back_rank(colour))) {
      board.toggle(colour, row[file_of(square)], bit(square));
    }
  }
  board.castling_rooks = board.pieces(Piece::rook);
  return {Diagram{board}, variant};
}

std::variant<Position, Nonsense> Position::from(Diagram diagram, Variant variant) {
  if (const auto nonsense = find_nonsense(diagram.board)) return *nonsense;
  return Position(diagram, variant);
}

std::optional<Castling> Position::castling_right(Colour colour, Wing wing) const {
  const Square king = board_.king(colour);
  const Bitboard rook = board_.castling_rooks & back_rank(colour) & wing_squares(king, wing);
  return rook != 0 ? std::optional(Castling{king, first(rook)}) : std::nullopt;
}

Hash Position::likely_hash_after(Move move) const {
  const Hash hash = hash_ ^ hash_keys.black_to_move ^ movers_key(turn(), move);
  const Colour them = opponent(turn());
  if (!holds(board_.pieces(them), move.to())) return hash;
  return hash ^ piece_key(them, board_.piece_on(move.to()), move.to());
}

void Position::play_unchecked(Move move) {
  const Colour us = turn();
  const Bitboard rights = board_.castling_rooks | board_.passed;
  ++quiet_plies_;
  if (move.is_null()) {
    board_.passed = 0;
    board_.turn = opponent(us);
  } else {
    if (const auto taken = victim(move)) {
      hash_ ^= piece_key(opponent(us), *taken, move.victim_square());
      quiet_plies_ = 0;
    }
    if (move.piece() == Piece::pawn) quiet_plies_ = 0;
    hash_ ^= movers_key(us, move);
    board_.play(us, move);
    if (board_.passed != 0 && board_.en_passant_takers() == 0) board_.passed = 0;
  }
  hash_ ^= hash_keys.black_to_move ^ rights_key(rights ^ (board_.castling_rooks | board_.passed));
  if (us == Colour::black) ++move_number_;
}

}  // namespace parlour::chess
