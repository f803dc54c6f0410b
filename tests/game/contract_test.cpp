// One seeded random-play suite holds every game in the registry to the same contract.
#include <gtest/gtest.h>

#include <set>

#include "base/random.hpp"
#include "games/common/actions.hpp"
#include "games/common/referee.hpp"
#include "games/registry/registry.hpp"

namespace parlour {
namespace {

class Contract : public ::testing::TestWithParam<std::string> {
 protected:
  [[nodiscard]] std::unique_ptr<Game> open(int round) const {
    const int seats = kind.least_seats + round % (kind.most_seats - kind.least_seats + 1);
    const Json rules = kind.name == "ludo" ? Json{{"arms", std::max(seats, 4)}} : Json();
    return std::move(kind.open({.rules = rules, .seats = seats}).value());
  }

  std::string random_action(const Game& game) {
    if (game.turn().awaiting == Awaiting::move) {
      const auto legal = game.legal();
      return legal.at(random.below(static_cast<int>(legal.size())));
    }
    std::vector<int> dice(game.turn().dice);
    for (int& face : dice) face = random.die();
    return write_roll(dice);
  }

  /// Plays to the end, and calls `each` before every action.
  std::vector<Step> play_out(Game& game, const std::function<void()>& each = [] {}) {
    std::vector<Step> steps;
    while (!game.result() && steps.size() < most_referee_actions) {
      each();
      steps.push_back(play(kind, game, random_action(game)).value());
    }
    return steps;
  }

  const GameKind& kind = *find_game(all_games(), GetParam()).value();
  Random random{20261225};
};

bool holds_a_float(const Json& json) {
  return json.is_number_float() ||
         (json.is_structured() && std::any_of(json.begin(), json.end(), holds_a_float));
}

TEST_P(Contract, EveryListedActionAppliesAndIsListedOnce) {
  for (int round = 0; round < 3; ++round) {
    const auto game = open(round);
    play_out(*game, [&] {
      const auto legal = game->legal();
      ASSERT_EQ(legal.empty(), game->turn().awaiting == Awaiting::roll);
      ASSERT_EQ(std::set(legal.begin(), legal.end()).size(), legal.size());
      for (const std::string& action : legal) {
        ASSERT_TRUE(play(kind, *game->clone(), action)) << action << game->position();
      }
      for (int face = 1; face <= 6 && legal.empty(); ++face) {
        ASSERT_TRUE(play_roll(*game->clone(), std::vector(game->turn().dice, face)));
      }
    });
  }
}

TEST_P(Contract, NoOtherActionAppliesAndARefusalExplainsAndChangesNothing) {
  // What was legal at some time is the likeliest to be let through at another.
  std::vector<std::string> tempting{"", "roll", "roll 0", "roll 7", "roll 1 2 3", "pass", "\xff"};
  for (int round = 0; round < 3; ++round) {
    const auto game = open(round);
    play_out(*game, [&] {
      const auto legal = game->legal();
      const Json before = describe(*game);
      for (int tries = 0; tries < 6; ++tries) {
        const std::string& action = tempting[random.below(static_cast<int>(tempting.size()))];
        if (std::ranges::count(legal, action) > 0) continue;
        const auto step = play(kind, *game, action);
        ASSERT_FALSE(step) << action << " at " << before;
        ASSERT_GT(say(step.error().reason).size(), 10U);
      }
      ASSERT_EQ(play(kind, *game->clone(), "roll 1").has_value(), legal.empty());
      ASSERT_EQ(describe(*game), before);
      tempting.insert(tempting.end(), legal.begin(), legal.end());
    });
  }
}

TEST_P(Contract, AGameEndsAndThenTakesNothingMore) {
  for (int round = 0; round < 12; ++round) {
    const auto game = open(round);
    play_out(*game);
    ASSERT_TRUE(game->result());
    EXPECT_FALSE(say(game->result()->why).empty());
    EXPECT_EQ(game->turn().awaiting, Awaiting::nothing);
    EXPECT_TRUE(game->legal().empty());
    EXPECT_EQ(play(kind, *game, "roll 1").error().fault, Fault::game_over);
  }
}

TEST_P(Contract, ReplayingItsActionsGivesTheSameState) {
  for (int round = 0; round < 5; ++round) {
    const auto game = open(round);
    Json actions = Json::array();
    for (const Step& step : play_out(*game)) actions.push_back(step.action);
    Json expected = describe(*game);
    expected.update(game->history());
    expected["played"] = actions;
    const Json request = {{"game", kind.name},
                          {"rules", game->setup().rules},
                          {"start", game->setup().start},
                          {"actions", actions}};
    EXPECT_EQ(referee(all_games(), request).value(), expected);
  }
}

TEST_P(Contract, FollowingItsStoredStepsGivesTheSameStateAtEveryStep) {
  for (int round = 0; round < 3; ++round) {
    const auto game = open(round);
    const auto follower = std::move(kind.open(game->setup()).value());
    while (!game->result()) {
      const Step step = play(kind, *game, random_action(*game)).value();
      for (const JsonText* stored : {&step.effects, &step.position}) {
        ASSERT_FALSE(holds_a_float(stored->tree())) << step.action;
        ASSERT_EQ(stored->text(), stored->tree().dump()) << "It is not in the form that is hashed.";
      }
      follower->follow(step);
      ASSERT_EQ(describe(*follower), describe(*game));
    }
    EXPECT_EQ(follower->history(), game->history());
  }
}

TEST_P(Contract, EveryPositionThatItGivesIsTakenAsAStart) {
  const auto game = open(1);
  const auto expect_taken = [&] {
    const Json given = describe(*game);
    const auto opened = kind.open({.rules = given["rules"], .start = given["position"]});
    ASSERT_TRUE(opened) << given["position"] << say(opened.error().reason);
    const Json taken = describe(**opened);
    ASSERT_EQ(taken["position"], given["position"]);
    // A position does not hold the repetitions that may have ended a game.
    if (game->result() && game->result()->winners.empty()) return;
    for (const char* field : {"turn", "awaiting", "legal", "result"})
      ASSERT_EQ(taken[field], given[field]);
  };
  play_out(*game, expect_taken);
  expect_taken();
}

TEST_P(Contract, TheLastOneLeftWinsWhenTheOthersResign) {
  const auto game = open(kind.most_seats - kind.least_seats);
  const auto follower = game->clone();
  for (int seat = 0; seat + 1 < kind.most_seats; ++seat) {
    ASSERT_FALSE(game->result());
    follower->follow(play_ruling(kind, *game, {Ruling::Kind::resignation, seat}).value());
  }
  EXPECT_EQ(game->result().value().winners, std::vector{kind.most_seats - 1});
  EXPECT_EQ(describe(*follower), describe(*game));
}

TEST_P(Contract, TheComputerChoosesALegalMoveAtEveryLevelEvenWithNoTime) {
  const auto game = open(0);
  int level = 0;
  play_out(*game, [&] {
    if (game->turn().awaiting != Awaiting::move) return;
    const std::string action = game->choose({level++ % kind.levels + 1, random.next(), {}});
    ASSERT_EQ(std::ranges::count(game->legal(), action), 1) << action;
  });
  EXPECT_TRUE(game->result());
}

std::vector<std::string> game_names() {
  std::vector<std::string> names;
  for (const GameKind& kind : all_games()) names.emplace_back(kind.name);
  return names;
}

INSTANTIATE_TEST_SUITE_P(EveryGame, Contract, ::testing::ValuesIn(game_names()),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace parlour
