#include "games/chess/endgames/rows.hpp"

#include <utility>

namespace parlour::chess::endgames {
namespace {

/// Pawns cannot be turned over, so a leading pawn is brought to the queen's side, and no further.
constexpr std::size_t pawn_homes = 4 * 6;
constexpr std::array piece_homes{Square::a1, Square::b1, Square::b2, Square::c1, Square::c2,
                                 Square::c3, Square::d1, Square::d2, Square::d3, Square::d4};

constexpr Address way_home(Square leader, bool is_pawn) {
  Symmetry symmetry{.files = file_of(leader) > 3, .ranks = !is_pawn && rank_of(leader) > 3};
  symmetry.diagonal = !is_pawn && rank_of(symmetry.of(leader)) > file_of(symmetry.of(leader));
  const int file = file_of(symmetry.of(leader));
  const int rank = rank_of(symmetry.of(leader));
  const int home = is_pawn ? (rank - 1) * 4 + file : file * (file + 1) / 2 + rank;
  return {static_cast<std::size_t>(home), symmetry};
}

/// For a piece, and then for a pawn, on each square.
constexpr auto ways_home = [] {
  std::array<std::array<Address, 64>, 2> ways{};
  for (const Square square : SquaresOf(every_square)) {
    ways[0][index_of(square)] = way_home(square, false);
    ways[1][index_of(square)] = way_home(square, true);
  }
  return ways;
}();

std::pair<std::size_t, Colour> precedence(const Man& man) {
  return {man.piece == Piece::pawn ? 0 : index_of(Piece::king) - index_of(man.piece), man.colour};
}

}  // namespace

Row Row::without(std::size_t man) const {
  Row left = *this;
  left.places[man] = places[--left.size];
  return left;
}

Row Row::in_order() const {
  Row row = *this;
  if (size == 3 && precedence(places[2]) < precedence(places[1])) {
    std::swap(row.places[1], row.places[2]);
  }
  return row;
}

Spot Spot::as_stored() const {
  const Row ordered = row.in_order();
  if (!ordered.is_led_by_black()) return {ordered, black_king};
  constexpr Symmetry other_end{.ranks = true};
  Row swapped = ordered.passed();
  for (Man& man : swapped.places) man = {opponent(man.colour), man.piece, other_end.of(man.square)};
  swapped.places[0] = {Colour::white, Piece::king, other_end.of(black_king)};
  return {swapped, other_end.of(row.white_king())};
}

Spot spot_of(const Board& board) {
  Row row{board.turn};
  row.places[0].square = board.king(Colour::white);
  for (const Square square : SquaresOf(board.occupied() & ~board.pieces(Piece::king))) {
    row.places[row.size++] = {board.colour_on(square), board.piece_on(square), square};
  }
  return Spot{row, board.king(Colour::black)}.as_stored();
}

Address address_of(const Row& row) {
  const bool has_pawn = row.leader().piece == Piece::pawn;
  auto [index, symmetry] = ways_home[has_pawn ? 1 : 0][index_of(row.leader().square)];
  if (row.size == 3) index = index * 64 + index_of(symmetry.of(row.places[2].square));
  index = index * 64 + index_of(symmetry.of(row.white_king()));
  return {index * 2 + index_of(row.turn), symmetry};
}

Material::Material(const Row& row, bool en_passant)
    : men_(row),
      en_passant_(en_passant || row.size < 3 || row.places[2].piece != Piece::pawn ||
                  row.places[2].colour == Colour::white) {}

std::size_t Material::id() const {
  const auto kind = [&](std::size_t place) {
    if (place >= men_.size) return index_of(Piece::king);
    return index_of(men_.places[place].piece) + 6 * index_of(men_.places[place].colour);
  };
  return (kind(2) * 6 + kind(1)) * 2 + (en_passant_ ? 1 : 0);
}

std::string Material::name() const {
  std::array<std::string, 2> sides{"", "vK"};
  for (const Man& man : men_.men()) sides[index_of(man.colour)] += "PNBRQK"[index_of(man.piece)];
  return sides[0] + sides[1] + (en_passant_ ? "" : "-no-en-passant");
}

std::size_t Material::rows() const {
  if (men_.size == 1) return 0;
  const std::size_t homes = men_.leader().piece == Piece::pawn ? pawn_homes : piece_homes.size();
  return homes * (men_.size == 3 ? 64 : 1) * 64 * 2;
}

Row Material::row_at(std::size_t index) const {
  const auto next = [&](std::size_t choices) {
    return std::exchange(index, index / choices) % choices;
  };
  Row row = men_;
  row.turn = static_cast<Colour>(next(2));
  row.places[0].square = static_cast<Square>(next(64));
  if (row.size == 3) row.places[2].square = static_cast<Square>(next(64));
  const auto home = static_cast<int>(index);
  row.places[1].square =
      row.leader().piece == Piece::pawn ? square_at(home % 4, home / 4 + 1) : piece_homes[index];
  return row;
}

std::vector<Material> Material::successors() const {
  std::vector<Material> found;
  const auto add = [&](const Row& row) { found.emplace_back(Spot{row}.as_stored().row, true); };
  for (std::size_t man = 1; man < men_.size; ++man) {
    add(men_.without(man));
    if (men_.places[man].piece != Piece::pawn) continue;
    for (const Piece piece : {Piece::queen, Piece::rook, Piece::bishop, Piece::knight}) {
      Row promoted = men_;
      promoted.places[man].piece = piece;
      add(promoted);
    }
  }
  return found;
}

}  // namespace parlour::chess::endgames
