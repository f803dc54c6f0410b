#include "table/room_code.hpp"
#include "table/sitting.hpp"

namespace parlour::testing {
namespace {

TEST(Opening, RefusesWhatMakesNoSense) {
  const std::pair<const char*, const char*> requests[] = {
      {R"({"game": "chess"})", "input.missing"},
      {R"({"game": "chess", "seats": [H]})", "table.seat_count"},
      {R"({"game": "ludo", "seats": [H, H, H, H, H]})", "ludo.seats.too_many"},
      {R"({"game": "ludo", "seats": [H, H, H, H, H, H, H]})", "table.seat_range"},
      {R"({"game": "chess", "seats": [H, {"kind": "dog"}]})", "input.unknown_value"},
      {R"({"game": "chess", "seats": [H, {"kind": "computer", "level": 99}]})",
       "input.not_in_range"},
      {R"({"game": "chess", "seats": [H, {"kind": "human", "name": "a\u001b[2J"}]})",
       "table.odd_name"},
      {R"({"game": "ludo", "seats": [H, {"kind": "human", "side": "red"}]})", "table.some_sides"},
      {R"({"game": "ludo", "seats": [H, H], "clock": {"initial_ms": 1000}})", "action.no_clocks"},
      {R"({"game": "chess", "seats": [H, H], "clock": [{"initial_ms": 1000}]})",
       "table.clock_count"},
      {R"({"game": "chess", "seats": [H, H], "real_dice": true})", "table.no_dice_options"},
      {R"({"game": "ludo", "seats": [H, H], "starter": 2})", "table.bad_starter"}};
  for (const auto& [pattern, key] : requests) {
    std::string request;
    for (const char letter : std::string_view(pattern)) {
      request += letter == 'H' ? R"({"kind": "human"})" : std::string(1, letter);
    }
    const auto opening = read_opening(all_games(), Json::parse(request), 0);
    ASSERT_FALSE(opening) << request;
    EXPECT_EQ(opening.error().reason.key, key);
    EXPECT_FALSE(say(opening.error().reason).empty());
  }
}

TEST(Opening, CountsANameInCharacters) {
  EXPECT_EQ(read_name("  Zoë ", 3).value(), "Zoë");
  EXPECT_EQ(read_name("Zoës", 3).error().fault, Fault::too_large);
}

TEST(Seats, PlayStartsOnceTheyAreFilled) {
  Sitting game(R"({"game": "snakes", "seats": "hoo"})");
  EXPECT_EQ(game.ask(0, "roll"), "table.seats_open");
  EXPECT_EQ(game.table.seat_guest({"B", 0}, "guest", game.now).error().reason.key,
            "table.seat_gone");
  EXPECT_EQ(game.table.seat_guest({"B"}, "guest", game.now).value(), 1);
  EXPECT_EQ(game.table.seat_guest({"B"}, "guest", game.now).value(), 1);
  EXPECT_TRUE(game.shows(R"({"phase": "seating", "seat": null, "awaiting": "nothing"})"));
  EXPECT_EQ(game.ask(host, {{"action", "hand_over"}, {"target", 2}}), "ok");
  EXPECT_TRUE(game.shows(R"({"phase": "starter", "seat": 0, "awaiting": "roll"})"));
  EXPECT_EQ(game.table.seat_guest({"C"}, "late", game.now).error().reason.key, "table.full");
}

TEST(Seats, OnlyTheSeatThatIsAwaitedPlaysAndNobodyRulesByTyping) {
  Sitting game(R"({"game": "chess", "seats": "hh"})");
  EXPECT_EQ(game.ask(1, "e4"), "table.not_your_turn");
  EXPECT_EQ(game.ask(host, "e4"), "table.needs_seat");
  for (const char* ruling : {"resign black", "timeout black", "agreement", "roll"}) {
    EXPECT_NE(game.ask(0, ruling), "ok") << ruling;
  }
}

TEST(Seats, TheComputerStandsInUntilThePlayerTakesTheSeatBack) {
  Sitting game(R"({"game": "chess", "seats": "hh", "pace_ms": 700})");
  EXPECT_EQ(next_computer_turn(game.table.state()), std::nullopt);
  EXPECT_EQ(game.ask(host, {{"action", "hand_over"}, {"target", 0}, {"level", 1}}), "ok");
  EXPECT_EQ(next_computer_turn(game.table.state())->due, game.now + 700ms);
  EXPECT_EQ(game.view()["seats"][0]["stand_in"], 1);
  EXPECT_EQ(game.ask(0, "e4"), "table.reclaim_first");
  EXPECT_EQ(game.ask(0, "reclaim"), "ok");
  EXPECT_EQ(next_computer_turn(game.table.state()), std::nullopt);
  EXPECT_EQ(game.ask(0, "e4"), "ok");
}

TEST(Seats, WithTheHostGoneAnyPlayerCanUnstickATableAfterTwoMinutes) {
  Sitting game(R"({"game": "snakes", "seats": "hho", "starter": 0})");
  for (const int awaited : {2, 0}) {
    const Json hand_over = {{"action", "hand_over"}, {"target", awaited}};
    game.wait(119s);
    EXPECT_EQ(game.ask(1, hand_over), "table.be_patient");
    game.wait(1s);
    EXPECT_EQ(game.ask(0, {{"action", "hand_over"}, {"target", 1}}), "table.be_patient");
    EXPECT_EQ(game.ask(1, hand_over), "ok");
  }
}

TEST(Seats, TheTurnTimerPlaysForSomeoneWhoIsAwayButNotDuringAnOutage) {
  Sitting game(R"({"game": "snakes", "seats": "hh", "starter": 1, "turn_ms": 30000})");
  const ComputerTurn turn = next_computer_turn(game.table.state()).value();
  EXPECT_EQ(turn.actor.seat, 1);
  EXPECT_EQ(turn.due, game.now + 30s);
  game.table.excuse({game.now + 10s, game.now + 70s});
  EXPECT_EQ(next_deadline(game.table.state()), game.now + 90s);
  EXPECT_EQ(game.ask(turn.actor, "roll"), "ok");
  EXPECT_EQ(game.record()["events"].back()["by"], "timer");
}

TEST(Seats, AReplacedTokenIsVoid) {
  Sitting game(R"({"game": "chess", "seats": "hc"})");
  EXPECT_FALSE(game.table.replace_token(1, "new", game.now));
  EXPECT_TRUE(game.table.replace_token(0, "new", game.now));
  EXPECT_EQ(game.table.secrets().holder_of("token 0"), std::nullopt);
  EXPECT_EQ(game.table.secrets().holder_of(""), std::nullopt);
  EXPECT_EQ(game.table.secrets().holder_of("new")->seat, 0);
}

TEST(RoomCodes, ForgiveCaseSpacesAndLookAlikes) {
  EXPECT_EQ(read_room_code("o1l-sbz"), "011582");
  EXPECT_EQ(read_room_code(" cdf hjk"), "CDFHJK");
  EXPECT_EQ(read_room_code("CDFHJ"), std::nullopt);
  EXPECT_EQ(read_room_code("CDFHJ'"), std::nullopt);
  for (int root = 0; root < 200; ++root) {
    const std::string code = room_code_from(std::to_string(root));
    EXPECT_EQ(read_room_code(code), code);
  }
}

TEST(Seats, AnyLevelWillDoInAGameThatHasOnlyOne) {
  Sitting game(
      R"({"game": "snakes", "seats": [{"kind": "human"}, {"kind": "computer", "level": 2}]})");
  EXPECT_EQ(game.ask(0, {{"action", "hand_over"}, {"level", 3}}), "ok");
  EXPECT_EQ(game.view()["seats"][0]["stand_in"], 1);
  EXPECT_EQ(game.view()["seats"][1]["level"], 1);
}

TEST(Seats, InTheLobbyAGuestLeavesOrTheHostFreesTheSeat) {
  Sitting game(R"({"game": "snakes", "seats": "hoo"})");
  const Json free_it = {{"action", "free_seat"}, {"target", 1}};
  EXPECT_EQ(game.ask(host, free_it), "table.seat_is_open");
  for (const Actor& actor : {Actor{.seat = 1}, host}) {
    ASSERT_EQ(game.table.seat_guest({"B", 1, std::string(64, 'a')}, "guest", game.now).value(), 1);
    EXPECT_EQ(game.ask(0, free_it), "table.host_only");
    EXPECT_EQ(game.ask(actor, actor.host ? free_it : Json("free_seat")), "ok");
    EXPECT_TRUE(game.shows(R"({"phase": "seating"})"));
    EXPECT_TRUE(contains(game.view()["seats"][1], R"({"kind": "open", "name": ""})"_json));
    EXPECT_EQ(game.table.secrets().holder_of("guest"), std::nullopt);
    EXPECT_TRUE(game.table.state().dice.next_hashes.empty());
  }
  ASSERT_TRUE(game.table.seat_guest({"C"}, "c", game.now) &&
              game.table.seat_guest({"D"}, "d", game.now));
  EXPECT_EQ(game.ask(host, free_it), "table.seats_settled");
}

TEST(TurnTimer, IsNotRestartedByATouchOrByAThirdPlayersRetiring) {
  Sitting chess(
      R"({"game": "chess", "seats": "hh", "turn_ms": 30000, "rules": {"touch_move": true}})");
  Sitting snakes(R"({"game": "snakes", "seats": "hhh", "turn_ms": 30000, "starter": 0})");
  chess.wait(20s);
  snakes.wait(20s);
  chess.play({"touch e2"});
  ASSERT_EQ(snakes.ask(2, "resign"), "ok");
  EXPECT_EQ(next_deadline(chess.table.state()), chess.now + 10s);
  EXPECT_EQ(next_deadline(snakes.table.state()), snakes.now + 10s);
}

TEST(TurnTimer, AndTheComputerWaitWhileAChildCounts) {
  for (const auto& [seats, wait] : {std::pair("hh", 30s), std::pair("hc", 0s)}) {
    Sitting game(
        Json{{"game", "snakes"}, {"seats", seats}, {"turn_ms", 30000}, {"starter", 0}}.dump());
    EXPECT_EQ(game.ask(0, {{"action", "roll"}, {"counting", true}}), "ok");
    EXPECT_TRUE(game.shows(R"({"counting": 0, "seat": 1})"));
    EXPECT_EQ(next_deadline(game.table.state()), game.now + patience + wait);
    game.wait(50s);
    EXPECT_EQ(game.ask(1, "counted"), "table.not_counting");
    EXPECT_EQ(game.ask(0, "counted"), "ok");
    EXPECT_TRUE(game.shows(R"({"counting": null})"));
    EXPECT_EQ(next_deadline(game.table.state()), game.now + wait);
  }
}

}  // namespace
}  // namespace parlour::testing
