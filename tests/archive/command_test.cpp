// `parlour games`. tests/terminal has it beside a server, and at a terminal.
#include "archive/archive_site.hpp"
#include "host/archive/game_file.hpp"
#include "support/programs.hpp"

namespace parlour::testing {
namespace {

/// The site's store is held but takes no requests, so it can only be read. Writing is done in
/// another folder.
class GamesCommand : public ArchiveSite {
 protected:
  static Ran games_in(const std::string& data, Texts arguments, std::string_view input = {}) {
    arguments.insert(arguments.begin(), "games");
    arguments.insert(arguments.end(), {"--data", data});
    return run_parlour(arguments, input);
  }
  Ran here(Texts arguments, std::string_view input = {}) const {
    return games_in(folder.path(), std::move(arguments), input);
  }
  Ran there(Texts arguments, std::string_view input = {}) const {
    return games_in(elsewhere_.path() / "games", std::move(arguments), input);
  }

  ScratchFolder elsewhere_;
};

TEST_F(GamesCommand, TheListSeesTheWholeFolderInColumns) {
  loop.time = moment_at(1'741'521'600'000);  // Noon in Greenwich, so one day almost everywhere.
  const std::string mated = chess({"太郎", "Zoë"}, fools_mate).substr(0, 8);
  const std::string ludo =
      start({{"game", "ludo"}, {"starter", 0}}, {"", "computer", "computer", "computer"});
  EXPECT_EQ(here({"list"}).out, "Id        Date        Game   Players              State\n" +
                                    ludo.substr(0, 8) +
                                    "  2025-03-09  ludo   red and 3 computers  red to play\n" +
                                    mated + "  2025-03-09  chess  太郎 and Zoë         Zoë won\n");

  const Ran latest = here({"list", "--count", "1", "--json"});
  EXPECT_EQ(Json::parse(latest.out).at("id"), ludo);
  EXPECT_THAT(latest.err, HasSubstr("--all"));
  const Ran narrowed = here({"list", "--name", "ZOË", "--standing", "finished", "--json"});
  EXPECT_THAT(Json::parse(narrowed.out).value("id", ""), ::testing::StartsWith(mated));
  EXPECT_THAT(here({"list", "--game", "snakes"}).err, HasSubstr("matches"));
}

TEST_F(GamesCommand, AStoreOfTheFormatBeforeKeepsItsRecordsAndKnowsANameInEitherForm) {
  const auto folder = elsewhere_.path() / "games";
  create_directories(folder);
  const std::string before = read_file(fixture("server/format-2/imported.db"));
  write_file(folder / "parlour.db", before);
  for (const bool upgraded : {false, true}) {
    EXPECT_EQ(there({"export", "--all"}).out, read_file(fixture("server/format-2/imported.jsonl")));
    EXPECT_EQ(std::ranges::count(there({"list", "--name", "zoë", "--json"}).out, '\n'), 2);
    EXPECT_EQ(std::ranges::count(there({"scoreboard", "--all-imported", "--json"}).out, '\n'), 2);
    EXPECT_EQ(read_file(folder / "parlour.db") != before, upgraded);
    EXPECT_EQ(there({"import", fixture("server/format-2/imported.jsonl")}).out,
              "2 games were here already.\n");
  }
}

TEST_F(GamesCommand, ALongFileIsCutOnlyBetweenGames) {
  const std::string game = "[Event \"a\"]\r\n\r\n1. e4 {b\r\n[Event \"c\"]} 1-0\r\n\r\n";
  EXPECT_EQ(end_of_whole_games(game + game), game.size());
  EXPECT_EQ(end_of_whole_games(game), 0);
  EXPECT_EQ(end_of_whole_games("{\"a\": 1}\n{\"a\": 2}\n{\"a"), 18);
  EXPECT_EQ(end_of_whole_games("[\n{\"a\": 1},\n{\"a\": 2}"), 0);
}

TEST_F(GamesCommand, TheScoreboardHasATableForEachKindOfOpponent) {
  chess({"Ann", "Zoë"}, fools_mate);
  chess({"Ann", "computer"}, {"resign"});
  EXPECT_EQ(here({"scoreboard"}).out,
            "Against each other\n"
            "Name  Game   Played  Won  Drawn\n"
            "Zoë   chess       1    1      0\n"
            "Ann   chess       1    0      0\n\n"
            "Against the computer\n"
            "Name  Game   Played  Won  Drawn\n"
            "Ann   chess       1    0      0\n");
  EXPECT_EQ(Json::parse(here({"scoreboard", "--name", "ann", "--json"}).out),
            ask("scoreboard").at("players").at(1));
}

TEST_F(GamesCommand, GamesMoveToAnotherFolderAndAreDeletedThere) {
  const std::string mated = chess({"Ann", "Ben"}, fools_mate);
  const std::string snakes = start({{"game", "snakes"}}, {"Ann", "Ben"});
  const std::string records = here({"export", "--all"}).out;
  EXPECT_EQ(records, exported(snakes) + exported(mated));
  const Ran pgn = here({"export", "--all", "--to", "pgn"});
  EXPECT_EQ(pgn.out, exported(mated, "pgn"));
  EXPECT_THAT(pgn.err, HasSubstr("One game cannot be written as pgn"));

  EXPECT_EQ(there({"import", "-"}, records).out, "Imported 2 games.\n");
  EXPECT_EQ(there({"import", "-"}, pgn.out).out, "One game was here already.\n");
  EXPECT_EQ(there({"delete", mated}).status, 2) << "Nobody is there to ask.";
  EXPECT_EQ(there({"delete", mated, "zz", "--yes"}).status, 1);
  EXPECT_EQ(there({"export", "--all"}).out, records);
  EXPECT_EQ(there({"delete", "--all", "--game", "chess", "--yes"}).out, "Deleted one game.\n");
  EXPECT_EQ(there({"export", "--all"}).out, exported(snakes));
}

TEST_F(GamesCommand, ABadGameIsNamedAndTheRestAreKept) {
  const std::string pgn = "1. e4 *\n\n1. e4 e5\n2. Ke3 *\n\n1. d4 1-0\n";
  const Ran ran = there({"import", "-"}, pgn);
  EXPECT_EQ(ran.status, 1);
  EXPECT_EQ(ran.out, "Imported 2 games.\nOne game could not be imported.\n");
  EXPECT_THAT(ran.err, HasSubstr("Game 2, line 4: "));
  const std::string lines = there({"import", "-", "--json"}, pgn).out;
  EXPECT_EQ(std::ranges::count(lines, '\n'), 3);
  EXPECT_THAT(lines, Not(HasSubstr("token")));
}

TEST_F(GamesCommand, NamesAndNotesFromAFileNeverSteerTheTerminal) {
  const Ran brought = there({"import", "-"},
                            "[White \"\x1b]0;Ann\a\"]\n[Black \"\u009b2J\u202eBen\"]\n\n"
                            "1. e4 {\x1b[2J} 1-0\n\n1. e4 \x1b[2J *\n");
  EXPECT_THAT(brought.out, HasSubstr("Imported one game."));
  for (const Ran& ran : {brought, there({"list"}), there({"scoreboard", "--all-imported"}),
                         there({"export", "--all"}), there({"export", "--all", "--to", "pgn"}),
                         there({"export", "\x1b[2J"})}) {
    EXPECT_NE(ran.out + ran.err, "");
    for (const char* code : {"\x1b", "\a", "\u009b"}) {
      EXPECT_THAT(ran.out + ran.err, Not(HasSubstr(code)));
    }
  }
}

TEST_F(GamesCommand, ADoubtfulChoiceOfGamesChangesNothing) {
  there({"import", "-"}, "[ParlourId \"ab" + std::string(30, '0') + "\"]\n1. e4 *\n\n" +
                             "[ParlourId \"ab" + std::string(30, '1') + "\"]\n1. d4 *\n");
  EXPECT_THAT(there({"delete", "AB", "--yes"}).err, HasSubstr("Give more of it"));
  EXPECT_THAT(there({"delete", "%", "--yes"}).err, HasSubstr("No game here"));
  EXPECT_EQ(there({"delete", "--game", "chess", "--yes"}).status, 2);
  EXPECT_EQ(there({"delete", "AB1", "ab11", "--yes"}).out, "Deleted one game.\n");
  EXPECT_THAT(there({"export", "ab", "--to", "pgn"}).out, HasSubstr("1. e4 *"));
}

TEST_F(GamesCommand, AFolderThatIsHeldIsNotWrittenAndOneThatIsMissingIsNotMade) {
  const std::string id = chess({"Ann", "Ben"}, {"e4"});
  for (const Ran& ran : {here({"delete", id, "--yes"}), here({"import", "-"}, "1. d4 *")}) {
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, HasSubstr("is using"));
  }
  EXPECT_EQ(store.table_count(), 1);
  EXPECT_THAT(there({"list"}).err, HasSubstr("There are no games in"));
  EXPECT_TRUE(std::filesystem::is_empty(elsewhere_.path()));
}

}  // namespace
}  // namespace parlour::testing
