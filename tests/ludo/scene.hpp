// A position and what is played from it, written as briefly as a rulebook's example.
#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "games/common/game.hpp"

namespace parlour::ludo {

using Actions = std::vector<std::string>;
using Out = std::vector<int>;

/// `Scene("red 1 30, yellow 7").after("roll 2, 1+2")`. Pieces that are not named are in base, and
/// the first colour is to roll.
class Scene {
 public:
  explicit Scene(std::string_view pieces, const Json& rules = {});

  /// Throws if an action is refused.
  [[nodiscard]] Scene after(std::string_view actions) const;
  /// The sentence with which the action is refused.
  [[nodiscard]] std::string refusal_of(std::string_view action) const;

  /// The pieces that are out of base.
  [[nodiscard]] Out out(const char* colour) const;
  /// In the order of their text.
  [[nodiscard]] Actions legal() const;
  /// "red to roll", "red to move" or "over".
  [[nodiscard]] std::string next() const;
  /// Of the last action.
  [[nodiscard]] const Json& effects() const { return effects_; }
  [[nodiscard]] Actions effect_types() const;
  /// The sentence that explains the last action's lost roll or die.
  [[nodiscard]] std::string why_lost() const;
  [[nodiscard]] Json reply() const;

 private:
  std::shared_ptr<const Game> game_;
  Json effects_;
};

/// One option, changed from the classic game.
Json with(const char* option, const Json& value);

}  // namespace parlour::ludo
