#include "puzzles/miner.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "games/chess/engine/exchange.hpp"
#include "games/chess/levels/player.hpp"
#include "games/chess/rules/draws.hpp"
#include "games/chess/rules/material.hpp"
#include "games/chess/rules/moves.hpp"
#include "puzzles/glimpse.hpp"
#include "puzzles/solution.hpp"
#include "puzzles/themes.hpp"

namespace parlour::chess::mining {
namespace {

/// These levels seldom leave a piece hanging, and often walk into a tactic.
constexpr int weakest_player = 4;
constexpr int strongest_player = 6;
constexpr int shortest_opening = 10;  // In half-moves, as are the next two.
constexpr int latest_start = 70;
constexpr std::size_t longest_game = 160;
constexpr std::uint64_t scouting_nodes = 800;
constexpr std::uint64_t sketching_nodes = 3'000;
constexpr Score loss_taken_back = 100;
constexpr Score least_swing = 200;
/// A solver who is ahead before the slip has many ways to win after it.
constexpr Score worst_before_a_slip = -80;
constexpr Score best_before_a_slip = 300;
constexpr Score hopeless = 700;
constexpr int fewest_different_squares = 12;

std::string id_for(const Position& position) {
  std::string id;
  for (Hash bits = position.hash(); id.size() < 8; bits >>= 4) id += "0123456789abcdef"[bits & 15];
  return id;
}

/// The other king's square, and the solver's pieces and where they go, as the solver sees them.
std::vector<std::pair<Piece, Square>> shape_of(const Puzzle& puzzle) {
  const Colour loser = puzzle.before.turn();
  const auto seen = [&](Square square) {
    return square_at(file_of(square), rank_for(loser, rank_of(square)));
  };
  const Square king = puzzle.before.after(puzzle.last).board().king(loser);
  std::vector shape{std::pair(Piece::king, seen(king))};
  for (std::size_t ply = 0; ply < puzzle.solution.size(); ply += 2) {
    shape.emplace_back(puzzle.solution[ply].piece(), seen(puzzle.solution[ply].to()));
  }
  return shape;
}

int different_squares(const Board& one, const Board& other) {
  Bitboard different = one.pieces(Colour::white) ^ other.pieces(Colour::white);
  for (const Piece piece : every_piece) different |= one.pieces(piece) ^ other.pieces(piece);
  return count(different);
}

bool goes_on(const Situation& game) {
  return game.earlier.size() < longest_game && !legal_moves(game.position).empty() &&
         !is_insufficient_material(game.position.board()) &&
         !draws_reached(game.position, game.earlier, claim_limits).any();
}

}  // namespace

bool are_alike(const Puzzle& one, const Puzzle& other) {
  return different_squares(one.before.board(), other.before.board()) < fewest_different_squares ||
         shape_of(one) == shape_of(other);
}

Miner::Miner(const Quota& quota, std::vector<Puzzle> earlier)
    : quota_(quota), kept_(std::move(earlier)) {
  for (const Puzzle& puzzle : kept_) {
    if (const auto theme = place_for(puzzle)) ++counts_[{*theme, puzzle.difficulty()}];
  }
}

/// Only a game in doubt has one way to win, so each bad move is taken back, and the engine's is
/// played. That keeps a game fruitful to its end.
void Miner::mine_game(std::uint64_t seed) {
  Random random(seed);
  const int level = weakest_player + random.below(strongest_player - weakest_player + 1);
  // A game gives one puzzle, and they should not all come from the opening.
  const std::size_t first_ply = shortest_opening + random.below(latest_start - shortest_opening);
  MoveRequest request{.seed = random.next()};
  Situation game;
  for (EngineLine best = scout(game); std::abs(best.score) < hopeless;) {
    request.position = game.position;
    request.earlier = game.earlier;
    const Move chosen = decide(request, level).move;
    Situation next = game;
    next.play(chosen);
    if (!goes_on(next)) return;
    EngineLine answer = scout(next);
    const Score loss = best.score + answer.score;
    if (game.earlier.size() >= first_ply) {
      const bool blunders = loss >= least_swing && is_promising(next.position, answer);
      if (blunders && consider(game.position, chosen)) return;
      const bool is_open = best.score >= worst_before_a_slip && best.score <= best_before_a_slip;
      if (is_open && consider_slips(game.position)) return;
    }
    if (loss >= loss_taken_back && chosen != best.moves.front()) {
      next = game;
      next.play(best.moves.front());
      if (!goes_on(next)) return;
      answer = scout(next);
    }
    request.previous = game.position;
    game = std::move(next);
    best = std::move(answer);
  }
}

/// A player walks into a skewer or a trap only once in hundreds of games, so the other moves that
/// look safe are tried too.
bool Miner::consider_slips(const Position& position) {
  std::vector<Move> tried;
  for (const Move slip : legal_moves(position)) {
    if (!exchange_reaches(position.board(), slip, 0)) continue;
    Puzzle guess{.before = position, .last = slip, .solution = glimpse_win(position.after(slip))};
    if (guess.solution.size() < 3 || std::ranges::count(tried, guess.solution.front()) > 0)
      continue;
    guess.themes = themes_of(guess);
    if (!place_for(guess)) continue;
    // An engine leaves a trapped piece to its fate, and then there is no one moment to take it. A
    // person sells it for what it will fetch.
    const bool traps = std::ranges::count(guess.themes, Motif::trapped_piece) > 0;
    if (consider(position, slip, traps ? guess.solution : std::vector<Move>{})) return true;
    tried.push_back(guess.solution.front());
  }
  return false;
}

EngineLine Miner::scout(const Situation& situation) {
  const Analysis found = scout_.search({.position = situation.position,
                                        .earlier = situation.earlier,
                                        .limits = {.nodes = scouting_nodes}});
  return found.lines.front();
}

/// Most wins are a piece left to be taken, and those are soon found.
bool Miner::is_promising(const Position& position, const EngineLine& line) {
  if (line.score < winning_score) return false;
  return is_mate(line.score) || vacancies(Motif::hanging_piece, 1) > 0 ||
         !exchange_reaches(position.board(), line.moves.front(), least_swing);
}

/// A quick search says what the puzzle would be, and only one that is wanted gets the deep search.
bool Miner::consider(const Position& before, Move last, std::span<const Move> likely) {
  Puzzle puzzle{id_for(before.after(last)), before, last};
  const auto sketch = only_solution(scout_, puzzle.situation(), sketching_nodes, likely);
  if (!sketch) return false;
  puzzle.solution = sketch->moves;
  puzzle.themes = themes_of(puzzle);
  const auto theme = place_for(puzzle);
  const auto is_like_it = [&](const Puzzle& kept) { return are_alike(kept, puzzle); };
  if (!theme || std::ranges::any_of(kept_, is_like_it)) return false;
  checker_.forget();
  const auto checked = only_solution(checker_, puzzle.situation(), quota_.nodes, likely);
  if (!checked || checked->moves != puzzle.solution) return false;
  ++counts_[{*theme, puzzle.difficulty()}];
  kept_.push_back(std::move(puzzle));
  return true;
}

/// The one of its themes that most needs a puzzle of its difficulty, if any does.
std::optional<Motif> Miner::place_for(const Puzzle& puzzle) {
  if (puzzle.themes.empty()) return std::nullopt;
  const auto need = [&](Motif theme) { return vacancies(theme, puzzle.difficulty()); };
  const Motif neediest = std::ranges::max(puzzle.themes, {}, need);
  return need(neediest) > 0 ? std::optional(neediest) : std::nullopt;
}

int Miner::vacancies(Motif theme, int difficulty) {
  const bool has_one_move = theme == Motif::hanging_piece || theme == Motif::mate_in_1;
  return (has_one_move ? quota_.one_move_puzzles : quota_.puzzles) - counts_[{theme, difficulty}];
}

std::vector<Puzzle> Miner::collection() const {
  std::vector<Puzzle> sorted = kept_;
  std::ranges::sort(sorted, {}, [](const Puzzle& puzzle) {
    const Board& board = puzzle.before.board();
    const int men = count(board.pieces(Colour::white) | board.pieces(Colour::black));
    return std::tuple(puzzle.hurdles(), men, puzzle.id);
  });
  return sorted;
}

}  // namespace parlour::chess::mining
