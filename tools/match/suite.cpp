#include "match/suite.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/platform_text.hpp"
#include "base/strings.hpp"
#include "games/chess/pgn/reader.hpp"
#include "games/chess/rules/moves.hpp"
#include "match/files.hpp"

namespace parlour::chess::match {
namespace {

constexpr std::size_t longest_checked_mate = 3;

bool forces_mate(const Position& position, Move move, std::size_t moves) {
  const Position next = position.after(move);
  if (is_checkmate(next)) return true;
  if (moves == 1) return false;
  const MoveList defences = legal_moves(next);
  return !defences.empty() && std::ranges::all_of(defences, [&](Move defence) {
    const Position defended = next.after(defence);
    return std::ranges::any_of(legal_moves(defended),
                               [&](Move again) { return forces_mate(defended, again, moves - 1); });
  });
}

EpdRecord problem_in(const pgn::Entry& entry) {
  const std::vector<Move> solution = entry.fault ? std::vector<Move>() : entry.game.main_line();
  if (solution.empty()) {
    throw std::runtime_error(fmt::format("Game {} has no moves that can be read.", entry.number()));
  }
  EpdRecord problem{entry.game.start, std::to_string(entry.number())};
  const std::size_t moves = (solution.size() + 1) / 2;
  if (moves <= longest_checked_mate && is_checkmate(entry.game.last_position())) {
    for (const Move move : legal_moves(problem.position)) {
      if (forces_mate(problem.position, move, moves)) problem.best.push_back(move);
    }
  }
  if (problem.best.empty()) problem.best.push_back(solution.front());
  return problem;
}

}  // namespace

std::vector<EpdRecord> load_suite(const std::string& path) {
  std::vector<EpdRecord> problems;
  if (lower_case(path).ends_with(".pgn")) {
    for (const pgn::Entry& entry : pgn::read_games(to_utf8(bytes_of(path)))) {
      problems.push_back(problem_in(entry));
    }
  } else {
    problems = load_epd(path);
  }
  for (std::size_t index = 0; index < problems.size(); ++index) {
    EpdRecord& problem = problems[index];
    if (problem.id.empty()) problem.id = std::to_string(index + 1);
    if (problem.best.empty() && problem.avoided.empty()) {
      throw std::runtime_error(fmt::format("Position {} has neither bm nor am.", problem.id));
    }
  }
  return problems;
}

Reply ask_afresh(Contestant& contestant, const Position& position) {
  const Turn turn(position);
  contestant.begin_game(0);
  contestant.get_ready(turn);
  return contestant.reply(turn);
}

bool solves(Move move, const EpdRecord& problem) {
  return std::ranges::count(problem.avoided, move) == 0 &&
         (problem.best.empty() || std::ranges::count(problem.best, move) > 0);
}

}  // namespace parlour::chess::match
