// How long the computers keep people waiting.
#include <algorithm>

#include "table/sitting.hpp"

namespace parlour::testing {
namespace {

Millis wait_at(const Sitting& game) {
  return next_deadline(game.table.state()).value() - game.now;
}

bool awaits_computer(const Sitting& game) {
  return next_computer_turn(game.table.state()).has_value();
}

void let_computer_act(Sitting& game) {
  const ComputerTurn turn = next_computer_turn(game.table.state()).value();
  game.wait(turn.due - game.now);
  const TableState& state = game.table.state();
  const Ask ask = state.turn().awaiting == Awaiting::roll
                      ? Ask(ask::Roll{})
                      : Ask(ask::Move{state.game->choose({.level = turn.level})});
  ASSERT_TRUE(game.table.handle(turn.actor, {ask}, game.now));
}

Sitting person_to_move(const char* red) {
  Json request = R"({"game": "ludo", "seats": "hc", "pace_ms": 400, "rules": {"board": "plain"},
                     "start": {"turn": "red", "pieces": {"yellow": [1, 9, 20, 30]}}})"_json;
  request["start"]["pieces"]["red"] = Json::parse(red);
  return Sitting(request.dump());
}

TEST(Pace, TheComputerWaitsLongestAfterAChoiceAndLeastAfterALostRoll) {
  const auto wait_after_turn = [](const char* red) {
    Sitting game = person_to_move(red);
    while (!awaits_computer(game)) game.play_on(1);
    return wait_at(game);
  };
  EXPECT_EQ(wait_after_turn("[10, 13, 56, 56]"), 1200ms);
  EXPECT_EQ(wait_after_turn("[10, 56, 56, 56]"), 400ms);
  EXPECT_EQ(wait_after_turn("[-1, 56, 56, 56]"), 200ms);
}

TEST(Pace, TheMedianWaitAgainstThreeComputersIsUnderFourSecondsAtTheScreensPace) {
  Sitting game(R"({"game": "ludo", "seats": "hccc", "starter": 0, "pace_ms": 450})");
  std::vector<Millis> waits;
  while (game.table.state().phase != Phase::over) {
    const Moment since = game.now;
    while (awaits_computer(game)) let_computer_act(game);
    if (game.now > since) waits.push_back(game.now - since);
    game.play_on(1);
  }
  std::ranges::sort(waits);
  ASSERT_GT(waits.size(), 30U);
  EXPECT_LE(waits[waits.size() / 2], 4s);
  RecordProperty("median_ms", static_cast<int>(waits[waits.size() / 2].count()));
}

}  // namespace
}  // namespace parlour::testing
