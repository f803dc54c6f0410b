#include "puzzles/solution.hpp"

#include <algorithm>

#include "games/chess/rules/moves.hpp"

namespace parlour::chess::mining {
namespace {

constexpr int longest_mate = 3;
constexpr std::size_t longest_solution = 7;
constexpr std::uint64_t mating_nodes = 5'000;
constexpr Score strongest_rival = 120;
constexpr Score strongest_rival_to_a_mate = 450;
constexpr double least_lead_in_chances = 0.25;

Score material_for(Colour colour, const Position& position) {
  Score balance = 0;
  for (const Piece piece : every_piece) {
    balance += worth(piece) * (std::popcount(position.board().pieces(colour, piece)) -
                               std::popcount(position.board().pieces(opponent(colour), piece)));
  }
  return balance;
}

/// Whether the line's first move takes or promotes, and leaves the mover with `wanted` or more
/// through the opponent's next two moves.
bool cashes_in(Position position, std::span<const Move> line, Score wanted) {
  const Colour solver = position.turn();
  if (!position.is_capture(line.front()) && !line.front().promotion()) return false;
  for (std::size_t ply = 0; ply < std::min<std::size_t>(line.size(), 5); ++ply) {
    position.play_unchecked(line[ply]);
    // The second reply may begin an ordinary exchange, which is judged when it has been answered.
    if (ply != 3 && material_for(solver, position) < wanted) return false;
  }
  return line.size() > 1;
}

/// By trying every move and every defence.
bool forces_mate(const Position& position, Move move, int moves) {
  const Position after = position.after(move);
  if (moves == 1) return is_checkmate(after);
  const MoveList replies = legal_moves(after);
  if (replies.empty()) return after.in_check();
  return std::ranges::all_of(replies, [&](Move reply) {
    const Position next = after.after(reply);
    return std::ranges::any_of(legal_moves(next),
                               [&](Move own) { return forces_mate(next, own, moves - 1); });
  });
}

/// Once a mate is under way, a slower win is no answer to "mate in two".
bool stands_alone(const Position& position, const Analysis& found, bool first_step) {
  const EngineLine& best = found.lines.front();
  const Score rival = found.lines.size() > 1 ? found.lines[1].score : -mate_score;
  if (best.score < winning_score || (first_step && found.lines.size() < 2)) return false;
  if (const auto mate = moves_to_mate(best.score)) {
    const Score allowed = first_step ? strongest_rival_to_a_mate : slowest_mate - 1;
    return *mate <= longest_mate && (rival <= allowed || (!first_step && *mate == 1)) &&
           is_only_mate(position, best.moves.front(), *mate);
  }
  // The flatter curve asks for the wider gap.
  const double lead =
      winning_chances(best.score, lichess_steepness) - winning_chances(rival, lichess_steepness);
  return rival <= strongest_rival && lead >= least_lead_in_chances;
}

}  // namespace

bool is_only_mate(const Position& position, Move move, int moves) {
  return std::ranges::all_of(legal_moves(position), [&](Move other) {
    return forces_mate(position, other, moves) == (other == move);
  });
}

std::optional<EngineLine> only_solution(Engine& engine, const Situation& start, std::uint64_t nodes,
                                        std::span<const Move> likely) {
  // To take back what has just been taken is not to win anything, and nor is to draw level.
  const Score restored = material_for(start.position.turn(), start.position) +
                         (start.previous_victim ? worth(*start.previous_victim) : 0);
  const Score wanted = std::max(restored + least_gain, worth(Piece::pawn));
  EngineLine solution;
  for (Situation now = start; solution.moves.size() < longest_solution;) {
    // A mate that is under way is proved move by move, so the search has only to suggest one.
    const std::uint64_t effort = is_mate(solution.score) ? std::min(nodes, mating_nodes) : nodes;
    const Analysis found = engine.search({.position = now.position,
                                          .earlier = now.earlier,
                                          .limits = {.soft_nodes = effort},
                                          .lines = 2});
    const bool first_step = solution.moves.empty();
    if (found.lines.empty() || !stands_alone(now.position, found, first_step)) break;
    const EngineLine& best = found.lines.front();
    if (first_step) solution.score = best.score;
    const auto plies = static_cast<Score>(solution.moves.size());
    if (is_mate(solution.score) ? best.score != solution.score + plies : is_mate(best.score)) break;

    solution.moves.push_back(best.moves.front());
    if (is_mate(best.score) ? moves_to_mate(best.score) == 1
                            : cashes_in(now.position, best.moves, wanted)) {
      return solution;
    }
    if (best.moves.size() < 2) break;
    const bool is_as_guessed = first_step && likely.size() > 1 && likely[0] == best.moves[0];
    const Move reply = is_as_guessed ? likely[1] : best.moves[1];
    solution.moves.push_back(reply);
    now.play(best.moves[0]);
    now.play(reply);
  }
  return std::nullopt;
}

}  // namespace parlour::chess::mining
