#include "games/chess/insights/ending_drills.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "games/chess/dead/end.hpp"
#include "games/chess/notation/fen.hpp"
#include "games/chess/notation/names.hpp"
#include "games/chess/rules/moves.hpp"

namespace parlour::chess {
namespace {

using endgames::RatedMove;
using endgames::Result;

constexpr std::size_t moves_to_hold = 15;

constexpr auto drills = std::to_array<EndingDrill>({
    {"two_rooks", "mates", "8/8/8/4k3/8/8/8/R3K2R w", Result::win},
    {"queen", "mates", "8/8/8/4k3/8/8/8/3QK3 w", Result::win},
    {"rook", "mates", "8/8/8/4k3/8/8/8/R3K3 w", Result::win},
    {"two_bishops", "mates", "8/8/8/4k3/8/8/8/2B1KB2 w", Result::win},
    {"bishop_and_knight", "mates", "8/8/8/4k3/8/8/8/4KBN1 w", Result::win},
    {"sixth_rank", "king_and_pawn", "4k3/8/4K3/4P3/8/8/8/8 w", Result::win},
    {"opposition", "king_and_pawn", "8/8/4k3/8/8/4K3/4P3/8 w", Result::win},
    {"key_squares", "king_and_pawn", "5k2/8/8/8/1P6/8/8/3K4 w", Result::win},
    {"square", "king_and_pawn", "7k/8/8/p7/8/5K2/8/8 w", Result::draw},
    {"blockade", "king_and_pawn", "8/8/8/4k3/4p3/8/4K3/8 w", Result::draw},
    {"centre_pawn", "queen_against_pawn", "K7/1Q6/8/8/8/8/3pk3/8 w", Result::win},
    {"knights_pawn", "queen_against_pawn", "7K/6Q1/8/8/8/8/1pk5/8 w", Result::win},
    {"bishops_pawn", "queen_against_pawn", "1K6/2P5/1q6/8/8/8/8/7k w", Result::draw},
    {"cut_off", "rook_against_pawn", "7K/6R1/1pk5/8/8/8/8/8 w", Result::win},
    {"outflank", "rook_against_pawn", "8/4K3/8/3pk3/3R4/8/8/8 w", Result::win},
    {"under_promotion", "rook_against_pawn", "4K3/3P3r/4k3/8/8/8/8/8 w", Result::draw},
});

std::optional<Position> with_men_scattered(const Position& model, Random& random) {
  std::string squares(64, '1');
  for (const Square square : SquaresOf(model.board().occupied())) {
    char& place = squares[random.below(64)];
    if (place != '1') return std::nullopt;
    place = letter_of(model.board().piece_on(square), model.board().colour_on(square));
  }
  std::string fen;
  for (std::size_t rank = 0; rank < 8; ++rank) {
    fen.append(squares, rank * 8, 8).append(rank < 7 ? "/" : " w");
  }
  const auto read = read_fen(fen);
  const auto* position = std::get_if<Position>(&read);
  return position != nullptr ? std::optional(*position) : std::nullopt;
}

bool has_pawns(const Position& position) {
  return position.board().pieces(Piece::pawn) != 0;
}

bool is_worth_practising(const Position& position, Result goal) {
  const std::vector<RatedMove> rated = endgames::rate_moves(position);
  if (rated.empty() || rated.front().outcome.result != goal) return false;
  constexpr int shortest_mate = 9;
  if (!has_pawns(position)) return rated.front().outcome.plies >= shortest_mate;
  const auto keeps_result = [&](const RatedMove& each) { return each.outcome.result == goal; };
  const auto ends_it = [&](const RatedMove& each) {
    return keeps_result(each) && (position.is_capture(each.move) || each.move.promotion());
  };
  return std::ranges::count_if(rated, keeps_result) * 2 <= std::ssize(rated) &&
         std::ranges::none_of(rated, ends_it);
}

/// In a drawn ending the tables like all drawing moves alike. This one keeps the men on, goes
/// somewhere new, and leaves the learner the most ways to lose.
Move most_testing_move(const Situation& situation, std::span<const RatedMove> rated) {
  const auto merit = [&](const RatedMove& each) {
    const Position next = situation.position.after(each.move);
    const std::vector<RatedMove> answers = endgames::rate_moves(next);
    const auto loses = [](const RatedMove& one) { return one.outcome.result == Result::loss; };
    const auto takes = [&](const RatedMove& one) {
      return !loses(one) && next.is_capture(one.move);
    };
    const bool goes_on = !answers.empty() && std::ranges::none_of(answers, takes);
    const auto losing = static_cast<double>(std::ranges::count_if(answers, loses));
    return std::tuple(each.outcome.result, goes_on,
                      std::ranges::count(situation.earlier, next.hash()) == 0,
                      goes_on ? losing / static_cast<double>(answers.size()) : 0);
  };
  return std::ranges::max_element(rated, {}, merit)->move;
}

std::optional<End> end_in(const Situation& situation) {
  return end_of(situation.position, situation.earlier, claim_limits);
}

/// These two take the situation after a move that keeps the result.
DrillStep step_towards_win(const EndingDrill& drill, const Situation& situation) {
  using enum DrillStep::Kind;
  const Position& position = situation.position;
  if (const auto end = end_in(situation)) return {end == End::checkmate ? mated : repeated};
  const bool is_bare = count(position.board().pieces(position.turn())) == 1;
  if (has_pawns(drill.start()) && !has_pawns(position) && is_bare) return {converted};
  const std::vector<RatedMove> replies = endgames::rate_moves(position);
  const bool can_repeat = std::ranges::any_of(replies, [&](const RatedMove& reply) {
    return claims_after(position, situation.earlier, reply.move).repetition;
  });
  return can_repeat ? DrillStep{repeated} : DrillStep{goes_on, replies.front().move};
}

DrillStep step_towards_draw(Situation situation) {
  using enum DrillStep::Kind;
  if (end_in(situation)) return {drawn};
  if ((situation.earlier.size() + 1) / 2 >= moves_to_hold) return {held};
  const Move reply = most_testing_move(situation, endgames::rate_moves(situation.position));
  situation.play(reply);
  return {end_in(situation) ? drawn : goes_on, reply};
}

}  // namespace

Position EndingDrill::start() const {
  return std::get<Position>(read_fen(fen));
}

std::span<const EndingDrill> ending_drills() {
  return drills;
}

std::optional<Position> shuffled_start(const EndingDrill& drill, std::uint64_t seed,
                                       const std::stop_token& stop) {
  const Position model = drill.start();
  if (!endgames::wait_for(model, stop)) return std::nullopt;
  Random random(seed);
  while (!stop.stop_requested()) {
    const auto position = with_men_scattered(model, random);
    if (position && is_worth_practising(*position, drill.goal)) return position;
  }
  return std::nullopt;
}

std::optional<DrillStep> step_in(const EndingDrill& drill, Situation situation, Move move,
                                 const std::stop_token& stop) {
  if (!endgames::wait_for(situation.position, stop)) return std::nullopt;
  situation.play(move);
  const auto outcome = endgames::wait_for(situation.position, stop);
  if (!outcome) return std::nullopt;
  if (endgames::opposite(outcome->result) < drill.goal) {
    const bool would_win = endgames::look_up_result(situation.position) == Result::loss;
    return DrillStep{would_win ? DrillStep::Kind::too_slow : DrillStep::Kind::spoilt};
  }
  return drill.goal == Result::win ? step_towards_win(drill, situation)
                                   : step_towards_draw(std::move(situation));
}

}  // namespace parlour::chess
