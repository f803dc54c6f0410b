#include "games/common/text_board/terminal_game.hpp"

#include <algorithm>
#include <cmath>

namespace parlour {
namespace {

/// A share in whole points, with its sign.
std::string signed_points(double share) {
  const long points = std::lround(100 * share);
  return (points > 0 ? "+" : "") + std::to_string(points);
}

}  // namespace

std::vector<std::string> TerminalGame::tell_review(const Scene& scene, const Json& review) const {
  std::vector<std::string> lines{review.at("summary").at("text").get<std::string>()};
  for (std::size_t seat = 0; seat < scene.names.size(); ++seat) {
    const Json& player = review.at("players").at(seat);
    lines.push_back(say({"terminal.review_player",
                         {{"name", scene.names[seat]},
                          {"luck", signed_points(player.at("luck"))},
                          {"skill", signed_points(player.at("skill"))},
                          {"chose", !player.at("accuracy").is_null()}}}));
  }
  for (const Json& point : review.at("turning_points"))
    lines.push_back(point.at("about").at("text"));
  return lines;
}

const TerminalGame& game_named(TerminalGames games, std::string_view name) {
  return **std::ranges::find(games, name,
                             [](const auto* game) { return game->introduction().name; });
}

}  // namespace parlour
