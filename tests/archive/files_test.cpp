// Games that go out as files, and come in again.
#include "archive/archive_site.hpp"

namespace parlour::testing {
namespace {

class GameFiles : public ArchiveSite {
 protected:
  std::string dice_game(const std::string& game) {
    std::string id = start({{"game", game}, {"starter", 0}}, {"Ann", "Ben"});
    for (int go = 0; go < 6; ++go) {
      const Json legal = state().at("legal");
      go_on({legal.empty() ? "roll" : legal[0].get<std::string>()});
    }
    return id;
  }
};

/// As a forger would, who knows how the hashes are made.
std::string sealed_again(Json record) {
  std::string hash;
  for (Json& event : record.at("events")) event["hash"] = hash = hash_of_event(hash, event);
  return record.dump();
}

Json& first_event(Json& record, const std::string& type) {
  Json& events = record.at("events");
  return *std::find_if(events.begin(), events.end(),
                       [&](const Json& event) { return event.at("type") == type; });
}

TEST_F(GameFiles, EveryGamesRecordComesBackByteForByteAndHoldsNoToken) {
  for (const std::string game : {"chess", "ludo", "snakes"}) {
    const std::string id = game == "chess" ? chess({"Ann", "Zoë"}, fools_mate) : dice_game(game);
    const Json played = state().at("played");
    const std::string record = taken_away(id);
    for (const Json& token : {table["host_token"], table["tokens"][0], table["tokens"][1]}) {
      EXPECT_THAT(record, Not(HasSubstr(token.get<std::string>())));
    }
    EXPECT_EQ(fate(record), "imported");
    EXPECT_EQ(fate(record), "already_here");
    EXPECT_EQ(exported(id), record);
    EXPECT_EQ(state().at("played"), played);
  }
  EXPECT_EQ(listed({{"standing", "imported"}}).size(), 3);
  const Reply refused = get(path + "/export/pgn");
  EXPECT_EQ(refused.status, 400);
  EXPECT_THAT(refused.response.body, HasSubstr("only as record"));
}

TEST_F(GameFiles, PgnHasTheMovesThatStandWithTheirClocksAndIsKnownAgain) {
  const std::string id =
      start({{"game", "chess"}, {"clock", {{"initial_ms", 300'000}, {"increment_ms", 2000}}}},
            {"Ann", "Ben"});
  go_on({"e4"});
  act(0, "offer_takeback");
  act(1, "accept");
  go_on({"d4"});
  loop.time += 1s;
  go_on({"d5", "resign"});
  const std::string pgn = exported(id, "pgn");
  for (const char* part : {R"([White "Ann"])", R"([Result "0-1"])", R"([TimeControl "300+2"])",
                           "\n1. d4 ", "d5 {[%clk 0:05:01]} 0-1"}) {
    EXPECT_THAT(pgn, HasSubstr(part));
  }
  EXPECT_EQ(fate(pgn), "already_here");
  taken_away(id);
  EXPECT_EQ(fate(pgn), "imported");
  EXPECT_TRUE(contains(state(), Json::parse(R"({"played": ["d4", "d5"],
      "result": {"winners": ["black"], "reason": "recorded"}})")));
  EXPECT_EQ(exported(id, "pgn"), pgn);
}

TEST_F(GameFiles, PgnHasTheMoveByWhichADrawWasClaimed) {
  start({{"game", "chess"}, {"rules", {{"draws", "claim"}}}}, {"Ann", "Ben"});
  go_on({"Nf3", "Nf6", "Ng1", "Ng8", "Nf3", "Nf6", "Ng1", "claim Ng8"});
  const std::string pgn = get(path + "/export/pgn").response.body;
  EXPECT_THAT(pgn, HasSubstr("4. Ng1 Ng8 1/2-1/2"));
  EXPECT_EQ(fate(pgn), "already_here");
}

TEST_F(GameFiles, PgnKeepsItsNotesEvenByWayOfARecord) {
  const std::string tags = "[Event \"Club night\"]\n[White \"Ann\"]\n[Result \"1/2-1/2\"]\n\n";
  const std::string id = bring(tags + "1. e4 {Best by test} e5 (1... c5 $1) 1/2-1/2")[0].at("id");
  EXPECT_EQ(fate(tags + "1.e4\r\n{Best by test}  e5(1...c5!) 1/2-1/2"), "already_here");
  const std::string pgn = exported(id, "pgn");
  for (const char* part : {"Club night", "Best by test", "1... c5 $1"}) {
    EXPECT_THAT(pgn, HasSubstr(part));
  }
  EXPECT_EQ(fate(taken_away(id)), "imported");
  EXPECT_EQ(exported(id, "pgn"), pgn);
}

TEST_F(GameFiles, ALaterStageUpdatesOnlyTheImportersOwnCopy) {
  const std::string id = chess({"Ann", "Ben"}, {"f3"});
  const std::string early = exported(id);
  const std::string with_its_id = "[ParlourId \"" + id + "\"]\n\n";
  EXPECT_THAT(fate(with_its_id + "1. f3 e5 *", table.at("host_token")), HasSubstr("delete it"));
  go_on({"e5"});
  const std::string later = taken_away(id);

  EXPECT_EQ(fate(early), "imported");
  EXPECT_THAT(fate(later, their_token), HasSubstr("delete it first"));
  EXPECT_EQ(state().at("played").size(), 1);
  EXPECT_EQ(fate(later), "updated");
  EXPECT_EQ(fate(early), "already_here");
  EXPECT_THAT(fate(with_its_id + "1. d4 d5 2. c4 *"), HasSubstr("other moves"));
  EXPECT_EQ(state().at("played"), Json::array({"f3", "e5"}));
}

TEST_F(GameFiles, ATamperedRecordIsRefusedHoweverWellItIsSealed) {
  const Json mate = Json::parse(taken_away(chess({"Ann", "Ben"}, fools_mate)));
  const Json race = Json::parse(taken_away(dice_game("snakes")));
  struct Forgery {
    const Json& record;
    std::string event;
    std::string field;
    Json value;
    std::string cause;
  };
  const std::vector<Forgery> forgeries{
      {mate, "played", "/action", "f5", "pawn"},
      {mate, "played", "/action", "f4", "does not lead to"},
      {mate, "played", "/effects/0/to", "f8", "does not lead to"},
      {mate, "played", "/seat", 1, "not the one to act"},
      {mate, "began", "/seat", 7, "a seat that the table does not have"},
      {mate, "began", "/seat", "<b>", "“seat” cannot be"},
      {mate, "began", "/position/fen", "8/8/8/8/8/8/8/K6k w - - 0 1", "position"},
      {mate, "ended", "/result/seats/0", 0, "result"},
      {mate, "opened", "/seats/0/name", "Eve", "seats"},
      {mate, "opened", "/previous", "../../server", "not the id"},
      {race, "played", "/proof/link", std::string(64, 'a'), "commitment"}};
  for (const Forgery& forgery : forgeries) {
    Json record = forgery.record;
    first_event(record, forgery.event)[Json::json_pointer(forgery.field)] = forgery.value;
    EXPECT_THAT(fate(record.dump()), HasSubstr("fails at event")) << forgery.field;
    EXPECT_THAT(fate(sealed_again(record)), HasSubstr(forgery.cause)) << forgery.field;
  }

  Json loaded = race;
  Json& die = first_event(loaded, "played").at("dice").at(0);
  die = die.get<int>() % 6 + 1;
  EXPECT_THAT(fate(sealed_again(loaded)), HasSubstr("the link and the seeds give"));
  Json renamed = mate;
  renamed["seats"][0]["name"] = renamed["events"][0]["seats"][0]["name"] = "\x1b[2J";
  EXPECT_THAT(fate(sealed_again(renamed)), HasSubstr("control characters"));
  EXPECT_EQ(store.table_count(), 0);
  EXPECT_EQ(fate(sealed_again(mate)), "imported");
}

TEST_F(GameFiles, ABadGameCostsNoOther) {
  const Json games = bring(
      "1. e4 e5 *\n\n1. e4 e5 2. Ke3 *\n\n1. f3 e5 2. g4 Qh4# 1-0\n\n"
      "[FEN \"k7/8/8/2Q5/8/8/8/K7 w - - 0 1\"]\n\n1. Qb6 1-0\n\n1. d4 1-0\n");
  EXPECT_EQ(each(games, "ok"), Json({true, false, false, false, true}));
  EXPECT_EQ(each(games, "line"), Json({1, 3, 5, 7, 11}));
  EXPECT_THAT(games[1].dump(), HasSubstr("Ke3"));
  EXPECT_THAT(games[3].dump(), HasSubstr("talemate"));

  const std::string record = taken_away(chess({"Ann", "Ben"}, {"e4"}));
  const Json records = bring(record.substr(0, 500) + "\n" + record + record);
  EXPECT_EQ(each(records, "status"), Json({nullptr, "imported", "already_here"}));
  EXPECT_EQ(each(records, "line"), Json({1, 2, 3}));
}

TEST_F(GameFiles, PlayersMayGoOnPastADrawThatTheyDidNotNotice) {
  const std::string id =
      bring("[FEN \"k7/8/8/8/8/8/p7/K7 w - - 0 1\"]\n\n1. Kxa2 Kb8 1/2-1/2").at(0).at("id");
  EXPECT_EQ(get("/api/v1/tables/" + id).json.at("played"), Json::array({"Kxa2"}));
  EXPECT_THAT(exported(id, "pgn"), HasSubstr("1. Kxa2 Kb8 1/2-1/2"));
}

TEST_F(GameFiles, ARecordedWinStandsPastADrawThatNobodyNoticed) {
  std::string shuffle;
  for (int time = 0; time < 5; ++time) shuffle += "Nf3 Nf6 Ng1 Ng8 ";
  for (const std::string& game :
       {std::string("[FEN \"k7/8/8/8/8/8/p7/K7 w - - 0 1\"] 1. Kxa2 Kb8"), shuffle + "e4 Nc6",
        std::string("[FEN \"k7/8/8/8/8/8/7r/K7 w - - 149 90\"] 90. Kb1 Kb8"),
        std::string("[White \"Did not come\"]")}) {
    const std::string id = bring(game + " 0-1").at(0).at("id");
    EXPECT_EQ(get("/api/v1/tables/" + id).json.at("result").at("winners"), Json::array({"black"}));
    const std::string pgn = exported(id, "pgn");
    EXPECT_THAT(pgn,
                HasSubstr(game.ends_with(']') ? "0-1" : game.substr(game.size() - 3) + " 0-1"));
    EXPECT_EQ(fate(taken_away(id)), "imported");
  }
}

TEST_F(GameFiles, ABadVariationIsReportedAndItsGameIsKept) {
  const Json game = bring("1. e4\n(1. Ke2) e5 1-0").at(0);
  EXPECT_EQ(game.at("status"), "imported");
  EXPECT_EQ(game.at("warnings").at(0).at("line"), 2);
}

TEST_F(GameFiles, RecordsAreReadAsOtherProgramsSaveThem) {
  const Json record = Json::parse(exported(chess({"Ann", "Zoë"}, {"e4"})));
  std::string utf16 = "\xff\xfe";
  for (const char letter : record.dump(2, ' ', true)) utf16 += {letter, '\0'};
  for (const std::string& file : {"\xef\xbb\xbf" + record.dump() + "\r\n", utf16, record.dump(2),
                                  Json::array({record}).dump(1)}) {
    EXPECT_EQ(fate(file), "already_here");
  }
  EXPECT_THAT(send_file("Dear Ann,").response.body, HasSubstr("No game was found"));
  EXPECT_THAT(send_file("PK\x03\x04").response.body, HasSubstr("ZIP"));
}

TEST_F(GameFiles, AFileIsReadOnlyUpToTheServersLimit) {
  limits.import_games = 2;
  const Json answer = send_file("1. e4 *\n\n1. d4 *\n\n1. c4 *\n").json;
  EXPECT_EQ(answer.at("games").size(), 2);
  EXPECT_EQ(answer.at("stopped").at("code"), "too_large");
  EXPECT_EQ(store.table_count(), 2);
}

TEST_F(GameFiles, ANameCannotWriteTagsOrMovesIntoPgn) {
  const Texts names{R"(A"] [Result "1-0"] 1. a4 \)", "{<b>%; Zoë"};
  const std::string id = chess(names, {"e4"});
  const std::string pgn = exported(id, "pgn");
  taken_away(id);
  EXPECT_EQ(each(bring(pgn), "status"), Json::array({"imported"}));
  EXPECT_EQ(each(state().at("seats"), "name"), Json(names));
  EXPECT_TRUE(contains(state(), {{"played", Json::array({"e4"})}, {"result", nullptr}}));
}

}  // namespace
}  // namespace parlour::testing
