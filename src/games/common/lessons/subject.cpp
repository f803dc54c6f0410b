#include "games/common/lessons/subject.hpp"

#include <algorithm>

namespace parlour::lessons {

const Json* find_effect(const Step& step, const Json& type) {
  for (const Json& effect : step.effects.tree()) {
    if (effect.at("type") == type) return &effect;
  }
  return nullptr;
}

bool is_among(const Json& value, const Json& wanted) {
  if (!wanted.is_array()) return value == wanted;
  return std::ranges::any_of(wanted, [&](const Json& each) { return each == value; });
}

}  // namespace parlour::lessons
