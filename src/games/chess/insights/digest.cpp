#include "games/chess/insights/digest.hpp"

#include <algorithm>

namespace parlour::chess {
namespace {

std::optional<int> seconds_left_at(const pgn::Game& game, pgn::NodeIndex node) {
  const auto notes = game.notes.find(node);
  if (notes == game.notes.end()) return std::nullopt;
  const auto clock = pgn::read_comment(notes->second.comment).clock;
  if (!clock) return std::nullopt;
  constexpr std::int64_t longest = 1'000'000;
  return static_cast<int>(std::clamp<std::int64_t>(clock->count() / 1000, 0, longest));
}

}  // namespace

void Digest::add_review(std::span<const ReviewedMove> moves) {
  grades.emplace();
  missteps.clear();
  for (const ReviewedMove& move : moves) {
    const Explanation& explanation = move.explanation;
    if (is_at_fault(explanation.verdict)) {
      missteps.push_back(
          {grades->size(), move.best_line.front(), habit_in(explanation), explanation.cause.piece});
    }
    grades->push_back(grade_of(move));
  }
}

Digest digest_of(const pgn::Game& game, std::string date) {
  Digest digest{.line = {game.start}, .outcome = game.outcome, .date = std::move(date)};
  for (const Colour colour : colours) {
    const auto tag = game.tags.find(colour == Colour::white ? "White" : "Black");
    if (tag != game.tags.end() && tag->second != "?") digest.names[index_of(colour)] = tag->second;
  }
  for (pgn::NodeIndex node = 1, last = 0; node < game.nodes.size(); ++node) {
    if (game.nodes[node].parent != last) continue;
    last = node;
    digest.line.moves.push_back(game.nodes[node].move);
    digest.seconds_left.push_back(seconds_left_at(game, node));
  }
  if (std::ranges::none_of(digest.seconds_left, [](auto left) { return left.has_value(); })) {
    digest.seconds_left.clear();
  }
  return digest;
}

}  // namespace parlour::chess
