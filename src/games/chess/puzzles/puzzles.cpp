#include "games/chess/puzzles/puzzles.hpp"

#include <algorithm>
#include <stdexcept>

#include "base/embedded_file.hpp"
#include "base/split.hpp"
#include "base/strings.hpp"
#include "games/chess/coach/story.hpp"
#include "games/chess/notation/fen.hpp"
#include "games/chess/notation/read_move.hpp"
#include "games/chess/notation/write_move.hpp"
#include "games/chess/rules/moves.hpp"

namespace parlour {
std::span<const EmbeddedFile> chess_puzzle_files();
}

namespace parlour::chess {
namespace {

constexpr std::string_view puzzles_heading = "parlour-puzzles 1";
constexpr int most_hurdles_when_easy = 2;
constexpr int least_sacrifice = 2;  // In points: a rook for a knight.
constexpr std::uint64_t aftermath_nodes = 4'000;

/// `id;FEN;the last move and the solution;themes`
std::optional<Puzzle> read_puzzle(std::string_view line) {
  const auto fields = split_at(';', line);
  if (fields.size() != 4) return std::nullopt;
  auto puzzle = puzzle_from_text(fields[1], fields[2]);
  if (!puzzle) return std::nullopt;
  puzzle->id = fields[0];
  for (const std::string_view name : split_on_spaces(fields[3])) {
    const auto theme =
        std::ranges::find(puzzle_themes, name, [](Motif motif) { return name_of(motif); });
    if (theme == puzzle_themes.end()) return std::nullopt;
    puzzle->themes.push_back(*theme);
  }
  return puzzle;
}

std::string write_puzzle(const Puzzle& puzzle) {
  std::string line =
      puzzle.id + ";" + write_fen(puzzle.before) + ";" + write_san(puzzle.before, puzzle.last);
  Position position = puzzle.before.after(puzzle.last);
  for (const Move move : puzzle.solution) {
    line.append(" ").append(write_san(position, move));
    position.play_unchecked(move);
  }
  for (const Motif theme : puzzle.themes) {
    line.append(theme == puzzle.themes.front() ? ";" : " ").append(name_of(theme));
  }
  return line;
}

}  // namespace

Situation Puzzle::situation() const {
  Situation reached{before};
  reached.play(last);
  return reached;
}

int Puzzle::hurdles() const {
  const coach::Story story(before.after(last), {.moves = solution});
  int quiet_moves = 0;
  bool sacrifices = false;
  for (int ply = 0; ply < story.length(); ply += 2) {
    if (!story.takes(ply) && !story.move(ply).promotion() && !story.at(ply + 1).in_check()) {
      ++quiet_moves;
    }
    sacrifices = sacrifices || story.gain(ply) <= -least_sacrifice;
  }
  return solver_moves() + quiet_moves + (sacrifices ? 1 : 0);
}

int Puzzle::difficulty() const {
  return std::clamp(hurdles() - most_hurdles_when_easy + 1, 1, puzzle_difficulties);
}

bool Puzzle::ends_in_mate() const {
  Position position = before.after(last);
  for (const Move move : solution) position.play_unchecked(move);
  return is_checkmate(position);
}

EngineLine played_out(const Puzzle& puzzle, Engine& engine) {
  const auto plies = static_cast<Score>(puzzle.solution.size());
  if (puzzle.ends_in_mate()) return {puzzle.solution, mate_score - plies};
  Situation end = puzzle.situation();
  for (const Move move : puzzle.solution) end.play(move);
  const Analysis after = engine.search({.position = end.position,
                                        .earlier = end.earlier,
                                        .limits = {.soft_nodes = aftermath_nodes}});
  EngineLine line{puzzle.solution};
  if (after.lines.empty()) return line;
  std::ranges::copy(after.lines[0].moves, std::back_inserter(line.moves));
  // The puzzle is about material, even if a mate has now come into sight.
  line.score = std::clamp(-after.lines[0].score, 1 - slowest_mate, slowest_mate - 1);
  return line;
}

Explanation explain_solution(const Puzzle& puzzle) {
  Engine engine({.hash_megabytes = 1});
  const Situation start = puzzle.situation();
  const EngineLine line = played_out(puzzle, engine);
  return explain(start.position, {line, line, start.previous, start.previous_victim});
}

std::span<const Puzzle> puzzles() {
  static const std::vector<Puzzle> collection =
      read_puzzles(bytes_of(chess_puzzle_files().front()));
  return collection;
}

std::optional<Puzzle> puzzle_from_text(std::string_view fen, std::string_view moves) {
  const auto before = read_fen(fen);
  if (!std::holds_alternative<Position>(before)) return std::nullopt;
  Puzzle puzzle{.before = std::get<Position>(before)};
  Position position = puzzle.before;
  for (const std::string_view text : split_on_spaces(moves)) {
    const FoundMove found = read_move(position, text);
    if (!found) return std::nullopt;
    (puzzle.last.is_null() ? puzzle.last : puzzle.solution.emplace_back()) = found.move;
    position.play_unchecked(found.move);
  }
  return puzzle.solution.size() % 2 == 1 ? std::optional(puzzle) : std::nullopt;
}

std::vector<Puzzle> read_puzzles(std::string_view text) {
  const auto lines = split_at('\n', trimmed(text));
  if (trimmed(lines.front()) != puzzles_heading) {
    throw std::runtime_error("Puzzles must begin with the line " + std::string(puzzles_heading));
  }
  std::vector<Puzzle> collection;
  for (const std::string_view line : std::span(lines).subspan(1)) {
    auto puzzle = read_puzzle(line);
    if (!puzzle) throw std::runtime_error("This puzzle is damaged: " + printable(line, 200));
    collection.push_back(std::move(*puzzle));
  }
  return collection;
}

std::string write_puzzles(std::span<const Puzzle> collection) {
  std::string text = std::string(puzzles_heading) + "\n";
  for (const Puzzle& puzzle : collection) text.append(write_puzzle(puzzle)).append("\n");
  return text;
}

}  // namespace parlour::chess
