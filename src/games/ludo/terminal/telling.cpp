#include <algorithm>

#include "games/ludo/adapter/position_json.hpp"
#include "games/ludo/terminal/parts.hpp"

namespace parlour::ludo {
namespace {

/// One number for every colour, so that a listener can tell who is behind whom.
int ring_square(Colour colour, Progress place) {
  return seen_from_behind(place, static_cast<int>(index_of(colour))) + 1;
}

}  // namespace

std::string tell_piece(Colour colour, Progress place) {
  const char* const where = place == in_base ? "base" : track.has(place) ? "track" : "column";
  return say({"ludo.spoken.piece",
              {{"where", where}, {"square", ring_square(colour, place)}, {"left", home - place}}});
}

std::string tell_move(const Json& move) {
  const char* const kind = move.at("from") == in_base ? "enter"
                           : move.at("pieces") > 1    ? "pair"
                                                      : "advance";
  std::string text =
      say({"ludo.spoken.move",
           {{"kind", kind}, {"roll", move.at("roll")}, {"squares", move.at("path").size()}}});
  for (const Json& effect : move.at("effects")) {
    if (effect.at("type") == "entered" || effect.at("type") == "stepped") continue;
    text += " " + say({"ludo.spoken.outcome", effect});
  }
  return text;
}

std::string tell_colour(const Json& position, Colour colour) {
  const std::vector<Progress> places = places_in(position, colour);
  Json squares = Json::array();
  Json left = Json::array();
  for (const Progress place : places) {
    if (track.has(place)) squares.push_back(ring_square(colour, place));
    if (home_column.has(place)) left.push_back(home - place);
  }
  std::string text = say({"ludo.spoken.colour",
                          {{"colour", colour},
                           {"start", ring_square(colour, start_square)},
                           {"base", std::ranges::count(places, in_base)},
                           {"home", std::ranges::count(places, home)}}});
  if (!squares.empty()) {
    text += " " + say({"ludo.spoken.track", {{"squares", squares}, {"count", squares.size()}}});
  }
  if (!left.empty()) {
    text += " " + say({"ludo.spoken.column", {{"left", left}, {"count", left.size()}}});
  }
  return text;
}

}  // namespace parlour::ludo
