#include "games/chess/rules/attacks.hpp"

#include "games/chess/rules/castling.hpp"

namespace parlour::chess::detail {
namespace {

struct Heading {
  int files;
  int ranks;
};

constexpr std::array<Heading, 8> king_steps{
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}}};
constexpr std::array<Heading, 8> knight_leaps{
    {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}};

/// Up to and including the first occupied square.
constexpr Bitboard ray(Square from, Heading heading, Bitboard occupied) {
  Bitboard reached = 0;
  int file = file_of(from) + heading.files;
  int rank = rank_of(from) + heading.ranks;
  while (file >= 0 && file < 8 && rank >= 0 && rank < 8 && (reached & occupied) == 0) {
    reached |= bit(square_at(file, rank));
    file += heading.files;
    rank += heading.ranks;
  }
  return reached;
}

constexpr Bitboard both_ways(Square from, Heading heading, Bitboard occupied = 0) {
  return ray(from, heading, occupied) | ray(from, {-heading.files, -heading.ranks}, occupied);
}

constexpr Surroundings surroundings_of(Square square) {
  Surroundings near{.file = both_ways(square, {0, 1}),
                    .rank = both_ways(square, {1, 0}),
                    .rising = both_ways(square, {1, 1}),
                    .falling = both_ways(square, {1, -1})};
  near.straight = near.file | near.rank;
  near.diagonal = near.rising | near.falling;
  for (const Heading leap : knight_leaps) near.knight |= ray(square, leap, every_square);
  for (const Heading step : king_steps) near.king |= ray(square, step, every_square);
  return near;
}

constexpr void add_lines(AttackTables& tables, Square from) {
  for (const Heading heading : king_steps) {
    const Bitboard line = both_ways(from, heading) | bit(from);
    for (const Square to : SquaresOf(ray(from, heading, 0))) {
      tables.between[index_of(from)][index_of(to)] = ray(from, heading, bit(to)) ^ bit(to);
      tables.line[index_of(from)][index_of(to)] = line;
    }
  }
}

constexpr void add_slides(AttackTables& tables, Bitboard on_rank) {
  Bitboard on_file = 0;
  for (const Square square : SquaresOf(on_rank)) on_file |= bit(square_at(0, file_of(square)));
  for (int place = 0; place < 8; ++place) {
    tables.across_files[place][inner_files(on_rank)] =
        both_ways(square_at(place, 0), {1, 0}, on_rank) * file_squares(0);
    tables.along_a_file[place][inner_ranks(on_file)] =
        both_ways(square_at(0, place), {0, 1}, on_file);
  }
}

constexpr void add_approaches(AttackTables& tables, Square king) {
  Bitboard court = tables.around[index_of(king)].king | bit(king);
  if (rank_of(king) == 0 || rank_of(king) == 7)
    court |= castling_squares & rank_squares(rank_of(king));
  Approaches& approaches = tables.approaches[index_of(king)];
  for (const Square square : SquaresOf(court)) {
    const Surroundings& near = tables.around[index_of(square)];
    approaches.knight |= near.knight;
    approaches.diagonal |= near.diagonal;
    approaches.straight |= near.straight;
  }
}

constexpr AttackTables make_attack_tables() {
  AttackTables tables{};
  for (const Square square : SquaresOf(every_square)) {
    tables.around[index_of(square)] = surroundings_of(square);
    add_lines(tables, square);
  }
  for (const Square king : SquaresOf(every_square)) add_approaches(tables, king);
  for (Bitboard inner = 0; inner < 64; ++inner) add_slides(tables, inner << 1);
  return tables;
}

}  // namespace

constinit const AttackTables attack_tables = make_attack_tables();

}  // namespace parlour::chess::detail
