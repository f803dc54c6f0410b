#include "table/etiquette.hpp"
#include "table/sitting.hpp"

namespace parlour::testing {
namespace {

constexpr auto two_people = R"({"game": "chess", "seats": "hh"})";

TEST(Offers, ADrawNeedsBoth) {
  Sitting game(two_people);
  game.ask(0, "offer_draw");
  EXPECT_EQ(game.ask(0, "offer_draw"), "table.already_offered");
  game.play({"e4"});
  EXPECT_TRUE(game.shows(R"({"offer": {"what": "draw", "waiting": [1]}, "result": null})"));
  EXPECT_EQ(game.ask(1, "accept"), "ok");
  EXPECT_TRUE(game.shows(R"({"result": {"reason": "agreement"}, "draws": 1, "seat": null})"));
}

TEST(Offers, AnOfferLapsesWhenTheOtherPlaysAndCanBeWithdrawn) {
  Sitting game(two_people);
  game.ask(1, "offer_draw");
  game.play({"e4"});
  EXPECT_EQ(game.ask(0, "accept"), "table.no_offer");
  game.ask(0, "offer_draw");
  EXPECT_EQ(game.ask(0, "decline"), "ok");
  EXPECT_TRUE(game.shows(R"({"offer": null, "result": null})"));
}

TEST(Offers, TheComputerAnswersADrawAtOnceByItsPosition) {
  Sitting losing(R"({"game": "chess", "seats": "hc", "start": "4k3/8/8/8/8/8/Q7/4K3 w - - 0 60"})");
  losing.ask(0, "offer_draw");
  EXPECT_TRUE(losing.shows(R"({"result": {"reason": "agreement"}})"));
  Sitting winning(
      R"({"game": "chess", "seats": "hc", "start": "4k3/q7/8/8/8/8/8/4K3 w - - 0 60"})");
  winning.ask(0, "offer_draw");
  EXPECT_TRUE(winning.shows(R"({"result": null, "offer": null})"));
}

TEST(Offers, AnOfferDoesNotSpoilAMoveThatCrossedItButAMoveDoes) {
  Sitting game(two_people);
  const int seen = game.view()["version"];
  game.ask(1, "offer_draw");
  game.ask(1, "good_luck");
  EXPECT_EQ(game.ask(0, {{"action", "e4"}, {"version", seen + 9}}), "table.stale");
  EXPECT_EQ(game.ask(0, {{"action", "e4"}, {"version", seen}}), "ok");
  EXPECT_EQ(game.ask(1, {{"action", "e5"}, {"version", seen}}), "table.stale");
}

TEST(Offers, AYesMeantForOneIsNotTakenForTheNext) {
  Sitting game(two_people);
  game.play({"e4"});
  game.ask(0, "offer_takeback");
  const int seen = game.view()["version"];
  game.ask(0, "offer_draw");
  EXPECT_EQ(game.ask(1, {{"action", "accept"}, {"version", seen}}), "table.stale");
  EXPECT_EQ(game.ask(1, {{"action", "accept"}, {"version", seen + 1}}), "ok");
}

TEST(Takebacks, RestoreCastlingAndEnPassantAndRaiseTheVersion) {
  Sitting game(
      R"({"game": "chess", "seats": "hh", "start": "4k3/3p4/8/4P3/8/8/8/4K2R b K - 0 1"})");
  game.play({"d5"});
  const Json before = game.view();
  game.play({"Kd1", "Ke7"});
  const int version = game.view()["version"];
  game.ask(0, "offer_takeback");
  game.ask(1, "accept");
  EXPECT_TRUE(game.shows(R"({"fen": "4k3/8/8/3pP3/8/8/8/4K2R w K d6 0 2", "played": ["d5"]})"));
  EXPECT_EQ(game.view()["legal"], before["legal"]);
  EXPECT_GT(game.view()["version"], version);
}

TEST(Takebacks, RestoreTheRepetitionCount) {
  Sitting game(two_people);
  game.play({"Nf3", "Nf6", "Ng1", "Ng8"});
  game.ask(1, "offer_takeback");
  game.ask(0, "accept");
  game.play({"Ng8", "Nf3", "Nf6", "Ng1"});
  EXPECT_TRUE(game.shows(R"({"result": null})"));
  game.play({"Ng8"});
  EXPECT_TRUE(game.shows(R"({"result": {"reason": "repetition"}})"));
}

TEST(Takebacks, FreeAPieceThatWasTouched) {
  Sitting game(R"({"game": "chess", "seats": "hh", "rules": {"touch_move": true}})");
  game.play({"touch e2", "e4"});
  game.ask(0, "offer_takeback");
  game.ask(1, "accept");
  EXPECT_EQ(game.ask(0, "d4"), "ok");
}

TEST(Takebacks, InLudoKeepTheDieAndNeverCrossARoll) {
  Sitting game(R"({"game": "ludo", "seats": "hhc", "real_dice": true, "start": {"turn": "red",
      "pieces": {"red": [-1, -1, 1, 9], "green": [-1, -1, -1, -1], "blue": [-1, -1, -1, -1]}}})");
  game.play({"roll 2", "1+2"});
  game.ask(0, "offer_takeback");
  EXPECT_TRUE(game.shows(R"({"offer": {"waiting": [1]}})"));
  game.ask(1, "accept");
  EXPECT_TRUE(game.shows(R"({"played": ["roll 2"], "legal": ["1+2", "9+2"], "seat": 0})"));
  game.play({"9+2", "roll 1"});
  EXPECT_EQ(game.ask(0, "offer_takeback"), "table.rolled_since");
}

TEST(Takebacks, NeverBringBackSomeoneWhoHasRetired) {
  Sitting game(R"({"game": "ludo", "seats": "hhh", "real_dice": true, "start": {"turn": "red",
      "pieces": {"red": [-1, -1, 1, 9], "green": [-1, -1, -1, -1], "blue": [-1, -1, -1, -1]}}})");
  game.play({"roll 2", "1+2"});
  ASSERT_EQ(game.ask(2, "resign"), "ok");
  EXPECT_EQ(game.ask(0, "offer_takeback"), "table.rolled_since");
}

TEST(Takebacks, TheComputerLeavesTimeToAskForOneAndToAnswer) {
  Sitting game(R"({"game": "ludo", "seats": "hch", "real_dice": true, "pace_ms": 1000,
                   "start": {"turn": "red", "pieces": {"red": [-1, -1, 1, 9],
                             "green": [-1, -1, -1, -1], "blue": [-1, -1, -1, -1]}}})");
  game.play({"roll 2", "1+2"});
  EXPECT_EQ(next_deadline(game.table.state()), game.now + 3s);
  game.ask(0, "offer_takeback");
  EXPECT_EQ(next_deadline(game.table.state()), game.now + 20s);
}

TEST(Rematch, SwapsColoursAndKeepsTokensScoreCodeAndEachPlayersClock) {
  Sitting game(R"({"game": "chess", "clock": [{"initial_ms": 1000}, {"initial_ms": 2000}],
                   "seats": [{"kind": "human", "name": "A"}, {"kind": "human", "name": "B"}]})");
  EXPECT_EQ(game.ask(0, "offer_rematch"), "table.rematch_later");
  game.ask(1, "resign");
  game.ask(0, "offer_rematch");
  EXPECT_TRUE(game.shows(R"({"next": null})"));
  game.ask(1, "offer_rematch");
  const Table next = game.table.rematch();
  const Json view = whole_view(next.state());
  EXPECT_EQ(view["id"], game.view()["next"]);
  EXPECT_EQ(view["previous"], game.view()["id"]);
  EXPECT_EQ(view["code"], game.view()["code"]);
  EXPECT_TRUE(contains(view["seats"][0], R"({"name": "B", "side": "white", "wins": 0})"_json));
  EXPECT_TRUE(contains(view["seats"][1], R"({"name": "A", "side": "black", "wins": 1})"_json));
  EXPECT_EQ(view["clock"]["left_ms"], R"([2000, 1000])"_json);
  EXPECT_EQ(next.secrets().holder_of("token 0")->seat, 1);
  EXPECT_NE(next.secrets().root, game.table.secrets().root);
  EXPECT_EQ(game.ask(0, "offer_rematch"), "table.rematch_begun");
}

TEST(Rematch, MayChangeTheComputersLevel) {
  Sitting game(
      R"({"game": "chess", "seats": [{"kind": "human"}, {"kind": "computer", "level": 5}]})");
  game.ask(0, "resign");
  EXPECT_EQ(game.ask(0, {{"action", "offer_rematch"}, {"level", 13}}), "input.not_in_range");
  EXPECT_EQ(game.ask(0, {{"action", "offer_rematch"}, {"level", 4}}), "ok");
  EXPECT_EQ(game.view()["seats"][1]["level"], 5);
  const Table reopened(all_games(), game.table.state().log, game.table.secrets());
  const Json seats = whole_view(reopened.rematch().state())["seats"];
  EXPECT_EQ(seats[0]["level"], 4);
  EXPECT_TRUE(contains(seats[1], R"({"level": null, "stand_in": null})"_json));
}

TEST(Rematch, AsksThoseWhoRetiredToo) {
  Sitting game(R"({"game": "snakes", "seats": "hhhc", "starter": 0})");
  game.ask(1, "resign");
  EXPECT_EQ(game.ask(1, "resign"), "table.retired");
  EXPECT_EQ(game.ask(0, "end"), "table.host_only");
  game.ask(host, "end");
  game.ask(0, "offer_rematch");
  EXPECT_TRUE(
      game.shows(R"({"offer": {"waiting": [1, 2]}, "result": {"reason": "ended"}, "draws": 0})"));
}

TEST(Handshake, IsGivenOnceAndTheComputerReturnsIt) {
  Sitting game(R"({"game": "chess", "seats": "hc"})");
  EXPECT_EQ(game.ask(0, "good_game"), "table.greet_later");
  EXPECT_EQ(game.ask(0, "good_luck"), "ok");
  EXPECT_EQ(game.ask(0, "good_luck"), "table.greeted");
  EXPECT_EQ(game.view()["seats"][1]["greeted"], R"(["good_luck"])"_json);
}

TEST(Offers, CannotGrowALogForEverNorStopTheGame) {
  Sitting game(two_people);
  int offers = 0;
  for (; offers < 3000 && game.ask(1, "offer_draw") == "ok"; ++offers) game.ask(1, "decline");
  EXPECT_EQ(offers, most_asides);
  EXPECT_EQ(game.ask(1, {{"action", "set_pace"}, {"pace_ms", 5}}), "table.too_many_asides");
  EXPECT_EQ(game.ask(0, "offer_draw"), "ok") << "Each seat has its own share, and so has the host.";
  int tokens = 0;
  while (tokens < 3000 && game.table.replace_token(0, "new", game.now)) ++tokens;
  EXPECT_EQ(tokens, most_asides);
  EXPECT_EQ(game.table.replace_token(0, "new", game.now).error().fault, Fault::too_many);
  EXPECT_EQ(game.ask(0, "e4"), "ok");
}

TEST(Offers, ADrawOfferComesBackWhenALaterOneIsSettled) {
  for (const char* other : {"offer_pause", "offer_takeback", "offer_coach"}) {
    for (const char* answer : {"accept", "decline"}) {
      Sitting game(R"({"game": "chess", "seats": "hh", "clock": {"initial_ms": 60000}})");
      game.play({"e4"});
      game.ask(0, "offer_draw");
      ASSERT_EQ(game.ask(0, other), "ok");
      const Json tap = {{"action", answer}, {"version", game.view()["version"]}};
      EXPECT_EQ(game.ask(1, tap), "ok");
      EXPECT_TRUE(game.shows(R"({"offer": {"what": "draw", "seat": 0, "waiting": [1]}})"));
      EXPECT_EQ(game.ask(1, tap), "table.stale") << "A double tap does not answer the draw.";
      EXPECT_EQ(game.ask(1, "accept"), "ok");
      EXPECT_TRUE(game.shows(R"({"result": {"reason": "agreement"}, "offer": null})"));
    }
  }
}

TEST(Rematch, OfChess960IsShuffledAgainUnlessAStartWasGiven) {
  const auto starts = [](const std::string& more) {
    Sitting game(R"({"game": "chess", "seats": "hc", "rules": {"chess960": true})" + more + "}");
    std::set<Json> seen;
    for (int round = 0; round < 4; ++round) {
      seen.insert(game.view()["start"]);
      game.ask(round % 2, "resign");
      game.ask(round % 2, "offer_rematch");
      game.table = Table(all_games(), game.table.state().log, game.table.secrets()).rematch();
    }
    return seen.size();
  };
  EXPECT_EQ(starts(""), 4U);
  EXPECT_EQ(starts(R"(, "start": 17)"), 1U);
}

TEST(Claims, TheMoveThatBringsTheDrawIsListedAsPlayed) {
  Sitting game(R"({"game": "chess", "seats": "hh", "rules": {"draws": "claim"},
                   "start": "7k/8/6K1/8/8/8/8/1R6 w - - 99 120"})");
  game.play({"claim b1b2"});
  EXPECT_TRUE(game.shows(R"({"played": ["Rb2"], "played_uci": ["b1b2"], "phase": "over"})"));
  Sitting due(R"({"game": "chess", "seats": "hh", "rules": {"draws": "claim"},
                  "start": "7k/8/6K1/8/8/8/8/1R6 w - - 100 120"})");
  due.play({"claim b1b8"});
  EXPECT_TRUE(due.shows(R"({"played": [], "result": {"reason": "fifty_moves"}})"));
}

}  // namespace
}  // namespace parlour::testing
