#include <sstream>

#include "households/family_site.hpp"

namespace parlour::testing {
namespace {

class HouseholdReviews : public FamilySite {
 protected:
  /// One a day from the first of March, in each of which `white` hangs a knight. Gives their ids.
  std::vector<std::string> import_games(int count, const std::string& white = "Ann",
                                        const std::string& black = "Cy") {
    std::ostringstream file;
    for (int day = 1; day <= count; ++day) {
      file << "[White \"" << white << "\"]\n[Black \"" << black << "\"]\n[Date \"2025.03." << day
           << "\"]\n\n1. e4 " << (day == 1 ? "e6" : "e5") << " 2. Nf3 Nc6 3. Ng5 Qxg5 0-1\n\n";
    }
    const Reply reply = send(
        {"POST", "/api/v1/shelf/import", {{"authorization", "Bearer " + family.key}}, file.str()});
    std::vector<std::string> ids;
    for (const Json& game : reply.json.at("games")) ids.push_back(game.at("id"));
    return ids;
  }

  Json overview() { return at(family, "POST", "/people/" + ann + "/insights/chess/overview"); }

  /// In the order that they were made.
  std::vector<std::string> reviewed() {
    std::vector<std::string> ids;
    for (const Entry& entry : store.entries({"reviews"})) {
      if (!entry.value.empty()) ids.push_back(entry.key);
    }
    return ids;
  }
};

TEST_F(HouseholdReviews, AreMadeAfterAnImportWithTheNewestFirst) {
  std::vector<std::string> ids = import_games(10);
  EXPECT_GT(overview()["waiting"]["unreviewed"], 0);
  pass(1s);
  std::ranges::reverse(ids);
  EXPECT_EQ(reviewed(), ids);
  const Json found = overview();
  EXPECT_EQ(found["waiting"]["unreviewed"], 0);
  EXPECT_EQ(found["reviewed"], 10);
  EXPECT_EQ(found["habits"][0]["motif"], "hangingPiece");
  EXPECT_EQ(found["habits"][0]["example"]["table"], ids[0]);

  const Json review = get("/api/v1/tables/" + ids[0] + "/review").json;
  EXPECT_EQ(review["moves"][4]["verdict"], "blunder");
  EXPECT_EQ(review["net"].get<std::string>().size(), 12);
  EXPECT_EQ(workers.jobs[Lane::long_question], 0) << "It was searched again";
}

TEST_F(HouseholdReviews, GoOnAfterARestartAndAreNotMadeTwice) {
  import_games(10);
  loop.run_until([&] { return reviewed().size() >= 3; });
  const auto before = store.entries({"reviews"});
  restart();
  pass(3s);
  auto after = store.entries({"reviews"});
  EXPECT_EQ(after.size(), 10);
  after.resize(before.size());
  EXPECT_EQ(after, before);

  restart();
  workers.jobs.clear();
  pass(3s);
  EXPECT_EQ(overview()["reviewed"], 10);
  EXPECT_EQ(workers.jobs[Lane::background], 0);
}

TEST_F(HouseholdReviews, WaitWhileAGameIsPlayed) {
  open();
  import_games(10);
  for (const auto& [seat, move] : {std::pair(0, "e4"), {1, "e5"}, {0, "Nf3"}, {1, "Nc6"}}) {
    ASSERT_EQ(act(seat, move).status, 200);
    pass(3s);
  }
  EXPECT_LE(reviewed().size(), 2);
  EXPECT_EQ(overview()["waiting"]["for_play"], true);
  EXPECT_EQ(overview()["games"], 10) << "Openings need no review";
  pass(10s);
  EXPECT_EQ(reviewed().size(), 10);
}

TEST_F(HouseholdReviews, FollowANameThatIsClaimedAndGoWithTheirGames) {
  const auto ids = import_games(5, "knight_rider");
  pass(1s);
  EXPECT_EQ(overview()["games"], 0);
  EXPECT_EQ(reviewed().size(), 0) << "They are nobody's";
  at(family, "POST", "/people/" + ann, {{"other_names", {"Knight_Rider"}}});
  pass(1s);
  EXPECT_EQ(reviewed().size(), 5);
  EXPECT_EQ(games_of(family, ann, "?opening=french%20defence"), Ids{ids[0]});

  at(family, "DELETE", "/games/" + ids[0]);
  EXPECT_EQ(overview()["games"], 4);
  EXPECT_EQ(reviewed().size(), 4);
  const Phone others = new_household();
  const std::string shared = get("/api/v1/tables/" + ids[1] + "/record").response.body;
  send({"POST", "/api/v1/shelf/import", {{"authorization", "Bearer " + others.key}}, shared});
  at(family, "DELETE", "");
  EXPECT_EQ(reviewed(), Ids{ids[1]});
  const auto digests = store.collections("household/" + family.household + "/digests");
  ASSERT_EQ(digests.size(), 1);
  EXPECT_EQ(digests[0].count, 0);
}

TEST_F(HouseholdReviews, OfAGamePlayedHereComeInStretchesWithTheCoachsVerdicts) {
  open();
  const std::vector<std::string> moves{"e4", "e5",  "Qh5", "Nc6",  "Bc4",
                                       "g6", "Qf3", "Nd4", "Qxf7#"};
  for (std::size_t ply = 0; ply < moves.size(); ++ply) act(static_cast<int>(ply % 2), moves[ply]);
  const Json first = get(path + "/review?from=0").json;
  EXPECT_EQ(first["moves"], post("/api/v1/games/chess/review", {{"moves", moves}}).json["moves"]);
  EXPECT_FALSE(first.contains("summary"));
  restart();
  workers.jobs.clear();
  const Json rest = get(path + "/review?from=8").json;
  EXPECT_EQ(rest["moves"][0]["san"], "Qxf7#");
  EXPECT_EQ(rest["summary"]["turning_points"].back(), 7);
  EXPECT_EQ(get(path + "/review").json["moves"].size(), moves.size());
  EXPECT_EQ(workers.jobs[Lane::long_question], 1);
  EXPECT_EQ(get(path + "/review?from=some").status, 400);
}

TEST_F(HouseholdReviews, AreStillGivenWhenTheDiskIsFullAndTakenUpWhenItIsNot) {
  const auto ids = import_games(3);
  store.disk = FallibleStore::Disk::full;
  pass(1s);
  EXPECT_TRUE(get("/api/v1/tables/" + ids[0] + "/review").json.contains("summary"));
  EXPECT_EQ(overview()["waiting"]["unreviewed"], 3);
  pass(1s);
  store.disk = FallibleStore::Disk::sound;
  overview();
  pass(1s);
  EXPECT_EQ(overview()["reviewed"], 3);
}

TEST_F(HouseholdReviews, AreAddedUpForEachPersonFromTheirOwnSide) {
  import_games(5, "Ann", "Ben");
  pass(1s);
  const Phone bens = invited(family, ben);
  const std::string own = "/people/" + ben + "/insights/";
  const Json found = at(bens, "POST", own + "chess/overview");
  EXPECT_EQ(found["won"], 5);
  EXPECT_THAT(found["habits"], ::testing::IsEmpty());
  EXPECT_EQ(overview()["lost"], 5);
  EXPECT_EQ(ask("POST", bens.path(own + "ludo/overview"), bens.key).status, 404);
  EXPECT_EQ(ask("POST", bens.path(own + "chess/horoscope"), bens.key).status, 404);
}

}  // namespace
}  // namespace parlour::testing
