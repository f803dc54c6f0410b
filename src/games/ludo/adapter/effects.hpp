// The rules' events as effects: the stored JSON that screens animate and narrate.
#pragma once

#include "games/common/json_writer.hpp"
#include "games/ludo/rules/match.hpp"

namespace parlour::ludo {

/// A witness to one roll or move by the player whose turn it is in `match`.
class EffectWriter {
 public:
  explicit EffectWriter(const Match& match) : match_(match), mover_(match.mover()) {}

  void rolled(Dice dice);
  void operator()(const event::Moved& moved);
  void operator()(const event::Captured& captured);
  void operator()(const event::Spared& spared);
  void operator()(const event::SentHome& sent);
  void operator()(const event::Jumped& jumped);
  void operator()(const event::JumpBarred& barred);
  void operator()(const event::LetIn& let_in);
  void operator()(const event::Finished& finished);
  void operator()(const event::Done& done);
  void operator()(const event::ThirdSix& third);
  void operator()(const event::DiceLost& lost);
  void operator()(const event::RollsAgain& again);

  [[nodiscard]] const JsonList& effects() const { return effects_; }

 private:
  void add(const char* type, JsonObject fields = {});
  [[nodiscard]] JsonObject about_protected(const Stack& stack) const;

  const Match& match_;
  Colour mover_;
  int moving_ = 0;  ///< Pieces; none in a roll.
  JsonList effects_;
};

/// A legal move as a screen offers it: its `action`, its `path`, where it ends, and its `effects`.
[[nodiscard]] JsonObject preview(const Match& match, Move move);

}  // namespace parlour::ludo
