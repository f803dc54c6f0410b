#include "games/chess/engine/odds.hpp"

#include <algorithm>
#include <cmath>

namespace parlour::chess {
namespace {

constexpr int opening_material = 78;

double value_at(const OddsModel::ByMaterial& values, int material) {
  const double place = material * static_cast<double>(values.size() - 1) / opening_material;
  const std::size_t below = std::min(static_cast<std::size_t>(place), values.size() - 2);
  return std::lerp(values[below], values[below + 1], place - static_cast<double>(below));
}

}  // namespace

const OddsModel fitted_odds{{245, 113, 72, 53}, {63, 53, 56, 58}};

int material_on(const Board& board) {
  const auto men = [&](Piece piece) { return count(board.pieces(piece)); };
  return std::min(men(Piece::pawn) + 3 * (men(Piece::knight) + men(Piece::bishop)) +
                      5 * men(Piece::rook) + 9 * men(Piece::queen),
                  opening_material);
}

Odds OddsModel::odds(Score score, int material) const {
  const auto chance_with = [&](Score lead) {
    return 1 /
           (1 + std::exp((value_at(even_chance, material) - lead) / value_at(spread, material)));
  };
  const double win = chance_with(score);
  const double loss = chance_with(-score);
  return {win, 1 - win - loss, loss};
}

}  // namespace parlour::chess
