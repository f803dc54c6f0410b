#include "games/chess/openings/openings.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

#include "base/embedded_file.hpp"
#include "base/split.hpp"
#include "base/strings.hpp"
#include "games/chess/notation/read_move.hpp"

namespace parlour {
std::span<const EmbeddedFile> chess_opening_files();
}

namespace parlour::chess {
namespace {

Opening read_opening(std::string_view line) {
  const std::size_t sign = line.find('=');
  Opening opening{.name = trimmed(line.substr(0, sign))};
  for (const std::string_view text : split_on_spaces(line.substr(sign + 1))) {
    const FoundMove found = read_move(opening.position, text);
    if (!found) throw std::logic_error("An opening cannot be played: " + std::string(line));
    opening.position.play_unchecked(found.move);
  }
  return opening;
}

}  // namespace

std::span<const Opening> openings() {
  static const std::vector<Opening> table = [] {
    std::vector<Opening> read;
    for (const std::string_view line : split_at('\n', chess_opening_files().front().bytes)) {
      if (!trimmed(line).empty() && !line.starts_with('#')) read.push_back(read_opening(line));
    }
    return read;
  }();
  return table;
}

const Opening* opening_at(const Position& position) {
  const auto found = std::ranges::find(
      openings(), position.hash(), [](const Opening& opening) { return opening.position.hash(); });
  return found == openings().end() ? nullptr : &*found;
}

std::optional<OpeningReached> opening_of(Position start, std::span<const Move> moves) {
  std::optional<OpeningReached> reached;
  for (std::size_t plies = 0;; ++plies) {
    if (const Opening* opening = opening_at(start)) reached = {opening, plies};
    if (plies == moves.size()) return reached;
    start.play_unchecked(moves[plies]);
  }
}

}  // namespace parlour::chess
