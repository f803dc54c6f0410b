#include "puzzles/program/checks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/split.hpp"
#include "base/strings.hpp"
#include "games/chess/notation/fen.hpp"
#include "games/chess/notation/write_move.hpp"
#include "match/child.hpp"

namespace parlour::chess::mining {
namespace {

struct Opinion {
  std::string move;
  Score score = -mate_score;
};

std::array<Opinion, 2> two_best(match::Child& engine, const Position& position, int nodes) {
  engine.send(fmt::format("position fen {}\ngo nodes {}", write_fen(position), nodes));
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(5);
  std::array<Opinion, 2> opinions;
  while (const auto line = engine.read_line(deadline)) {
    if (line->starts_with("bestmove")) return opinions;
    const auto words = split_on_spaces(*line);
    const auto after = [&](std::string_view word) {
      const auto found = std::ranges::find(words, word);
      return words.end() - found > 1 ? found[1] : "";
    };
    if (after("pv").empty() || line->find("bound") != std::string::npos) continue;
    const auto mate = parse_int(after("mate"));
    const Score score = mate ? (*mate > 0 ? mate_score + 1 : -mate_score) - 2 * *mate
                             : parse_int(after("cp")).value_or(0);
    opinions[after("multipv") == "2" ? 1 : 0] = {std::string(after("pv")), score};
  }
  throw std::runtime_error("The engine gave no answer");
}

/// Any other move must mate more slowly, or else be a blunder.
bool agrees(const std::array<Opinion, 2>& opinions, const std::string& move) {
  const auto& [best, rival] = opinions;
  const double lead = winning_chances(best.score, lichess_steepness) -
                      winning_chances(rival.score, lichess_steepness);
  return best.move == move && (is_mate(best.score) ? rival.score < best.score : lead >= 0.2);
}

bool confirms(match::Child& engine, const Puzzle& puzzle, int nodes) {
  engine.send("ucinewgame");
  Position position = puzzle.situation().position;
  // The later steps of a mate have been proved, and need no second opinion.
  const std::size_t plies = puzzle.ends_in_mate() ? 1 : puzzle.solution.size();
  for (std::size_t ply = 0; ply < plies; position.play_unchecked(puzzle.solution[ply++])) {
    if (ply % 2 == 1) continue;
    const auto opinions = two_best(engine, position, nodes);
    const std::string move = write_uci(position, puzzle.solution[ply]);
    if (agrees(opinions, move)) continue;
    fmt::print(stderr, "{}: for {} it has {} at {} and {} at {}\n", puzzle.id, move,
               opinions[0].move, opinions[0].score, opinions[1].move, opinions[1].score);
    return false;
  }
  return true;
}

struct RatedPuzzle {
  Puzzle puzzle;
  int rating;
};

/// `PuzzleId,FEN,Moves,Rating,…`
std::optional<RatedPuzzle> read_rated(std::string_view row) {
  const auto fields = split_at(',', row);
  if (fields.size() < 4 || !parse_int(fields[3])) return std::nullopt;
  auto puzzle = puzzle_from_text(fields[1], fields[2]);
  if (!puzzle) return std::nullopt;
  return RatedPuzzle{std::move(*puzzle), *parse_int(fields[3])};
}

}  // namespace

std::vector<Puzzle> cross_checked(std::span<const Puzzle> collection, const std::string& program,
                                  int nodes) {
  match::Child engine({program});
  engine.send("uci\nsetoption name Hash value 4\nsetoption name MultiPV value 2");
  std::vector<Puzzle> agreed;
  std::ranges::copy_if(collection, std::back_inserter(agreed),
                       [&](const Puzzle& puzzle) { return confirms(engine, puzzle, nodes); });
  fmt::print(stderr, "It agrees with {} of {} puzzles.\n", agreed.size(), collection.size());
  return agreed;
}

bool compare_with_ratings(std::string_view csv) {
  std::array<std::vector<int>, puzzle_difficulties> ratings;
  for (const std::string_view row : split_at('\n', csv)) {
    if (const auto rated = read_rated(row)) {
      ratings[rated->puzzle.difficulty() - 1].push_back(rated->rating);
    }
  }
  fmt::print("Difficulty  Puzzles  Ratings: lower quartile, median, upper quartile\n");
  int last_median = 0;
  for (std::size_t index = 0; index < ratings.size(); ++index) {
    std::vector<int>& band = ratings[index];
    if (band.empty()) return false;
    std::ranges::sort(band);
    fmt::print("{:10} {:8}  {}, {}, {}\n", index + 1, band.size(), band[band.size() / 4],
               band[band.size() / 2], band[band.size() * 3 / 4]);
    if (std::exchange(last_median, band[band.size() / 2]) >= band[band.size() / 2]) return false;
  }
  return true;
}

}  // namespace parlour::chess::mining
