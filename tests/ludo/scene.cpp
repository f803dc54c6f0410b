#include "ludo/scene.hpp"

#include <algorithm>
#include <iterator>
#include <sstream>
#include <stdexcept>

#include "games/common/actions.hpp"
#include "games/common/referee.hpp"
#include "games/ludo/adapter/ludo_game.hpp"

namespace parlour::ludo {
namespace {

std::vector<std::string> between_commas(std::string_view text) {
  std::vector<std::string> parts;
  std::istringstream stream{std::string(text)};
  for (std::string part; std::getline(stream, part, ',');) parts.push_back(part);
  return parts;
}

template <typename T>
T accepted(Checked<T> checked) {
  if (!checked) throw std::runtime_error(say(checked.error().reason));
  return std::move(*checked);
}

}  // namespace

Scene::Scene(std::string_view pieces, const Json& rules) {
  Json start = Json::object();
  for (const std::string& part : between_commas(pieces)) {
    std::istringstream words(part);
    std::string colour;
    words >> colour;
    Out places{std::istream_iterator<int>(words), {}};
    places.resize(4, -1);
    start["pieces"][colour] = places;
    start.emplace("turn", colour);
  }
  game_ = accepted(game_kind().open({.rules = rules, .start = start}));
}

Scene Scene::after(std::string_view actions) const {
  Scene later = *this;
  auto game = game_->clone();
  for (const std::string& action : between_commas(actions)) {
    later.effects_ = accepted(play(game_kind(), *game, action)).effects.tree();
  }
  later.game_ = std::move(game);
  return later;
}

std::string Scene::refusal_of(std::string_view action) const {
  const auto game = game_->clone();
  const auto step = play(game_kind(), *game, action);
  if (step) return "accepted";
  EXPECT_EQ(game->position(), game_->position());
  return say(step.error().reason);
}

Out Scene::out(const char* colour) const {
  Out places = game_->view().at("pieces").at(colour);
  std::erase(places, -1);
  return places;
}

Actions Scene::legal() const {
  Actions moves = game_->legal();
  std::ranges::sort(moves);
  return moves;
}

std::string Scene::next() const {
  const Json now = reply();
  if (now["turn"].is_null()) return "over";
  return now["turn"].get<std::string>() + " to " + now["awaiting"].get<std::string>();
}

Actions Scene::effect_types() const {
  Actions types;
  for (const Json& effect : effects_) types.push_back(effect.at("type"));
  return types;
}

std::string Scene::why_lost() const {
  for (const Json& effect : effects_) {
    if (effect.contains("why")) return say(effect["why"].get<Words>());
  }
  return "not lost";
}

Json Scene::reply() const {
  return describe(*game_);
}

Json with(const char* option, const Json& value) {
  return {{option, value}};
}

}  // namespace parlour::ludo
