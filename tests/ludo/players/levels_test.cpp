#include "games/ludo/players/evaluator.hpp"
#include "ludo/players/matches.hpp"

namespace parlour::ludo {
namespace {

// A player cannot roll the match that it is shown, be handed the dice, or peek at a copy of them.
template <typename Shown>
concept CanBeRolled = requires(Shown match) { match.roll(Dice{6}); };
static_assert(CanBeRolled<Match&> && !CanBeRolled<const Match&>);
static_assert(std::is_same_v<decltype(choose_move<Form::general>),
                             Move(Player, const Match&, Chance&, const Effort&)>);
static_assert(!std::is_convertible_v<DiceCup&, Chance&> && !std::is_copy_constructible_v<DiceCup>);

TEST(LudoLevels, LevelOneCapturesOnlyWhenEveryMoveWouldOrItIsKeptOut) {
  Chance chance(1);
  int spared = 0;
  int needed = 0;
  visit_random_games(200, 1, [&](const Match& match) {
    const auto captures = [&](Move move) {
      Board board = match.board();
      return make_move(match.rules(), board, match.mover(), move).captured;
    };
    const auto captures_on_offer = std::ranges::count_if(match.moves().all(), captures);
    if (captures_on_offer == 0 || captures_on_offer == match.moves().size()) return;
    const bool kept_out = match.board().is_kept_out(match.rules(), match.mover());
    EXPECT_EQ(captures(choose_move(player_of_level(1), match, chance)), kept_out);
    ++(kept_out ? needed : spared);
  });
  EXPECT_GT(spared, 500);
  EXPECT_GT(needed, 50);
}

TEST(LudoLevels, EachBeatsTheOneBelowUnderRandomOptions) {
  for (const int level : {2, 3}) {
    constexpr int games = 1500;
    Random random(3);
    std::uint64_t wins = 0;
    for (int game = 0; game < games; ++game) {
      Simulation simulation{.rules = random_rules(random), .seed = 1};
      // Two sides, so that an even share is a half.
      if (simulation.rules.arms == 6) simulation.rules.teams = false;
      for (int seat = 0; seat < (simulation.rules.teams ? 4 : 2); ++seat) {
        simulation.players.push_back(player_of_level(level - seat % 2));
      }
      wins += play_games(simulation, game, 1).wins[0];
    }
    EXPECT_GT(interval_of(wins, games).low, 0.5) << "level " << level;
  }
}

TEST(LudoLevels, NeitherThreeNorFourBouncesForEverBehindABlock) {
  const Rules rules{.board = Marks::plain,
                    .dice = 2,
                    .finish = Finish::bounce,
                    .column_jumping = true,
                    .bonus_on_finish = true};
  for (const Player player : {Player::learned, Player::searching}) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
      Match match =
          match_of({{Colour::red, {24, 24, 52, 55}}, {Colour::yellow, {49, 49, 49, 49}}}, rules);
      DiceCup cup(seed);
      Chance chance(seed);
      for (int rolls = 0; !match.is_over(); ++rolls) {
        ASSERT_LT(rolls, 500) << "seed " << seed;
        match.roll(cup.roll(rules));
        while (!match.moves().empty())
          match.play(choose_move(player, match, chance, {.budget = 500}));
      }
    }
  }
}

TEST(LudoLevels, LevelFourKeepsToItsBudgetAndWithNoneIsLevelThree) {
  int deepened = 0;
  visit_random_games(40, 10, [&](const Match& match) {
    if (match.moves().empty()) return;
    const Thought hasty = look_ahead(match, {.budget = 1});
    EXPECT_EQ(hasty.move, learned_move(match));
    const Thought thought = look_ahead(match, {.budget = 1000});
    // The budget is checked before each roll, and two dice can be played in a hundred ways or so.
    EXPECT_LE(thought.positions, 1000 + (match.rules().dice == 2 ? 150 : 8));
    EXPECT_EQ(std::ranges::count(match.moves().all(), thought.move), 1);
    deepened += thought.rolls_ahead > 0 ? 1 : 0;
  });
  EXPECT_GT(deepened, 100);
}

TEST(LudoLevels, OneRollAheadIsTheMeanOverEveryThrow) {
  std::map<int, int> checked_by_dice;
  visit_random_games(20, 10, [&](const Match& match) {
    if (match.moves().empty() || is_decided(match.rules(), match.position())) return;
    const int dice = match.rules().dice;
    const Thought thought = look_ahead(match, {.budget = dice == 2 ? 600 : 60});
    Match after = played(match, thought.move);
    if (!after.moves().empty())
      after.play(std::ranges::max(rate_moves(after), {}, &RatedMove::merit).move);
    if (thought.rolls_ahead != 1 || is_decided(match.rules(), after.position())) return;
    double mean = 0;
    for (int thrown = 0; thrown < 36; ++thrown) {
      const Dice faces{1 + thrown / 6, dice == 2 ? 1 + thrown % 6 : 0};
      mean += chances_of_winning(rolled(after, faces))[match.mover()] / 36;
    }
    EXPECT_NEAR(thought.merit, mean, 1e-12);
    ++checked_by_dice[dice];
  });
  EXPECT_GT(checked_by_dice[1], 10);
  EXPECT_GT(checked_by_dice[2], 10);
}

TEST(LudoLevels, LevelFourAnswersAtOnceWhenStoppedOrOutOfTime) {
  std::stop_source stopped;
  stopped.request_stop();
  const std::array<Effort, 2> cut_short{
      {{.stop = stopped.get_token()}, {.time = std::chrono::milliseconds(0)}}};
  int cut = 0;
  visit_random_games(10, 10, [&](const Match& match) {
    if (match.moves().empty() || look_ahead(match, {.budget = 1000}).rolls_ahead == 0) return;
    for (const Effort& effort : cut_short) {
      const Thought thought = look_ahead(match, effort);
      EXPECT_EQ(thought.move, learned_move(match));
      EXPECT_EQ(thought.positions, look_ahead(match, {.budget = 1}).positions);
    }
    ++cut;
  });
  EXPECT_GT(cut, 10);
}

}  // namespace
}  // namespace parlour::ludo
