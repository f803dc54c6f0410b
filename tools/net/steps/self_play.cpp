#include "net/steps/self_play.hpp"

#include "games/chess/engine/net.hpp"
#include "games/chess/openings/openings.hpp"
#include "games/chess/rules/draws.hpp"
#include "games/chess/rules/material.hpp"
#include "games/chess/rules/moves.hpp"

namespace parlour::chess {
namespace {

/// A lead of this much wins 99 games in 100.
constexpr Score decided = 900;
/// One game in so many is played on, so that the net also knows one great lead from another.
constexpr int one_played_on_in = 6;
constexpr Score decided_if_played_on = 2'000;
constexpr int decided_plies = 4;
constexpr Score level = 25;
constexpr int level_plies = 12;
constexpr std::size_t earliest_draw = 80;
constexpr int idle_plies = 40;

/// Ends a game once playing on would teach little.
class Adjudicator {
 public:
  explicit Adjudicator(Score decisive) : decisive_(decisive) {}

  /// White's half-points, if the game is over.
  std::optional<int> hear(Score for_white, std::size_t ply) {
    white_winning_ = for_white >= decisive_ ? white_winning_ + 1 : 0;
    black_winning_ = for_white <= -decisive_ ? black_winning_ + 1 : 0;
    level_ = std::abs(for_white) <= level && ply >= earliest_draw ? level_ + 1 : 0;
    if (white_winning_ >= decided_plies) return 2;
    if (black_winning_ >= decided_plies) return 0;
    return level_ >= level_plies ? std::optional(1) : std::nullopt;
  }

 private:
  Score decisive_;
  int white_winning_ = 0;
  int black_winning_ = 0;
  int level_ = 0;
};

/// How a game begins: with so many half-moves of theory, and then so many at random.
struct Beginning {
  std::int16_t start = ordinary_start;
  std::size_t theory_plies = 0;
  std::size_t random_plies = 0;
  Score greatest_lead = 0;
};

/// Theory leads to the pawn shapes of real games, and chance to all the others.
Beginning any_beginning(Random& random) {
  const auto between = [&](int least, int most) -> std::size_t {
    return least + random.below(most - least + 1);
  };
  if (random.below(5) < 3) return {ordinary_start, between(3, 12), between(2, 4), 300};
  const int start = random.below(3) == 0 ? random.below(chess960_starts) : ordinary_start;
  return {static_cast<std::int16_t>(start), 0, between(4, 11), 700};
}

MoveList theory_among(const MoveList& moves, const Position& position) {
  MoveList listed;
  for (const Move move : moves) {
    if (theory_of(position, move) == Theory::listed) listed.push_back(move);
  }
  return listed;
}

/// Nothing if the theory runs out, or chance gives one side too great a lead.
std::optional<TrainingGame> try_game(Engine& engine, std::uint64_t nodes,
                                     const Beginning& beginning, Random& random) {
  TrainingGame game{beginning.start};
  const std::size_t unsearched = beginning.theory_plies + beginning.random_plies;
  Position position = game.opening();
  std::vector<Hash> earlier;
  Adjudicator adjudicator(random.below(one_played_on_in) == 0 ? decided_if_played_on : decided);
  const SearchLimits limits{.nodes = 4 * nodes, .soft_nodes = nodes};
  for (std::size_t ply = 0;; ++ply) {
    const MoveList moves = legal_moves(position);
    const bool is_white = position.turn() == Colour::white;
    if (moves.empty()) {
      if (position.in_check()) game.white_half_points = is_white ? 0 : 2;
      return game;
    }
    if (draws_reached(position, earlier, {claim_limits.occurrences, idle_plies}).any() ||
        is_insufficient_material(position.board())) {
      return game;
    }
    const MoveList choices = ply < beginning.theory_plies ? theory_among(moves, position) : moves;
    if (choices.empty()) return std::nullopt;
    ScoredMove chosen{choices[random.below(static_cast<int>(choices.size()))], no_score};
    if (ply >= unsearched) {
      const Analysis analysis = engine.search({position, earlier, limits});
      const EngineLine& line = analysis.lines[0];
      const Score score =
          is_mate(line.score) ? line.score : line.score * Net::pawn / worth(Piece::pawn);
      if (ply == unsearched && std::abs(score) > beginning.greatest_lead) return std::nullopt;
      chosen = {line.moves[0], static_cast<std::int16_t>(score)};
      if (const auto end = adjudicator.hear(is_white ? score : -score, ply)) {
        game.white_half_points = static_cast<std::int16_t>(*end);
        game.moves.push_back(chosen);
        return game;
      }
    }
    game.moves.push_back(chosen);
    earlier.push_back(position.hash());
    position.play_unchecked(chosen.move);
  }
}

}  // namespace

TrainingGame play_training_game(Engine& engine, std::uint64_t nodes, Random& random) {
  const Beginning beginning = any_beginning(random);
  while (true) {
    if (auto game = try_game(engine, nodes, beginning, random)) return std::move(*game);
  }
}

}  // namespace parlour::chess
