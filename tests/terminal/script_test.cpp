#include "terminal/playroom.hpp"

namespace parlour::testing {
namespace {

class Script : public Playroom {
 protected:
  std::string chess_from(const std::string& fen, std::string_view input) {
    return piped({"chess", "--players", "human,human", "--start", fen}, input);
  }
};

TEST_F(Script, MovesAreReadAsPeopleTypeThemAndEchoedInSan) {
  const std::string said = piped({"chess", "--players", "human,human"},
                                 "\xef\xbb\xbf"
                                 "e2-e4\r\n  E7 E5\r\nnf3\rNG8F6\nbc4\nf8c5\n0-0\ncastle\nNxe5!?");
  EXPECT_EQ(stored("action"), Json({"e4", "e5", "Nf3", "Nf6", "Bc4", "Bc5", "O-O", "O-O", "Nxe5"}));
  EXPECT_THAT(said, HasSubstr("\n4. O-O "));
}

TEST_F(Script, ADoubtfulMoveGetsAQuestion) {
  const std::string said =
      chess_from("7k/P7/8/8/8/8/8/1N2KN2 w - - 0 1", "nd2\nknight\nhelp\nf1\nkh7\na8\nq\nquit\n");
  EXPECT_THAT(said, HasSubstr("Which move do you mean?\n1) Nbd2, the knight on b1\n2) Nfd2"));
  EXPECT_THAT(said, HasSubstr("Type a number from 1 to 2."));
  EXPECT_EQ(stored("action"), Json({"Nfd2", "Kh7", "a8=Q"}));
}

TEST_F(Script, AnIllegalMoveGetsItsReasonAndNothingTypedIsRunAsACode) {
  const std::string said = chess_from("4k3/8/8/8/1b6/2N5/8/4K3 w - - 0 1",
                                      "nd5\n\x1b[2J\xff\n" + std::string(100'000, 'x') + "\nkd1\n");
  EXPECT_THAT(said, HasSubstr("pinned to your king by the bishop on b4"));
  EXPECT_THAT(said, HasSubstr("longer than the limit of 200 bytes"));
  EXPECT_THAT(said, Not(HasSubstr("\x1b")));
  EXPECT_EQ(stored("action"), Json::array({"Kd1"}));
}

TEST_F(Script, EachLineWaitsForTheComputerAndUndoTakesBackBothMoves) {
  const std::string said = piped({"chess", "--level", "1"}, "e4\nundo\nd4\nquit\nnf3\n");
  EXPECT_THAT(said, HasSubstr("White's last go is taken back."));
  EXPECT_EQ(stored("steps"), Json::array({2}));
  const Json actions = stored("action");
  ASSERT_EQ(actions.size(), 4);
  EXPECT_EQ(actions[2], "d4");
}

TEST_F(Script, HintsGrowAndTheCoachWarnsOfABlunder) {
  const std::string mate_in_one = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";
  EXPECT_THAT(chess_from(mate_in_one, "hint\nhint\nhint\n"), HasSubstr("a8"));
  EXPECT_THAT(stored("type"), ::testing::Contains("hinted").Times(1));

  const std::string said =
      piped({"chess", "--players", "human,human", "--coach"}, "f3\ny\ne5\ng4\nno\ng4\nyes\nqh4\n");
  EXPECT_THAT(said, HasSubstr("Play it anyway?"));
  EXPECT_EQ(stored("action"), Json({"f3", "e5", "g4", "Qh4#"}));
}

TEST_F(Script, ADrawIsAskedOfTheOtherPlayerEvenAtOneKeyboard) {
  EXPECT_THAT(piped({"chess", "--players", "Ann,Ben"}, "e4\ndraw\nno\ne5\ndraw\nyes\n"),
              HasSubstr("Ben offers a draw. Type yes or no."));
  EXPECT_EQ(stored("action"), Json({"e4", "e5", "agreement"}));
}

TEST_F(Script, TheMenuStartsAGameAndLaterOffersToGoOnWithIt) {
  const std::string said = piped({}, "9\nChess\r\n1\nchick\ne4\n");
  EXPECT_THAT(said, HasSubstr("1) Chess\n   2) Ludo\n   3) Snakes & Ladders\nType a number"));
  EXPECT_EQ(stored("seats")[0][1].at("level"), 1);
  const std::string first = latest_id();
  EXPECT_THAT(piped({}, "\na3\n"), HasSubstr("4) Go on with Chess: White and Black"));
  EXPECT_EQ(stored("action", first).at(2), "a3");

  piped({}, "ludo\n3\n");
  EXPECT_EQ(stored("seats")[0].size(), 3);
}

TEST_F(Script, LeavingTheMenuMakesNoFolder) {
  piped({}, "1\nquit\n");
  piped({}, "");
  EXPECT_FALSE(std::filesystem::exists(folder()));
}

TEST_F(Script, AFinishedGameIsReviewed) {
  const std::string chess =
      piped({"chess", "--players", "Ann,Ben"}, "f3\nreview\ne5\ng4\nqh4\nreview\n");
  EXPECT_THAT(chess, HasSubstr("The review is ready once the game is over."));
  EXPECT_THAT(chess, HasSubstr("2. g4: Blunder. That allows checkmate at once"));
  const std::string snakes = piped({"snakes", "--players", "Ann,Ben", "--real-dice", "--start",
                                    R"({"squares": [97, 97], "turn": 0})"},
                                   "3\nreview\npgn\n");
  EXPECT_THAT(snakes, HasSubstr("Ann rolled a 3, and reached the finish."));
  EXPECT_THAT(snakes, HasSubstr("Only chess has PGN."));
}

TEST_F(Script, PgnIsShownOrSavedButNeverOverAFile) {
  const std::string file = scratch_.path() / "a game.pgn";
  const std::string said =
      piped({"chess", "--players", "Ann,Ben"}, "e4\npgn " + file + "\ne5\npgn " + file + "\npgn\n");
  EXPECT_THAT(said, HasSubstr("[White \"Ann\"]\n"));
  EXPECT_THAT(said, HasSubstr("\n\n1. e4 e5 *\n"));
  EXPECT_THAT(said, HasSubstr("was not saved: File exists."));
  EXPECT_THAT(read_file(file), HasSubstr("1. e4 *"));
}

TEST_F(Script, WithoutColourSnakesHasLinesThatItsArrowsCross) {
  const Ran ran = run_parlour(play({"snakes", "--ascii", "--players", "Ann,Ben", "--start",
                                    R"({"squares": [2, 17], "turn": 0})"}),
                              "");
  EXPECT_THAT(ran.out, HasSubstr("| 20 | 19 | 18 |(G) | 16 | 15 | 14 | 13 | 12 | 11 |\n"
                                 "+^38-+----+----+^14-+-v6-+----+----+----+^31-+----+\n"
                                 "| 1  |(R) | 3  | 4  | 5  | 6  | 7  | 8  | 9  | 10 |\n"));
}

TEST_F(Script, LeavingStopsTheClocksAndResumingStartsThem) {
  piped({"chess", "--players", "human,human", "--clock", "10d5"}, "e4\nquit\n");
  EXPECT_EQ(stored("type").back(), "paused");
  piped({"resume", "chess"}, "e5\n");
  EXPECT_EQ(stored("action"), Json({"e4", "e5"}));
  EXPECT_EQ(stored("clock")[0][1].at("delay_ms"), 5000);
}

TEST_F(Script, LudoTakesLettersRealDiceHintsAndCorrections) {
  const std::string said =
      piped({"ludo", "--players", "Ann,Ben", "--real-dice", "--start",
             R"({"pieces": {"red": [-1, -1, 3, 20], "yellow": [-1, -1, -1, 48]}, "turn": "red"})"},
            "a\n7\n1\ncorrect 2\nc\nhint\na\n");
  EXPECT_THAT(said, HasSubstr("Roll first"));
  EXPECT_THAT(said, HasSubstr("A die shows 1 to 6"));
  EXPECT_THAT(said, HasSubstr("Pieces a and b can move."));
  EXPECT_THAT(said, HasSubstr("Move piece a two squares."));
  EXPECT_THAT(said, HasSubstr("It captured Ben's piece!"));
  EXPECT_EQ(stored("action"), Json({"roll 1", "roll 2", "20+2"}));
}

TEST_F(Script, WhoeverHasRetiredNeedNotSitThroughTheRest) {
  EXPECT_THAT(piped({"ludo", "--pace-ms", "10000", "--start", R"({"pieces": {"red": [-1, -1, -1, 3],
      "green": [-1, -1, -1, 3], "blue": [-1, -1, -1, 3]}, "turn": "red"})"},
                    "resign\nquit\n"),
              HasSubstr("The game is saved."));
}

TEST_F(Script, FivePlayersGetAFifthArmAndAreToldOfTheirGates) {
  EXPECT_THAT(piped({"ludo", "--players", "Ann,Ben,Cy,Di,Ed", "--preset", "indian-capture"},
                    "rules\nwhere\nquit\n"),
              ::testing::AllOf(HasSubstr("Arms of the board: 5"),
                               HasSubstr("Capture before going home: Go round"),
                               HasSubstr("Purple must capture before going home."),
                               HasSubstr("The ring has 65 squares.")));
}

TEST_F(Script, WordsTellThePlayersThePiecesAndTheRulesInForce) {
  const std::string said =
      piped({"ludo", "--players", "Ann,computer:4", "--preset", "british", "--start",
             R"({"pieces": {"red": [-1, -1, 3, 56], "yellow": [-1, -1, -1, 2]}, "turn": "red"})"},
            "board\nrules\n");
  for (const char* part :
       {"Ann. 1 of 4 home.\nComputer. Master. 0 of 4 home.\n", "On the track: square 4.",
        "On the track: square 29.", "Dice: One die"}) {
    EXPECT_THAT(said, HasSubstr(part));
  }
  EXPECT_THAT(said, Not(HasSubstr("double six")));
}

TEST_F(Script, AStoreThatCannotBeReadIsNamedAndLeftAlone) {
  std::filesystem::create_directory(folder());
  const std::string letter(5000, 'x');
  write_file(folder() + "/parlour.db", letter);
  for (const std::string what : {"chess", "resume"}) {
    const Ran ran = run_parlour(play({what}), "e4\n");
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, HasSubstr(folder()));
  }
  EXPECT_EQ(read_file(folder() + "/parlour.db"), letter);
}

TEST_F(Script, FlagsSetTheSeatsAndRules) {
  const std::string file = scratch_.path() / "ours.json";
  write_file(file, R"({"preset": "british", "dice": 2})");
  piped({"ludo", "--players", "Ann,computer:3,computer", "--level", "1", "--seat", "Green",
         "--rules", file, "--rule", "Blocks=false,play-on"},
        "");
  const Json seats = stored("seats").at(0);
  EXPECT_EQ(seats[1].at("name"), "Ann");
  EXPECT_EQ(Json({seats[0].at("level"), seats[2].at("level")}), Json({1, 3}));
  const Json rules = stored("rules").at(0);
  EXPECT_EQ(Json({rules["board"], rules["dice"], rules["blocks"], rules["play_on"]}),
            Json({"plain", 2, false, true}));
}

TEST_F(Script, ASlipInTheFlagsIsNamedAndMakesNoFolder) {
  const std::vector<std::pair<Arguments, std::string>> slips{
      {{"chess", "--clock", "ten"}, "such as 10+5"},
      {{"chess", "--clock", "nan+1"}, "such as 10+5"},
      {{"chess", "--seat", "red"}, "white and black"},
      {{"chess", "--players", "Ann"}, "for 2 players, not 1"},
      {{"chess", "--players", "\x1b[2J,Ben"}, "control characters"},
      {{"ludo", "--players", "Ann,computer:9"}, "from 1 to 4"},
      {{"ludo", "--rule", "blocs=false"}, "blocks"},
      {{"snakes", "--rules", "/no/such/file"}, "Cannot read"},
      {{"resume"}, "no unfinished game"},
      {{"resume", "abc"}, "No game here"},
      {{"join", "K7M2QX"}, "not a table's link"},
      {{"join", "https://127.0.0.1/join/K7M2QX"}, "https"}};
  for (const auto& [arguments, cause] : slips) {
    const Ran ran = run_parlour(play(arguments));
    EXPECT_EQ(ran.status, 1) << cause;
    EXPECT_THAT(ran.err, HasSubstr(cause));
  }
  EXPECT_FALSE(std::filesystem::exists(folder()));
}

TEST_F(Script, ComputersAlonePlayToTheEnd) {
  EXPECT_THAT(piped({"snakes", "--preset", "little", "--players", "computer,computer"}, ""),
              HasSubstr("wins!"));
}

TEST_F(Script, TheFoldersOtherGamesStayAsleep) {
  piped({"snakes", "--players", "computer,computer", "--pace-ms", "300"}, "quit\n");
  const std::string sleeper = latest_id();
  const Json before = stored("type", sleeper);
  piped({"chess", "--level", "1", "--pace-ms", "400", "--clock", "10"}, "e4\n");
  EXPECT_EQ(stored("type", sleeper), before);
}

}  // namespace
}  // namespace parlour::testing
