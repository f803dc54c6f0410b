// The household's file, out and in.
#include "host/archive/upkeep.hpp"
#include "households/family_site.hpp"
#include "store/sqlite/connection.hpp"
#include "table/verify.hpp"

namespace parlour::testing {
namespace {

class FamilyFile : public FamilySite {
 protected:
  void TearDown() override { shut_down(); }

  std::string file_of(const Phone& phone) {
    std::string text;
    for (Json after;;) {
      const Json part = at(phone, "POST", "/export", {{"after", after}});
      text += part["text"];
      ++parts;
      after = part["next"];
      if (after.is_null()) return text;
    }
  }
  Json take(const Phone& phone, const std::string& text) {
    return at(phone, "POST", "/import", {{"text", text}});
  }
  void move_to(const char* server) {
    shut_down();
    store.reopen(folder.path() / server);
  }

  int parts = 0;
};

TEST_F(FamilyFile, CarriesEverythingButSecretsAndGamesInPlayGoOn) {
  at(family, "POST", "", {{"name", "The Roys"}});
  record(family, ann, "lesson/rook", {{"stars", 3}});
  at(family, "POST", "/facts", {{"facts", {{"rules/ours", {{"value", "x"}}}}}});
  const std::string finished = win(family, ann, ben);
  const Json record_before = get(path + "/record").json;
  const std::string in_play = open_for(family, {seat_for(ann), seat_for(ben)}, "ludo");
  ASSERT_EQ(play(family, "roll").status, 200);
  const Json scores = at(family, "GET", "/people/" + ann + "/scores");
  const std::string root = Json::parse(store.load(in_play)->secrets)["root"];
  const std::string file = file_of(family);
  for (const std::string& secret : {family.key, hash_of_token(family.key), root}) {
    EXPECT_THAT(file, ::testing::Not(::testing::HasSubstr(secret)));
  }

  move_to("new");
  const Phone moved = new_household();
  EXPECT_TRUE(contains(take(moved, file), {{"people", 2}, {"facts", 2}, {"games", 2}}));
  EXPECT_TRUE(contains(take(moved, file),
                       {{"people", 0}, {"facts", 0}, {"games", 0}, {"problems", Json::array()}}));
  EXPECT_EQ(at(moved, "GET", "")["name"], "The Roys");
  EXPECT_EQ(facts_of(moved, ann), Json({{"lesson/rook", {{"stars", 3}}}}));
  EXPECT_EQ(at(moved, "GET", "/people/" + ann + "/scores"), scores);
  EXPECT_EQ(get("/api/v1/tables/" + finished + "/record").json, record_before);
  for (int turn = 0; turn < 12; ++turn) {
    const Json now = state();
    ASSERT_EQ(play(moved, now["awaiting"] == "roll" ? "roll" : now["legal"][0]).status, 200);
  }
  const auto verified = verify(kinds, get(path + "/record").json);
  ASSERT_TRUE(verified) << say(verified.error().reason);
  EXPECT_EQ(verified->restores.size(), 1);
}

TEST_F(FamilyFile, AGamePlayedOnElsewhereComesBackAndOneThatForkedIsLeft) {
  const std::string forked = open_for(family, {seat_for(ann), seat_for(ben)});
  const std::string game = open_for(family, {seat_for(ann), seat_for(ben)});
  play(family, "e4");
  const std::string out = file_of(family);
  path = "/api/v1/tables/" + forked;
  play(family, "a3");

  move_to("away");
  const Phone away = new_household();
  take(away, out);
  play(away, "h3");
  path = "/api/v1/tables/" + game;
  play(away, "e5");
  const std::string back = file_of(away);

  move_to("");
  const Json report = take(family, back);
  EXPECT_EQ(report["games"], 1);
  ASSERT_EQ(report["problems"].size(), 1);
  EXPECT_EQ(report["problems"][0]["error"]["reason"]["key"], "household.game_differs");
  EXPECT_EQ(play(family, "Nf3").status, 200);
  EXPECT_EQ(take(family, out)["games"], 0);
}

TEST_F(FamilyFile, AnOldFileRevivesNobodyAndANewOneCarriesTheNews) {
  const std::string annie = add_person(family, "Annie");
  record(family, annie, "lesson/king", 1);
  record(family, ben, "lesson/rook", 1);
  const std::string old = file_of(family);
  const Phone copy = new_household();
  take(copy, old);
  loop.time += 1s;
  at(family, "DELETE", "/people/" + ben);
  at(family, "POST", "/people/" + annie + "/merge", {{"into", ann}});
  at(family, "POST", "/people/" + ann, {{"name", "Anna"}});

  EXPECT_TRUE(contains(take(family, old), {{"people", 0}, {"facts", 0}}));
  take(copy, file_of(family));
  for (const Phone& phone : {family, copy}) {
    const Json people = at(phone, "GET", "/people")["people"];
    ASSERT_EQ(people.size(), 1);
    EXPECT_EQ(people[0]["name"], "Anna");
    EXPECT_EQ(facts_of(phone, ann), Json({{"lesson/king", 1}}));
  }
}

TEST_F(FamilyFile, GivesNoPowerOverAnotherHouseholdsTable) {
  const std::string game = open_for(family, {seat_for(ann), seat_for(ben)});
  play(family, "e4");
  const std::string file = file_of(family);
  const Phone stranger = new_household();
  take(stranger, file);
  EXPECT_EQ(games_of(stranger), Ids{game});
  EXPECT_EQ(play(stranger, "e5").status, 403);
  EXPECT_EQ(ask("DELETE", path, stranger.key).status, 200);
  EXPECT_EQ(play(family, "e5").status, 200);

  at(family, "DELETE", "/games/" + game);
  EXPECT_EQ(take(stranger, file)["problems"][0]["error"]["reason"]["key"], "shelf.was_deleted");
  EXPECT_EQ(take(family, file)["games"], 1);
}

TEST_F(FamilyFile, BringsBackAFamilyThatDeletedItself) {
  const std::string game = win(family, ann, ben);
  const std::string file = file_of(family);
  at(family, "DELETE", "");
  const Phone again = new_household();
  take(again, file);
  EXPECT_EQ(games_of(again, ann, "?result=won"), Ids{game});
}

TEST_F(FamilyFile, ALongOneComesInPartsWithNothingMissed) {
  for (int note = 0; note < 7; ++note) {
    record(family, note % 2 == 0 ? ann : ben, std::to_string(note), std::string(450'000, 'x'));
  }
  win(family, ann, ben);
  const std::string file = file_of(family);
  EXPECT_EQ(parts, 2);
  move_to("new");
  EXPECT_TRUE(contains(take(new_household(), file), {{"facts", 7}, {"games", 1}}));
}

TEST_F(FamilyFile, DamageCostsOnlyItsOwnLineAndAnotherKindOfFileIsNamed) {
  record(family, ann, "lesson/rook", 1);
  win(family, ann, ben);
  std::string file = file_of(family);
  std::string from_windows = "\uFEFF";
  for (const char byte : file) from_windows += byte == '\n' ? "\r\n" : std::string(1, byte);
  move_to("new");
  const Phone moved = new_household();
  const Json cut = take(moved, file.substr(0, file.size() - 40));
  EXPECT_TRUE(contains(cut, {{"people", 2}, {"facts", 1}, {"games", 0}}));
  EXPECT_EQ(cut["problems"][0]["line"], 5);
  EXPECT_EQ(take(moved, from_windows)["games"], 1);

  const auto refusal = [&](const std::string& text) {
    return reason(post(moved.path("/import"), {{"text", text}}, moved.key));
  };
  EXPECT_EQ(refusal("1. e4 e5"), "household.not_its_file");
  EXPECT_EQ(refusal(""), "household.not_its_file");
  EXPECT_EQ(refusal(R"({"format": "parlour-household", "format_version": 2})"),
            "household.later_file");
}

// The fixtures are never changed: a later Parlour must open them as they are.
TEST_F(FamilyFile, AHouseholdOfTheFirstFormatOpensFromAStoreAndFromItsFile) {
  const Json held = read_cases("households/format-1/held.jsonl").front();
  const auto expect_whole = [&](const Phone& phone) {
    EXPECT_EQ(at(phone, "GET", "")["name"], "The Roys");
    EXPECT_EQ(facts_of(phone, held["person"]), Json({{"lesson/rook", 3}}));
    EXPECT_EQ(games_of(phone, held["person"]), Ids{held["game"]});
    path = "/api/v1/tables/" + held["game"].get<std::string>();
    EXPECT_EQ(play(phone, "resume").status, 200);
  };
  const Phone from_file = new_household();
  take(from_file, read_file(fixture("households/format-1/family.jsonl")));
  expect_whole(from_file);

  create_directory(folder.path() / "old");
  sqlite::Connection(folder.path() / "old/parlour.db")
      .run_script(read_file(fixture("server/format-4/store.sql")));
  move_to("old");
  const Phone kept{held["id"], held["key"]};
  expect_whole(kept);
  at(kept, "POST", "/pin", {{"pin", "1234"}});
  EXPECT_EQ(join(held["recovery"]).status, 201);
}

TEST_F(FamilyFile, AHouseholdIsInABackupAndInWhatIsSalvaged) {
  record(family, ann, "note", std::string(20'000, 'x'));
  const std::string game = win(family, ann, ben);
  const std::filesystem::path backup = folder.path() / "backup";
  write_backup(tables_of(store), backup);
  const auto pages = [&](const TakeTable& take) {
    return read_damaged_file(backup, [&](WholeTable one) {
      salvage(kinds, one);
      take(std::move(one));
    });
  };
  const auto whole = read_backup(backup, {});
  for (const auto& [name, source] :
       std::map<const char*, TableSource>{{"restored", tables_of(*whole)}, {"salvaged", pages}}) {
    move_to(name);
    store.copy_in(source);
    EXPECT_EQ(games_of(family, ann), Ids{game}) << name;
    EXPECT_EQ(facts_of(family, ann)["note"], std::string(20'000, 'x')) << name;
  }
}

}  // namespace
}  // namespace parlour::testing
