#include "net/steps/outcomes.hpp"

#include <algorithm>
#include <cmath>
#include <ostream>
#include <stdexcept>
#include <utility>

#include "games/chess/engine/net.hpp"
#include "games/chess/rules/moves.hpp"

namespace parlour::chess {
namespace {

double total_of(const Odds& odds) {
  return odds.win + odds.draw + odds.loss;
}

void add_to(Odds& sum, const Odds& more, double weight, bool turned) {
  sum.win += weight * (turned ? more.loss : more.win);
  sum.draw += weight * more.draw;
  sum.loss += weight * (turned ? more.win : more.loss);
}

void print_permille(std::ostream& out, const Odds& odds) {
  out << '\t';
  for (const double part : {odds.win, odds.draw, odds.loss}) {
    out << ' ' << std::lround(1000 * part / total_of(odds));
  }
}

}  // namespace

void add_outcomes(const TrainingGame& game, Outcomes& outcomes) {
  Position position = game.opening();
  for (const auto [move, score] : game.moves) {
    if (!is_legal(position, move)) throw std::runtime_error("a game has an illegal move");
    if (score != no_score && !is_mate(score)) {
      const auto shown =
          static_cast<Score>(std::lround(1.0 * score * worth(Piece::pawn) / Net::pawn));
      Odds& seen = outcomes[{shown, material_on(position.board())}];
      const bool white_won = game.white_half_points == 2;
      const bool mover_won = white_won == (position.turn() == Colour::white);
      ++(game.white_half_points == 1 ? seen.draw : mover_won ? seen.win : seen.loss);
    }
    position.play_unchecked(move);
  }
}

double log_loss(const OddsModel& model, const Outcomes& outcomes) {
  const auto cost = [](double times, double chance) {
    return times == 0 ? 0 : -times * std::log(std::max(chance, 1e-9));
  };
  double loss = 0;
  double positions = 0;
  for (const auto& [place, seen] : outcomes) {
    const Odds odds = model.odds(place.first, place.second);
    loss += cost(seen.win, odds.win) + cost(seen.draw, odds.draw) + cost(seen.loss, odds.loss);
    positions += total_of(seen);
  }
  return loss / positions;
}

OddsModel fit_odds(const Outcomes& outcomes) {
  OddsModel model;
  model.even_chance.fill(worth(Piece::pawn));
  model.spread.fill(worth(Piece::pawn));
  double least = log_loss(model, outcomes);
  const auto nudge = [&](Score& number, Score step) {
    number += step;
    const double loss = number > 0 ? log_loss(model, outcomes) : least;
    if (loss >= least) number -= step;
    return loss < std::exchange(least, std::min(least, loss));
  };
  for (Score step = 32; step > 0;) {
    bool improved = false;
    for (auto* numbers : {&model.even_chance, &model.spread}) {
      for (Score& number : *numbers) improved |= nudge(number, step) || nudge(number, -step);
    }
    if (!improved) step /= 2;
  }
  return model;
}

void print_calibration(std::ostream& out, const OddsModel& model, const Outcomes& outcomes) {
  constexpr std::array band_starts{0, 25, 50, 100, 150, 200, 300, 500};
  std::map<Score, std::pair<Odds, Odds>> bands;
  for (const auto& [place, seen] : outcomes) {
    const auto [score, material] = place;
    auto& [foretold, happened] = bands[std::ranges::upper_bound(band_starts, std::abs(score))[-1]];
    add_to(foretold, model.odds(score, material), total_of(seen), score < 0);
    add_to(happened, seen, 1, score < 0);
  }
  out << "from\tpositions\t foretold\t happened\n";
  for (const auto& [start, band] : bands) {
    out << start << '\t' << std::lround(total_of(band.second));
    print_permille(out, band.first);
    print_permille(out, band.second);
    out << '\n';
  }
}

}  // namespace parlour::chess
