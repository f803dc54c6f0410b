#include <algorithm>

#include "games/ludo/adapter/position_json.hpp"
#include "games/ludo/adapter/rules_json.hpp"
#include "games/ludo/terminal/parts.hpp"

namespace parlour::ludo {
namespace {

/// One number for every colour, so that a listener can tell who is behind whom.
int ring_square(const Rulebook& rules, Colour colour, Progress place) {
  return rules.ring_square(colour, place) + 1;
}

}  // namespace

std::string tell_piece(const Rulebook& rules, Colour colour, Progress place) {
  const char* const where = place == in_base           ? "base"
                            : rules.track().has(place) ? "track"
                                                       : "column";
  const int left = rules.home() - std::max(place, in_base);
  return say({"ludo.spoken.piece",
              {{"where", where}, {"square", ring_square(rules, colour, place)}, {"left", left}}});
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

std::string tell_colour(const Rulebook& rules, const Json& position, Colour colour) {
  const std::vector<Progress> places = places_in(position, colour);
  Json squares = Json::array();
  Json left = Json::array();
  for (const Progress place : places) {
    if (rules.track().has(place)) squares.push_back(ring_square(rules, colour, place));
    if (rules.column().has(place)) left.push_back(rules.home() - place);
  }
  std::string text = say({"ludo.spoken.colour",
                          {{"colour", colour},
                           {"start", ring_square(rules, colour, start_square)},
                           {"base", std::ranges::count(places, in_base)},
                           {"home", std::ranges::count(places, rules.home())}}});
  if (!squares.empty()) {
    text += " " + say({"ludo.spoken.track", {{"squares", squares}, {"count", squares.size()}}});
  }
  if (!left.empty()) {
    text += " " + say({"ludo.spoken.column", {{"left", left}, {"count", left.size()}}});
  }
  if (is_listed(position, "kept_out", colour)) {
    text += " " + say({"ludo.terminal.kept_out", {{"colour", colour}}});
  }
  return text;
}

std::string tell_ring(const Rulebook& rules) {
  const auto numbers = [&](Places squares) {
    Json list = Json::array();
    for (const Progress square : squares) list.push_back(ring_square(rules, Colour::red, square));
    return list;
  };
  return say({"ludo.terminal.ring",
              {{"board", write_rules(rules).at("board")},
               {"length", rules.ring_length()},
               {"globes", numbers(rules.globes())},
               {"stars", numbers(rules.stars())}}});
}

}  // namespace parlour::ludo
