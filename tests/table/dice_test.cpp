#include <gmock/gmock.h>

#include "base/platform_hashes.hpp"
#include "table/sitting.hpp"
#include "table/verify.hpp"

namespace parlour::testing {
namespace {

using ::testing::HasSubstr;

Json reveal(const std::string& seed) {
  return {{"action", "reveal_seed"}, {"seed", sha256(seed)}};
}

/// The first two of three people have committed to the seeds "a" and "b".
Sitting seeded(const std::string& game = "ludo") {
  const Json seats = {{{"kind", "human"}, {"seed_hash", hash_of_seed(sha256("a"))}},
                      {{"kind", "human"}, {"seed_hash", hash_of_seed(sha256("b"))}},
                      {{"kind", "human"}}};
  return Sitting(Json{{"game", game}, {"seats", seats}}.dump());
}

Verified verified(const Sitting& game) {
  return verify(all_games(), game.record()).value();
}

TEST(Starter, TheHighestRollStartsAndThoseTiedRollAgain) {
  Sitting game(R"({"game": "snakes", "seats": "hhh", "real_dice": true})");
  game.play({"roll 5", "roll 2", "roll 5", "roll 1"});
  EXPECT_TRUE(game.shows(R"({"phase": "starter", "seat": 2, "played": []})"));
  game.play({"roll 3"});
  EXPECT_TRUE(game.shows(R"({"phase": "playing", "seat": 2, "played": [], "start": {"turn": 2}})"));
  EXPECT_EQ(game.record()["starter_rolls"].size(), 5U);
}

TEST(Starter, AVersionOlderThanTheNewTablesIsStale) {
  Sitting game(R"({"game": "ludo", "seats": "hh"})");
  const int version = game.view()["version"];
  EXPECT_EQ(game.ask(0, {{"action", "roll"}, {"version", version - 1}}), "table.stale");
  EXPECT_EQ(game.ask(0, {{"action", "roll"}, {"version", version}}), "ok");
}

TEST(Starter, WithTwoDiceTheTotalCounts) {
  Sitting game(R"({"game": "ludo", "rules": {"dice": 2}, "seats": "hh", "real_dice": true})");
  game.play({"roll 6 1", "roll 4 4"});
  EXPECT_TRUE(game.shows(R"({"phase": "playing", "turn": "yellow"})"));
}

TEST(Starter, TiesCannotGoOnForEver) {
  Sitting game(R"({"game": "snakes", "seats": "hh", "real_dice": true})");
  int rolls = 0;
  while (rolls < 1001 && game.ask(rolls % 2, "roll 1") == "ok") ++rolls;
  EXPECT_EQ(rolls, 1000);
  EXPECT_TRUE(game.shows(R"({"result": {"reason": "too_long"}})"));
  EXPECT_EQ(verified(game).real_rolls, 1000);
}

TEST(Starter, MayBeNamedInstead) {
  EXPECT_TRUE(Sitting(R"({"game": "ludo", "seats": "hh", "starter": 1})")
                  .shows(R"({"phase": "playing", "turn": "yellow"})"));
}

TEST(RealDice, AreEnteredOnlyWhereTheTableUsesThem) {
  EXPECT_EQ(Sitting(R"({"game": "snakes", "seats": "hh"})").ask(0, "roll 6"), "table.server_rolls");
  Sitting game(R"({"game": "snakes", "seats": "hh", "real_dice": true})");
  EXPECT_EQ(game.ask(0, "roll"), "table.enter_roll");
  EXPECT_EQ(game.ask(0, "roll 7"), "action.bad_face");
}

TEST(RealDice, AMistypedRollIsCorrectedEvenIfItWonTheGame) {
  Sitting game(R"({"game": "snakes", "seats": "hh", "real_dice": true,
                   "start": {"squares": [97, 0], "turn": 0}})");
  const Json two = R"({"action": "correct_roll", "dice": [2]})"_json;
  game.play({"roll 3"});
  EXPECT_TRUE(game.shows(R"({"phase": "over"})"));
  EXPECT_EQ(game.ask(1, two), "table.nothing_to_correct");
  EXPECT_EQ(game.ask(0, R"({"action": "correct_roll", "dice": [9]})"_json), "action.bad_face");
  EXPECT_EQ(game.ask(0, two), "ok");
  EXPECT_TRUE(game.shows(R"({"result": null, "squares": [99, 0], "played": ["roll 2"]})"));
  EXPECT_EQ(game.record()["real_rolls"], R"([0])"_json);
  EXPECT_EQ(verified(game).real_rolls, 2);
  game.play({"roll 1"});
  EXPECT_EQ(game.ask(0, two), "table.nothing_to_correct");
}

TEST(RealDice, NoRollIsCorrectedDuringAPause) {
  Sitting game(R"({"game": "snakes", "seats": "hh", "real_dice": true, "starter": 0,
                   "turn_ms": 30000})");
  const Json two = R"({"action": "correct_roll", "dice": [2]})"_json;
  game.play({"roll 3"});
  game.ask(1, "offer_pause");
  ASSERT_EQ(game.ask(0, "accept"), "ok");
  EXPECT_EQ(game.ask(0, two), "table.paused");
  game.ask(0, "resume");
  EXPECT_EQ(game.ask(0, two), "ok");
}

TEST(RealDice, TheRollForWhoStartsIsCorrectedToo) {
  Sitting game(R"({"game": "ludo", "seats": "hh", "real_dice": true})");
  game.play({"roll 3", "roll 6"});
  EXPECT_EQ(game.ask(1, R"({"action": "correct_roll", "dice": [1]})"_json), "ok");
  EXPECT_TRUE(game.shows(R"({"phase": "playing", "turn": "red"})"));
  EXPECT_EQ(verified(game).real_rolls, 3);
}

TEST(Seeds, RollsWaitForThoseWhoCommittedAndForNobodyElse) {
  Sitting game = seeded();
  EXPECT_TRUE(game.shows(R"({"seeds_awaited": [0, 1]})"));
  EXPECT_EQ(game.ask(0, reveal("b")), "table.wrong_seed");
  EXPECT_EQ(game.ask(2, reveal("b")), "table.seed_not_awaited");
  EXPECT_EQ(game.ask(0, reveal("a")), "ok");
  EXPECT_TRUE(game.table.must_wait({ask::Roll{}}));
  EXPECT_EQ(game.ask(0, "roll"), "table.seeds_on_their_way");
  EXPECT_EQ(game.ask(1, reveal("b")), "ok");
  EXPECT_EQ(game.ask(0, "roll"), "ok");
  EXPECT_EQ(verified(game).proven_rolls, 1);
}

TEST(Seeds, NobodyCanPickTheirsAfterSeeingAnothers) {
  Sitting game = seeded();
  game.ask(0, reveal("a"));
  game.ask(1, {{"action", "commit_seed"}, {"seed_hash", hash_of_seed(sha256("c"))}});
  EXPECT_EQ(game.ask(1, reveal("c")), "table.wrong_seed");
}

TEST(Seeds, OneThatNeverComesIsGivenUp) {
  Sitting game = seeded();
  EXPECT_EQ(next_deadline(game.table.state()), game.now + patience + 3s);
  game.wait(1min);
  EXPECT_TRUE(game.shows(R"({"seeds_awaited": [0, 1]})")) << "Nobody has wanted to roll yet.";
  EXPECT_TRUE(game.table.must_wait({ask::Roll{}}));
  EXPECT_EQ(next_deadline(game.table.state()), game.now + 3s);
  game.wait(3s);
  EXPECT_EQ(game.ask(0, reveal("a")), "table.seed_not_awaited");
  EXPECT_EQ(game.ask(0, "roll"), "ok");
  EXPECT_EQ(verified(game).server_rolls, 1);
}

TEST(Seeds, ChangeTheRollsButARestartDoesNot) {
  Sitting with = seeded("snakes");
  Sitting without = seeded("snakes");
  with.ask(0, reveal("a"));
  with.wait(1h);
  without.wait(1h);
  Sitting restarted = seeded("snakes");
  restarted.now = with.now;
  restarted.table = Table(all_games(), with.table.state().log, with.table.secrets());
  for (Sitting* game : {&with, &without, &restarted}) game->play_on(20);
  EXPECT_EQ(with.record(), restarted.record());
  EXPECT_NE(with.view()["played"], without.view()["played"]);
}

TEST(Seeds, TheNextChainTakesNewOnes) {
  Sitting game(R"({"game": "ludo", "seats": "hhhh"})");
  game.ask(2, {{"action", "commit_seed"}, {"seed_hash", hash_of_seed(sha256("c"))}});
  while (game.table.state().dice.chain == 1) game.play_on(1);
  EXPECT_TRUE(game.shows(R"({"seeds_awaited": [2]})"));
  game.ask(2, reveal("c"));
  game.play_on(10);
  EXPECT_EQ(verified(game).server_rolls, chain_length);
  EXPECT_GT(verified(game).proven_rolls, 0);
}

TEST(Seeds, ARevealMayCommitToTheNextChainsSeed) {
  Sitting game = seeded();
  Json both = reveal("a");
  both["seed_hash"] = hash_of_seed(sha256("next"));
  EXPECT_EQ(game.ask(0, both), "ok");
  EXPECT_EQ(game.table.state().dice.next_hashes, (Seeds{{0, hash_of_seed(sha256("next"))}}));
}

TEST(Records, HoldNoSecretAndNoUnspentLink) {
  Sitting game(R"({"game": "snakes", "seats": "hh"})", "the root");
  game.play_on(5);
  const std::string shown = game.record().dump() + game.view().dump();
  game.play_on(1);
  const std::string next_link = game.table.state().dice.latest_link;
  for (const std::string& secret :
       {next_link, std::string("the root"), hash_of_token("host"), hash_of_token("token 0")}) {
    EXPECT_EQ(shown.find(secret), std::string::npos) << secret;
  }
}

TEST(RealDice, ACorrectionToTheSameRollUndoesNothing) {
  Sitting game(R"({"game": "ludo", "seats": "hh", "real_dice": true, "rules": {"dice": 2},
      "start": {"turn": "red", "pieces": {"red": [-1, -1, 1, 9], "yellow": [-1, -1, -1, -1]}}})");
  game.play({"roll 2 3", "1+2"});
  EXPECT_EQ(game.ask(0, R"({"action": "correct_roll", "dice": [3, 2]})"_json), "table.same_roll");
  EXPECT_EQ(game.ask(0, R"({"action": "correct_roll", "dice": [3, 3]})"_json), "ok");
}

Sitting restored_from(const Sitting& game, const std::string& secret) {
  Sitting copy = seeded();
  copy.now = game.now + 24h;
  Table table(all_games(), game.table.state().log, game.table.secrets());
  table.restore(secret, copy.now);
  copy.table = Table(all_games(), table.state().log, Json(table.secrets()).get<TableSecrets>());
  return copy;
}

TEST(Restore, TheRollsAndTheRematchToComeAreNotThoseThatWereSeen) {
  Sitting game(R"({"game": "snakes", "seats": "hc"})");
  game.play({"roll"});
  Sitting again = restored_from(game, "fresh");
  EXPECT_EQ(again.table.state().latest, game.table.state().latest) << "Lists keep their order.";
  for (Sitting* one : {&game, &again}) {
    for (int roll = 0; roll < 20; ++roll) {
      one->ask({.seat = one->table.state().turn().seat, .by = By::computer}, "roll");
    }
    one->ask(host, "end");
    ASSERT_EQ(one->ask(0, "offer_rematch"), "ok");
  }
  EXPECT_NE(again.view()["played"], game.view()["played"]);
  EXPECT_NE(again.view()["next"], game.view()["next"]);
  EXPECT_EQ(again.view()["next"], again.table.rematch().state().id);
  EXPECT_EQ(again.view()["id"], game.view()["id"]);
  EXPECT_EQ(again.table.secrets().holder_of("token 0")->seat, 0);
  EXPECT_EQ(again.table.secrets().reader_token(), game.table.secrets().reader_token());
  EXPECT_EQ(verified(again).restores, std::vector{5});
  EXPECT_EQ(verified(again).server_rolls, 21);
}

TEST(Restore, TheNewChainWaitsForFreshSeedsAndTakesNoOldOne) {
  Sitting game = seeded();
  game.ask(1, {{"action", "commit_seed"}, {"seed_hash", hash_of_seed(sha256("seen since"))}});
  Sitting again = restored_from(game, "fresh");
  again.wait(1h);
  EXPECT_EQ(again.table.state().dice.chain, 1);
  again.ask(0, {{"action", "commit_seed"}, {"seed_hash", hash_of_seed(sha256("new"))}});
  EXPECT_TRUE(again.table.must_wait({ask::Roll{}}));
  again.wait(3s);
  EXPECT_TRUE(again.shows(R"({"seeds_awaited": [0]})"));
  EXPECT_EQ(again.ask(0, reveal("new")), "ok");
  EXPECT_EQ(again.ask(0, "roll"), "ok");
  EXPECT_EQ(verified(again).proven_rolls, 1);
}

TEST(Restore, TheTimeSinceTheBackupIsChargedToNoClock) {
  Sitting game(R"({"game": "chess", "seats": "hh", "clock": {"initial_ms": 5000}})");
  game.play({"e4"});
  EXPECT_EQ(restored_from(game, "fresh").left(), game.left());
}

class Forgery : public ::testing::Test {
 protected:
  Forgery() {
    Sitting game = seeded();
    game.ask(0, reveal("a"));
    game.ask(1, reveal("b"));
    game.play_on(60);
    game.ask(host, "end");
    record = game.record();
  }

  Json& last(const Json& like) {
    Json& events = record["events"];
    return *std::find_if(events.rbegin(), events.rend(),
                         [&](const Json& event) { return contains(event, like); });
  }

  /// As a forger would, so that the hashes alone do not give the change away.
  void reseal() {
    std::string hash;
    for (Json& event : record["events"]) event["hash"] = hash = hash_of_event(hash, event);
  }

  [[nodiscard]] std::string verdict() const {
    const auto checked = verify(all_games(), record);
    return checked ? "sound" : say(checked.error().reason);
  }

  static std::string at(const Json& event) { return "at event " + event["number"].dump() + ". "; }

  Json record;
};

TEST_F(Forgery, TheRecordItselfIsSound) {
  EXPECT_EQ(verdict(), "sound");
}

TEST_F(Forgery, WholeNumbersSavedWithAPointAreNone) {
  Json& roll = last({{"kind", "roll"}});
  for (Json* number : {&roll["at"], &roll["dice"][0]}) *number = number->get<double>();
  EXPECT_EQ(verdict(), "sound");
}

TEST_F(Forgery, OnlyAHigherFormatVersionAsksForANewerParlour) {
  record["format_version"] = log_format_version + 1;
  EXPECT_THAT(verdict(), HasSubstr("newer Parlour"));
  record["format_version"] = "1";
  EXPECT_THAT(verdict(), HasSubstr("should be a whole number"));
}

TEST_F(Forgery, ARoll) {
  Json& roll = last({{"kind", "roll"}});
  roll["dice"][0] = roll["dice"][0].get<int>() % 6 + 1;
  reseal();
  EXPECT_THAT(verdict(), HasSubstr(at(roll) + "It rolls"));
}

TEST_F(Forgery, ARollPassedOffAsRealDice) {
  Json& roll = last({{"kind", "roll"}});
  roll.erase("proof");
  reseal();
  EXPECT_THAT(verdict(), HasSubstr(at(roll) + "The roll has no proof"));
}

TEST_F(Forgery, AMove) {
  Json& move = last({{"kind", "move"}});
  move["action"] = "55+1";
  reseal();
  EXPECT_THAT(verdict(), HasSubstr(at(move)));
}

TEST_F(Forgery, WhereAMoveLeads) {
  Json& move = last({{"kind", "move"}});
  move["position"]["pieces"]["red"][3] = 56;
  reseal();
  EXPECT_THAT(verdict(), HasSubstr(at(move) + "“"));
}

TEST_F(Forgery, TheCommitment) {
  Json& chain = last({{"type", "chain_committed"}});
  chain["commitment"] = sha256("another");
  EXPECT_THAT(verdict(), HasSubstr(at(chain) + "It does not match its hash"));
  reseal();
  EXPECT_THAT(verdict(), HasSubstr("does not follow from the server's commitment"));
}

TEST_F(Forgery, ASeed) {
  Json& seed = last({{"type", "seed_revealed"}});
  seed["seed"] = sha256("another");
  reseal();
  EXPECT_THAT(verdict(), HasSubstr(at(seed) + "The seed is not"));
}

TEST_F(Forgery, AFreshChainOrATakebackToEscapeARoll) {
  Json& end = record["events"].back();
  end.update(
      {{"type", "chain_committed"}, {"chain", 2}, {"length", 256}, {"commitment", sha256("")}});
  reseal();
  EXPECT_THAT(verdict(), HasSubstr("before the last one ran out"));
  end.update({{"type", "taken_back"}, {"steps", 2}, {"seat", 0}, {"position", nullptr}});
  reseal();
  EXPECT_THAT(verdict(), HasSubstr("takes back a roll"));
}

TEST_F(Forgery, TheWinner) {
  record["events"].back()["result"].update(R"({"winners": ["red"], "seats": [0]})"_json);
  reseal();
  EXPECT_THAT(verdict(), HasSubstr("The result is not"));
}

TEST_F(Forgery, ADrawOrPlacesThatTheRulesDoNotGive) {
  for (const char* change :
       {R"({"reason": "repetition"})", R"({"reason": "ended", "places": ["red"]})"}) {
    record["events"].back()["result"].update(Json::parse(change));
    reseal();
    EXPECT_THAT(verdict(), HasSubstr("The result is not")) << change;
  }
}

TEST_F(Forgery, AnEndingSlippedIntoAMovesEffects) {
  Sitting game(R"({"game": "chess", "seats": "hh"})");
  game.play({"f3", "e5", "g4", "Qh4#"});
  record = game.record();
  Json& mate = last({{"kind", "move"}});
  mate["effects"].back()["winners"] = {"white"};
  record["result"].update(R"({"winners": ["white"], "seats": [0]})"_json);
  record["events"].back()["result"] = record["result"];
  reseal();
  EXPECT_THAT(verdict(), HasSubstr(at(mate) + "“Qh4#” does not lead"));
}

TEST_F(Forgery, AFlagThatHadNotFallen) {
  Sitting game(R"({"game": "chess", "seats": "hh", "clock": {"initial_ms": 5000}})");
  game.play({"e4"});
  game.wait(5s);
  record = game.record();
  EXPECT_EQ(verdict(), "sound");
  Json& flag = last({{"action", "timeout black"}});
  flag["at"] = flag["at"].get<int>() - 1;
  reseal();
  EXPECT_THAT(verdict(), HasSubstr(at(flag) + "It rules that a player ran out of time"));
}

TEST_F(Forgery, ATakebackOfNothingInPlaceOfTheRollForWhoStarts) {
  Json& roll = last({{"type", "starter_rolled"}});
  roll.update({{"type", "taken_back"}, {"steps", 0}, {"position", nullptr}});
  reseal();
  EXPECT_THAT(verdict(), HasSubstr(at(roll) + "There was no move"));
}

TEST_F(Forgery, TheSummaryAlone) {
  record["actions"][7] = "roll 9";
  EXPECT_THAT(verdict(), HasSubstr("at actions[7]"));
}

TEST_F(Forgery, AnyFieldOfAnyEventMissingOrOfTheWrongSortIsRefusedWithoutACrash) {
  Json& events = record["events"];
  events.erase(events.begin() + 16, events.end());
  for (Json& event : events) {
    for (Json& field : event) {
      for (const Json& nonsense : {Json(), Json(-1), Json("x"), Json::array({1e300})}) {
        const Json kept = std::exchange(field, nonsense);
        EXPECT_TRUE(kept == nonsense || verdict().find(at(event)) != std::string::npos ||
                    &field == &event["number"])
            << verdict();
        field = kept;
      }
    }
  }
}

}  // namespace
}  // namespace parlour::testing
