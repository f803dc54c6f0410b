// People, their facts, and mending mistakes.
#include "host/people/glicko.hpp"
#include "households/family_site.hpp"
#include "store/databases.hpp"
#include "store/postgres/postgres_store.hpp"

namespace parlour::testing {
namespace {

using People = FamilySite;

TEST(Glicko, AgreesWithTheWorkedExampleOfItsPaper) {
  const std::vector<RatedOutcome> outcomes{{{1400, 30}, 1}, {{1550, 100}, 0}, {{1700, 300}, 0}};
  const Rating after = rating_after({1500, 200, 0.06}, outcomes);
  EXPECT_NEAR(after.value, 1464.06, 0.02);
  EXPECT_NEAR(after.deviation, 151.52, 0.01);
  EXPECT_NEAR(after.volatility, 0.05999, 0.00001);
}

TEST_F(People, AreTheSameOnEveryDeviceAndAfterARestart) {
  const Phone tablet = invited(family);
  at(tablet, "POST", "/people/" + ann,
     {{"name", " Anna "}, {"face", "fox"}, {"language", "hi"}, {"settings", {{"a", 1}, {"b", 2}}}});
  at(family, "POST", "/people/" + ann, {{"settings", {{"a", nullptr}, {"c", 3}}}});
  restart();
  const Json people = at(tablet, "GET", "/people")["people"];
  EXPECT_EQ(people[0], Json({{"id", ann},
                             {"name", "Anna"},
                             {"face", "fox"},
                             {"language", "hi"},
                             {"settings", {{"b", 2}, {"c", 3}}},
                             {"other_names", {"Ann"}},
                             {"has_pin", false}}));
  EXPECT_EQ(people[1]["id"], ben);
  for (const Json& bad : {Json{{"name", " "}}, Json{{"name", "a\nb"}}, Json{{"face", "<b>"}},
                          Json{{"language", "a b"}}, Json{{"settings", 1}}, Json{{"colour", 1}}}) {
    EXPECT_EQ(post(family.path("/people/" + ann), bad, family.key).status, 400) << bad;
  }
}

TEST_F(People, ARepeatedRequestAddsNobodyEvenIfItsAnswerWasLost) {
  const Json cy = {{"id", std::string(32, 'c')}, {"name", "Cy"}};
  store.disk = FallibleStore::Disk::loses_answers;
  EXPECT_EQ(post(family.path("/people"), cy, family.key).status, 503);
  store.disk = FallibleStore::Disk::sound;
  EXPECT_EQ(at(family, "GET", "/people")["people"].size(), 3);
  EXPECT_EQ(at(family, "POST", "/people", cy)["name"], "Cy");
  EXPECT_EQ(at(family, "GET", "/people")["people"].size(), 3);
}

TEST_F(People, WhatTwoDevicesDoAtOnceIsAllKept) {
  const Phone tablet = invited(family);
  std::vector<std::shared_ptr<Reply>> replies;
  for (const Phone& phone : {family, tablet}) {
    const Json facts = {{"facts", {{phone.key.substr(60), {{"value", true}}}}}};
    replies.push_back(begin(posting(phone.path("/people/" + ann + "/facts"), facts, phone.key)));
    replies.push_back(begin(posting(phone.path("/people"), {{"name", "Twin"}}, phone.key)));
  }
  for (const auto& reply : replies) EXPECT_LT(finish(reply).status, 300);
  EXPECT_EQ(facts_of(family, ann).size(), 2);
  EXPECT_EQ(at(family, "GET", "/people")["people"].size(), 4);
}

TEST_F(People, TheLaterOfTwoFactsStandsWhicheverComesFirst) {
  record(family, ann, "level", "later", 2000);
  record(family, ann, "level", "earlier", 1000);
  EXPECT_EQ(facts_of(family, ann), Json({{"level", "later"}}));
  record(family, ann, "level", "from a fast clock", epoch_millis(loop.time + 24h));
  record(family, ann, "level", "b");
  record(family, ann, "level", "a");
  EXPECT_EQ(facts_of(family, ann), Json({{"level", "a"}}));

  const std::string facts = "/people/" + ann + "/facts";
  const Json version = at(family, "GET", facts)["version"];
  record(family, ann, "lesson/\"é\"", nullptr);
  const Json news = at(family, "GET", facts + "?after=" + version.dump())["facts"];
  EXPECT_EQ(news.size(), 1);
  EXPECT_TRUE(news["lesson/\"é\""].contains("at"));
  EXPECT_EQ(at(family, "GET", "/progress?prefix=les")["people"][ann], Json::object());
  EXPECT_EQ(at(family, "GET", "/progress?prefix=lev")["people"][ann]["level"]["value"], "a");
  const Json big = {{"facts", {{"k", {{"value", std::string(600'000, 'x')}}}}}};
  EXPECT_EQ(post(family.path(facts), big, family.key).status, 413);
}

TEST_F(People, MergingGivesOneAllThatBothHad) {
  const std::string annie = add_person(family, "Annie");
  const Phone annies = invited(family, annie);
  record(family, ann, "lesson/rook", 1);
  record(annies, annie, "lesson/king", 2);
  const std::string first = win(family, ann, ben);
  const std::string second = win(family, annie, ben);
  at(family, "POST", "/people/" + annie + "/merge", {{"into", ann}});

  EXPECT_EQ(at(family, "GET", "")["merged"], Json({{annie, ann}}));
  EXPECT_EQ(facts_of(annies, ann), Json({{"lesson/king", 2}, {"lesson/rook", 1}}));
  EXPECT_EQ(games_of(annies, annie), (Ids{second, first}));
  EXPECT_TRUE(contains(at(family, "GET", "/people/" + ben + "/scores")["opponents"][0],
                       {{"person", ann}, {"lost", 2}}));
  EXPECT_EQ(post(family.path("/people/" + ann + "/merge"), {{"into", annie}}, family.key).status,
            400);
  EXPECT_EQ(ask("DELETE", family.path("/people/" + annie), family.key).status, 404);
}

TEST_F(People, MergingKeepsBothOfTwoNotesOnOneGame) {
  record(family, ann, "note/a", "Ann's", 1000);
  record(family, ben, "note/a", "Ben's", 2000);
  record(family, ann, "note/b", "kept", 1000);
  record(family, ben, "note/b", nullptr, 2000);
  at(family, "POST", "/people/" + ben + "/merge", {{"into", ann}});
  EXPECT_EQ(facts_of(family, ann),
            Json({{"note/a", "Ann's"}, {"note/a-2000", "Ben's"}, {"note/b", "kept"}}));
}

TEST_F(People, ATableThatAwaitsGuestsOutlivesTheHouseholdThatItWasBroughtFrom) {
  const Phone old = new_household();
  const std::string game = open_for(old, {seat_for(add_person(old, "Dee")), {{"kind", "open"}}});
  at(family, "POST", "/bring", {{"key", old.key}});
  at(old, "DELETE", "");
  EXPECT_EQ(games_of(family), Ids{game});
}

TEST_F(People, DeletingLeavesNothingOfThemButTheirGames) {
  const Phone bens = invited(family, ben);
  record(bens, ben, "note", "a secret of Ben's");
  const std::string game = win(family, ann, ben);
  at(family, "DELETE", "/people/" + ben);
  EXPECT_EQ(ask("GET", bens.path(), bens.key).status, 401);
  EXPECT_EQ(games_of(family, ann), Ids{game});
  EXPECT_EQ(at(family, "GET", "/games")["games"][0]["people"], Json({ann, nullptr}));
  EXPECT_THAT(read_file(folder.path() / "parlour.db") + read_file(folder.path() / "parlour.db-wal"),
              ::testing::Not(::testing::HasSubstr("a secret of Ben's")));
}

TEST_F(People, AreBroughtAlongWithTheirGamesInPlay) {
  const Phone old = new_household();
  const std::string annie = add_person(old, "Annie");
  const std::string dee = add_person(old, "Dee");
  const std::string stays = add_person(old, "Stays");
  record(old, annie, "lesson/rook", 1);
  at(old, "POST", "/facts", {{"facts", {{"rules/ours", {{"value", 1}}}}}});
  open_for(old, {seat_for(stays), {{"kind", "open"}}});
  const std::string game = open_for(old, {seat_for(annie), seat_for(dee)});
  const Json request = {{"key", old.key}, {"people", {{annie, ann}, {dee, nullptr}}}};
  for (int time = 0; time < 2; ++time) at(family, "POST", "/bring", request);

  EXPECT_EQ(at(family, "GET", "/people")["people"].size(), 3);
  EXPECT_EQ(facts_of(family, ann), Json({{"lesson/rook", 1}}));
  EXPECT_TRUE(at(family, "GET", "/facts")["facts"].contains("rules/ours"));
  EXPECT_EQ(games_of(family), Ids{game});
  EXPECT_EQ(play(family, "e4").json["people"], Json({ann, dee}));
  EXPECT_EQ(games_of(old).size(), 2);
}

TEST_F(People, DeletingAHouseholdLeavesOnlyWhatOthersShare) {
  const Phone guests = new_household();
  const std::string own = win(family, ann, ben);
  record(family, ann, "note", 1);
  const std::string shared = open_for(family, {seat_for(ann), {{"kind", "open"}}});
  post(path + "/seats", {{"name", "Gus"}}, guests.key);
  at(family, "DELETE", "");
  EXPECT_EQ(ask("GET", family.path(), family.key).status, 401);
  EXPECT_EQ(get("/api/v1/tables/" + own).status, 404);
  EXPECT_EQ(games_of(guests), Ids{shared});
  for (const CollectionSize& one : store.collections("household/" + family.household)) {
    EXPECT_LE(one.count, one.name.ends_with("members") ? 1 : 0) << one.name;
  }
}

struct WithDatabase {
  std::optional<ScratchDatabase> database;
};

/// The test's site and a second one share a database. `elsewhere` asks the second.
class TwoSites : protected WithDatabase, public FamilySite {
 protected:
  void SetUp() override {
    SKIP_WITHOUT_POSTGRES();
    store.use(open_postgres_store(database.emplace().url()));
    FamilySite::SetUp();
    second_store_ = open_postgres_store(database->url());
    second_.emplace(kinds, options, World{loop, workers, *second_store_, second_log_});
  }
  void TearDown() override {
    second_.reset();
    shut_down();
  }

  Reply elsewhere(const std::string& method, const std::string& target, const std::string& key,
                  const Json& body = Json::object()) {
    Request request = posting(target, body, key);
    request.method = method;
    const auto reply = std::make_shared<Reply>();
    second_->handle(request, [reply](const Response& response) {
      *reply = {response.status, Json::parse(response.body)};
    });
    return finish(reply);
  }

 private:
  ErrorStreamLog second_log_;
  std::unique_ptr<Store> second_store_;
  std::optional<Site> second_;
};

TEST_F(TwoSites, WhatIsDoneAtOneHoldsAtTheOtherAtOnce) {
  const Json code = at(family, "POST", "/invitations")["code"];
  const Phone tablet = phone_in(elsewhere("POST", "/api/v1/households/join", "", {{"code", code}}));
  const auto scores = [&] {
    return elsewhere("GET", family.path("/people/" + ann + "/scores"), tablet.key);
  };
  EXPECT_EQ(scores().json["against_people"]["won"], 0);

  open_for(tablet, {seat_for(ann), seat_for(ben)});
  EXPECT_EQ(elsewhere("POST", path + "/actions", tablet.key, {{"action", "e4"}}).status, 200);
  EXPECT_EQ(play(family, "resign", 1).status, 200);
  EXPECT_EQ(scores().json["against_people"]["won"], 1);
  const Json facts = {{"facts", {{"there", {{"value", 1}}}}}};
  elsewhere("POST", family.path("/people/" + ann + "/facts"), tablet.key, facts);
  record(family, ann, "here", 2);
  EXPECT_EQ(facts_of(family, ann), Json({{"here", 2}, {"there", 1}}));

  remove(tablet, family);
  EXPECT_EQ(scores().status, 401);
  EXPECT_EQ(elsewhere("POST", path + "/actions", tablet.key, {{"action", "good_game"}}).status,
            401);
}

}  // namespace
}  // namespace parlour::testing
