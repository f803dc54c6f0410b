#include <nlohmann/json.hpp>
#include <parlour/ludo.hpp>
#include <parlour/snakes.hpp>
#include <random>

#include "library/refusals.hpp"
#include "support/programs.hpp"

namespace parlour {
namespace {

using ::testing::DoubleNear;
using ::testing::ElementsAre;
using Code = Error::Code;
using nlohmann::json;

json referee_says(const json& request) {
  return json::parse(testing::run_parlour({"referee"}, request.dump()).out);
}

/// Plays a whole game with the library, and expects the referee to end it in the same place.
void expect_referee_agrees(const ludo::Rules& rules, const json& named) {
  std::mt19937 chance(5);  // NOLINT(bugprone-random-generator-seed): the same games each time.
  const auto die = [&] { return static_cast<int>(chance() % 6) + 1; };
  ludo::Game game(rules);
  json actions = json::array();
  while (game.awaiting() != ludo::Awaiting::nothing) {
    if (game.awaiting() == ludo::Awaiting::move) {
      const auto moves = game.legal_moves();
      actions.push_back(moves[chance() % moves.size()].text());
      game.play(ludo::Move::read(actions.back().get<std::string>()));
      continue;
    }
    const int first = die();
    const auto second = rules.dice == 2 ? std::optional(die()) : std::nullopt;
    game.roll(first, second);
    actions.push_back("roll " + std::to_string(first) +
                      (second ? " " + std::to_string(*second) : ""));
  }
  const json reply = referee_says({{"game", "ludo"}, {"rules", named}, {"actions", actions}});
  ASSERT_EQ(reply.at("ok"), true) << named << reply;
  const json names = {"red", "green", "yellow", "blue", "purple", "orange"};
  const auto names_of = [&](const std::vector<ludo::Colour>& colours) {
    json list = json::array();
    for (const ludo::Colour colour : colours) list.push_back(names[static_cast<int>(colour)]);
    return list;
  };
  EXPECT_EQ(reply["result"]["winners"], names_of(game.winners())) << named;
  EXPECT_EQ(reply["result"]["places"], names_of(game.places())) << named;
  EXPECT_EQ(reply["pieces"]["green"], json(game.pieces(ludo::Colour::green))) << named;
  EXPECT_EQ(game.turn(), std::nullopt);
}

TEST(LibraryLudo, PlaysEachPresetAndOptionAsTheRefereeDoes) {
  using ludo::Rules;
  for (const char* name :
       {"classic", "british", "indian", "indian-capture", "danish", "two-dice", "quick"}) {
    expect_referee_agrees(Rules::preset(name), {{"preset", name}});
  }
  expect_referee_agrees({.board = Rules::Board::safe_squares,
                         .enter_on = Rules::EnterOn::one_or_six,
                         .pairs_protected = false,
                         .bonus_on_capture = true,
                         .play_on = true},
                        {{"board", "safe-squares"},
                         {"enter_on", "one-or-six"},
                         {"pairs_protected", false},
                         {"bonus_on_capture", true},
                         {"play_on", true}});
  expect_referee_agrees({.dice = 2,
                         .two_dice_bonus = Rules::TwoDiceBonus::any_six,
                         .on_protected = Rules::OnProtected::sent_home,
                         .finish = Rules::Finish::bounce,
                         .last_star = Rules::LastStar::finish,
                         .teams = true},
                        {{"dice", 2},
                         {"two_dice_bonus", "any-six"},
                         {"on_protected", "sent-home"},
                         {"finish", "bounce"},
                         {"last_star", "finish"},
                         {"teams", true}});
  expect_referee_agrees(
      {.teams = true,
       .partner_rolls = true,
       .capture_to_go_home = Rules::CaptureToGoHome::wait,
       .arms = 6},
      {{"teams", true}, {"partner_rolls", true}, {"capture_to_go_home", "wait"}, {"arms", 6}});
}

TEST(LibraryLudo, TriesAMoveOnACopyAndAdvises) {
  using enum ludo::Colour;
  ludo::Game game({}, {{red, {-1, -1, 1, 27}}, {yellow, {-1, -1, -1, 4}}}, red);
  game.roll(3);
  ludo::Game tried = game;
  const ludo::Landing landing = tried.play({.from = 27, .roll = 3});
  EXPECT_TRUE(landing.captured);
  EXPECT_EQ(landing.rests_on, 30);
  EXPECT_THAT(tried.pieces(yellow), ElementsAre(-1, -1, -1, -1));
  EXPECT_THAT(game.pieces(yellow), ElementsAre(-1, -1, -1, 4));
  for (const int level : {2, 3, 4}) EXPECT_EQ(computer_move(game, level).text(), "27+3");
  const auto chances = winning_chances(tried);
  EXPECT_GT(chances[0], 0.55);
  EXPECT_NEAR(chances[0] + chances[2], 1, 1e-6);
  tried = game;
  EXPECT_EQ(tried.awaiting(), ludo::Awaiting::move);
}

TEST(LibraryLudo, TellsWhoIsKeptOutAndWhosePiecesMove) {
  using enum ludo::Colour;
  ludo::Rules rules = ludo::Rules::preset("indian-capture");
  rules.teams = true;
  const ludo::Pieces out{-2, -1, -1, 9};
  const ludo::Game game(rules, {{red, {56, 56, 56, 56}}, {green, out}, {yellow, out}, {blue, out}},
                        red, {red});
  EXPECT_EQ(game.turn(), red);
  EXPECT_EQ(game.moving(), yellow);
  EXPECT_THAT(game.captured(), ElementsAre(red));
  EXPECT_THAT(game.kept_out(), ElementsAre(green, blue));
}

TEST(LibraryLudo, GivesAChanceForEachArm) {
  const ludo::Game game({.arms = 5});
  EXPECT_THAT(chances_by_colour(game),
              ::testing::AllOf(::testing::SizeIs(5), ::testing::Each(DoubleNear(0.2, 0.04))));
  EXPECT_THAT([&] { return winning_chances(game); },
              Refuses(Code::bad_request, "chances_by_colour"));
  EXPECT_THAT([] { return ludo::Game({}, 5); }, Refuses(Code::bad_position, "2 to 4"));
  EXPECT_THAT([] { return ludo::Game({.arms = 7}); }, Refuses(Code::bad_rules, "arms"));
}

TEST(LibraryLudo, RefusesWithTheCause) {
  using enum ludo::Colour;
  using ludo::Game;
  EXPECT_THAT([] { return ludo::Rules::preset("french"); }, Refuses(Code::bad_rules, "danish"));
  EXPECT_THAT([] { return Game({.dice = 3}); }, Refuses(Code::bad_rules, "dice must be"));
  EXPECT_THAT([] { return Game({.entry_tries = 2}); }, Refuses(Code::bad_rules, "1 or 3"));
  EXPECT_THAT([] { return Game({.teams = true}, 2); }, Refuses(Code::bad_position, "every colour"));
  EXPECT_THAT([] { return Game({}, {{red, {57, 0, 0, 0}}, {blue, {}}}, red); },
              Refuses(Code::bad_position, "not 57"));
  Game game;
  EXPECT_THAT([&] { return computer_move(game, 1); }, Refuses(Code::illegal_action, "A roll is"));
  EXPECT_THAT([&] { game.roll(7); }, Refuses(Code::illegal_action, "1 to 6"));
  EXPECT_THAT([&] { game.roll(6, 6); }, Refuses(Code::illegal_action, "one die"));
  game.roll(6);
  EXPECT_THAT([&] { game.roll(6); }, Refuses(Code::illegal_action, "A move is"));
  EXPECT_THAT([&] { game.play({.from = 3, .roll = 6}); },
              Refuses(Code::illegal_action, "no piece"));
  EXPECT_THAT([&] { game.play({.from = -1, .roll = 65'542}); },
              Refuses(Code::illegal_action, "1 to 12"));
  EXPECT_THAT([] { return ludo::Move::read("out"); }, Refuses(Code::illegal_action, "base+6"));
  EXPECT_THAT(game.legal_moves(), ElementsAre(ludo::Move{.from = -1, .roll = 6}));
}

TEST(LibrarySnakes, PlaysABoardOfYourOwnToTheEnd) {
  snakes::Game game({.board = {.size = 25, .jumps = {{2, 22}, {24, 3}}},
                     .finish = snakes::Rules::Finish::bounce});
  const snakes::Move climb = game.roll(2);
  EXPECT_EQ(std::tuple(climb.from, climb.landed, climb.to), std::tuple(0, 2, 22));
  game.roll(1);
  snakes::Game bounced = game;
  EXPECT_EQ(bounced.roll(4).to, 3);
  EXPECT_EQ(bounced.turn(), 1);
  game.roll(3);
  EXPECT_THAT(game.squares(), ElementsAre(25, 1));
  EXPECT_EQ(game.winner(), 0);
  EXPECT_THAT(winning_chances(game), ElementsAre(1, 0));
  EXPECT_THAT([&] { game.roll(1); }, Refuses(Code::game_over, "over"));
}

TEST(LibrarySnakes, GivesTheCommandsOdds) {
  const json odds =
      json::parse(testing::run_parlour({"snakes", "odds", "--players", "2", "--json"}).out);
  const double first = odds.at("win_chance").at(0);
  EXPECT_THAT(winning_chances(snakes::Game()),
              ElementsAre(DoubleNear(first, 1e-12), DoubleNear(1 - first, 1e-12)));
}

TEST(LibrarySnakes, RefusesWithTheCause) {
  using snakes::Game;
  EXPECT_THAT([] { return Game({.board = {.size = 30}}); }, Refuses(Code::bad_rules, "not 30"));
  EXPECT_THAT([] { return Game({}, 9); }, Refuses(Code::bad_position, "2 to 8"));
  EXPECT_THAT([] { Game({.board = snakes::Board::little()}).roll(0); },
              Refuses(Code::illegal_action, "1 to 6"));
  snakes::Board walled{.size = 25};
  for (int head = 10; head < 16; ++head) walled.jumps.push_back({head, 1});
  EXPECT_THAT([&] { return Game({.board = walled}); },
              Refuses(Code::bad_rules, "no way to finish"));
}

}  // namespace
}  // namespace parlour
