#include "games/common/text_board/terminal_game.hpp"

#include <algorithm>

namespace parlour {

std::vector<std::string> TerminalGame::tell_review(const Scene& scene, const Json& review) const {
  std::vector<std::string> lines{review.at("summary").at("text").get<std::string>()};
  const bool is_story = review.contains("story");
  for (std::size_t seat = 0; !is_story && seat < scene.names.size(); ++seat) {
    const Json& play = review.at("players").at(seat).at("play").at("text");
    lines.push_back(say({"review.report.player", {{"player", scene.names[seat]}, {"play", play}}}));
  }
  for (const Json& moment : review.at(is_story ? "story" : "turning_points")) {
    lines.push_back(moment.at("about").at("text"));
  }
  return lines;
}

const TerminalGame& game_named(TerminalGames games, std::string_view name) {
  return **std::ranges::find(games, name,
                             [](const auto* game) { return game->introduction().name; });
}

}  // namespace parlour
