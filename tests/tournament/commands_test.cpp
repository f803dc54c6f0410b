#include "support/files.hpp"
#include "tournament/json.hpp"
#include "tournament/playing.hpp"

namespace parlour::tournament {
namespace {

Tournament seven_in_round_one() {
  Tournament swiss = among(7, Kind::swiss, 3);
  pair_next(swiss);
  return swiss;
}

TEST(Commands, ARoundIsPairedOnceAndOnlyAfterTheLast) {
  Tournament swiss = seven_in_round_one();
  EXPECT_EQ(after(swiss, ask::Pair{1}).error().fault, Fault::stale_version);
  EXPECT_EQ(why(after(swiss, ask::Pair{2})), "Round 1 still has games without a result.");
  EXPECT_FALSE(is_correction(swiss, ask::Unpair{1}));
  score(swiss, {0, 3}, drawn);
  EXPECT_TRUE(is_correction(swiss, ask::Unpair{1}));
  must(swiss, ask::Unpair{1});
  EXPECT_EQ(after(swiss, ask::Unpair{1}).error().fault, Fault::stale_version);
}

TEST(Commands, ACorrectionChangesThePointsAndLeavesLaterPairings) {
  Tournament swiss = seven_in_round_one();
  const ask::Score correction{{1, {0, 3}}, black_wins};
  EXPECT_FALSE(is_correction(swiss, correction));
  settle(swiss, by_seed);
  const Boards second = pair_next(swiss);
  EXPECT_TRUE(is_correction(swiss, correction));
  must(swiss, correction);
  EXPECT_FALSE(is_correction(swiss, correction));
  EXPECT_EQ(latest(swiss), second);
  EXPECT_THAT(points_of(swiss), ElementsAre(0, 2, 2, 2, 0, 2, 2));
  EXPECT_THAT(why(after(swiss, ask::Score{{1, {0, 3}}, {}})), HasSubstr("earlier round"));
  EXPECT_THAT(why(after(swiss, ask::Score{{1, {0, 3}}, {1, 3}})), HasSubstr("from 1 to 2"));
  EXPECT_THAT(why(after(swiss, ask::Score{{1, {3, 0}}, drawn})), HasSubstr("not in the pairings"));
}

TEST(Commands, AWithdrawalForfeitsTheGameAndAnExcuseScoresHalf) {
  Tournament swiss = seven_in_round_one();
  must(swiss, ask::Attend{0, Presence::withdrawn});
  EXPECT_THAT(swiss.rounds[0].boards[0].places, ElementsAre(forfeited, 1));
  settle(swiss, by_seed);
  must(swiss, ask::Attend{4, Presence::excused});
  must(swiss, ask::Attend{5, Presence::away});
  EXPECT_EQ(pair_next(swiss).size(), 2);
  EXPECT_THAT(points_of(swiss), ElementsAre(0, 2, 2, 2, 1, 0, 2));
}

TEST(Commands, PairingByHandKeepsBegunGamesAndTheRulesOfASwiss) {
  Tournament swiss = seven_in_round_one();
  score(swiss, {0, 3}, drawn);
  must(swiss, ask::Enter{{entrant(7)}});
  const auto refusal = [&](Boards boards) {
    return why(after(swiss, ask::Arrange{swiss.round_count(), std::move(boards)}));
  };
  EXPECT_EQ(refusal({{0, 1}, {3, 4}}), "P0's game has begun, so it stays as it is.");
  EXPECT_EQ(refusal({{0, 3}, {3, 4}}), "P3 cannot be at two boards in one round.");
  EXPECT_THAT(refusal({{0, 3}, {1, 2, 4}}), HasSubstr("to 2"));
  EXPECT_THAT(refusal({{0, 3}, {1, 8}}), HasSubstr("no such player"));
  must(swiss, ask::Arrange{1, {{0, 3}, {1, 4}, {6, 7}, {2}}});
  EXPECT_EQ(swiss.rounds[0].boards[0].places, drawn);
  settle(swiss, by_seed);
  pair_next(swiss);
  EXPECT_EQ(refusal({{3, 0}}), "P3 and P0 have played each other already.");
  EXPECT_EQ(refusal({{0, 1}, {2}}), "P2 has had a bye already.");
}

TEST(Commands, ItCanEndEarlyAndGoOnLonger) {
  Tournament swiss = seven_in_round_one();
  settle(swiss, by_seed);
  must(swiss, ask::Change{.ended = true});
  EXPECT_EQ(why(after(swiss, ask::Pair{2})), "This tournament is over.");
  must(swiss, ask::Change{.rounds = 1, .ended = false});
  EXPECT_TRUE(is_over(swiss));
  must(swiss, ask::Change{.rounds = 2});
  EXPECT_EQ(pair_next(swiss).size(), 4);
  EXPECT_EQ(why(after(swiss, ask::Change{.rounds = 1})), "2 rounds have been paired already.");
}

TEST(Commands, LimitsAreKept) {
  const ask::Enter one_more{{entrant(999)}};
  EXPECT_THAT(why(after(among(200, Kind::swiss), one_more)), HasSubstr("200 players"));
  EXPECT_THAT(why(after(among(32, Kind::all_play_all), one_more)), HasSubstr("32 players"));
  EXPECT_THAT(why(after(among(3, Kind::swiss), ask::Enter{{entrant(2)}})), HasSubstr("already"));
  EXPECT_THAT(why(after(among(3, Kind::swiss), ask::Enter{std::vector(17, Player{.level = 1})})),
              HasSubstr("16 computers"));
}

TEST(Commands, ABadRequestNamesItsFault) {
  const auto refusal = [](const char* text) { return why(read_command(Json::parse(text))); };
  EXPECT_THAT(refusal(R"({"type": "shuffle"})"), HasSubstr("arrange"));
  EXPECT_THAT(refusal(R"({"type": "pair"})"), HasSubstr("“round” is missing"));
  EXPECT_THAT(refusal(R"({"type": "arrange", "round": 1, "boards": [[0, -1]]})"),
              HasSubstr("[0,-1]"));
  EXPECT_THAT(refusal(R"({"type": "enter", "players": [{}]})"), HasSubstr("“person”"));
  EXPECT_THAT(refusal(R"({"type": "change", "name": "a\nb"})"), HasSubstr("one line"));
}

TEST(StoredTournament, TheFirstFormatOpensAndIsWrittenAlike) {
  const Json stored = Json::parse(testing::read_file(testing::fixture("tournament/format-1.json")));
  const auto swiss = read_stored(stored);
  ASSERT_TRUE(swiss) << why(swiss);
  EXPECT_THAT(points_of(*swiss), ElementsAre(1, 2, 2, 0));
  EXPECT_EQ(stored_form(*swiss), stored);
}

TEST(StoredTournament, AnyValueMayBeWrongWithoutHarm) {
  const Json stored = Json::parse(testing::read_file(testing::fixture("tournament/format-1.json")));
  const Json flat = stored.flatten();
  int refused = 0;
  for (const auto& leaf : flat.items()) {
    for (const Json& value :
         Json::parse(R"([null, -1, 0, 3, 150, 1e40, "x", "knockout", [], {}])")) {
      Json changed = stored;
      changed[Json::json_pointer(leaf.key())] = value;
      const auto read = read_stored(changed);
      refused += read ? 0 : 1;
      if (read) {
        EXPECT_EQ(view_of(*read)["standings"].size(), 4);
      }
    }
  }
  EXPECT_GT(refused, 200);
  Json newer = stored;
  newer["format_version"] = 2;
  EXPECT_EQ(why(read_stored(newer)), "This tournament needs a newer Parlour.");
}

}  // namespace
}  // namespace parlour::tournament
