#include <algorithm>
#include <clocale>
#include <csignal>

#include "games/common/text_board/text_grid.hpp"
#include "terminal/playroom.hpp"

namespace parlour::testing {
namespace {

using Screen = Playroom;

constexpr std::string_view colour_code = "\x1b[0;";

/// Rolls, and moves the leading piece, until someone has won.
void play_dice_game(PseudoTerminal& terminal) {
  while (true) {
    terminal.await_until([&] {
      return terminal.shows("wins!") || terminal.shows("press Enter") || terminal.shows("\na) ");
    });
    if (terminal.shows("wins!")) return;
    terminal.enter(terminal.shows("\na) ") ? "a" : "");
    terminal.await_output();
    // Answering every old screen would queue lines faster than they are read.
    terminal.catch_up();
  }
}

void quit(PseudoTerminal& terminal) {
  terminal.enter("quit");
  EXPECT_EQ(terminal.exit_status(), 0);
  EXPECT_TRUE(terminal.is_restored());
}

TEST_F(Screen, ChessIsPlayedToMateAndThenAgainWithColoursSwapped) {
  PseudoTerminal terminal(play({"chess", "--players", "Ann,Ben"}));
  terminal.await("Ann to move, with White.");
  EXPECT_THAT(terminal.screen(), HasSubstr(" 8   ♜    ♞    ♝    ♛    ♚    ♝    ♞    ♜"));
  EXPECT_THAT(terminal.output(), HasSubstr(colour_code));
  terminal.press("f2-f3\re5\rg4\rqh4\r");
  terminal.await("Ben wins! Black wins by checkmate");
  EXPECT_THAT(terminal.screen(), HasSubstr("2. g4       Qh4#"));
  EXPECT_THAT(terminal.screen(), HasSubstr("! ♔ !"));
  EXPECT_EQ(stored("action"), Json({"f3", "e5", "g4", "Qh4#"}));

  terminal.enter("rematch");
  terminal.await("Ben to move, with White.");
  terminal.enter("resign");
  terminal.await("Games won: Ben 1 and Ann 1.");
  quit(terminal);
}

TEST_F(Screen, LudoShowsItsWholeCrossAndIsPlayedToTheEnd) {
  PseudoTerminal terminal(
      play({"ludo", "--players", "Ann,computer", "--rule", "pieces_to_win=1", "--pace-ms", "0"}));
  terminal.await("Ann: press Enter to roll. The highest roll starts.");
  for (const char* part : {"Red", "Green", "Yellow", "Blue", "⌂", "↑", "→", "↓", "←"}) {
    EXPECT_THAT(terminal.screen(), HasSubstr(part));
  }
  play_dice_game(terminal);
  terminal.await("1 of 1 home");
  quit(terminal);
  EXPECT_EQ(stored("result").at(0).at("reason"), "finished");
  EXPECT_FALSE(stored("seed").empty()) << "The keyboard has a share in the dice.";
}

TEST_F(Screen, SnakesIsPlayedToTheEnd) {
  PseudoTerminal terminal(play({"snakes", "--preset", "little", "--pace-ms", "0"}));
  play_dice_game(terminal);
  terminal.await("On 36");
  quit(terminal);
  EXPECT_EQ(stored("result").at(0).at("reason"), "finished");
}

TEST_F(Screen, WithNoFlagsYouHaveWhiteAndTheGameGoesToTheXdgFolder) {
  PseudoTerminal terminal({"play", "chess"}, {"XDG_DATA_HOME=" + scratch_.path().string()});
  terminal.await("White to move.");
  terminal.press("nf3\rg3\r");
  terminal.await("2... ");
  EXPECT_THAT(terminal.screen(), HasSubstr("1. Nf3 "));
  quit(terminal);
  EXPECT_TRUE(std::filesystem::exists(scratch_.path() / "parlour/parlour.db"));
}

TEST_F(Screen, EveryWayOutSavesTheGameAndRestoresTheTerminal) {
  piped({"chess", "--players", "human,human"}, "");
  const Arguments moves{"e4", "e5", "d4", "d5"};
  for (std::size_t way = 0; way < moves.size(); ++way) {
    PseudoTerminal terminal(play({"resume"}));
    terminal.await(" to move.");
    terminal.enter(moves[way]);
    terminal.await(". " + moves[way]);
    if (way < 2) terminal.press(way == 0 ? "half a li\x03" : "\x04");
    if (way >= 2) terminal.signal(way == 2 ? SIGTERM : SIGHUP);
    EXPECT_EQ(terminal.exit_status(), 0) << way;
    EXPECT_TRUE(terminal.is_restored()) << way;
    EXPECT_THAT(terminal.screen(), HasSubstr("parlour play resume " + latest_id().substr(0, 8)));
  }
  EXPECT_EQ(stored("action"), Json(moves));
}

TEST_F(Screen, LinesAreEditedCompletedAndRecalled) {
  PseudoTerminal terminal(play({"chess", "--players", "human,human"}));
  terminal.await("White to move.");
  terminal.press("n\t");
  terminal.await("Na3  Nc3  Nf3  Nh3");
  terminal.press("f\t");
  terminal.await("\n> Nf3\n");
  terminal.press(
      "\r5x\x7f\x01"
      "e\r");
  terminal.await("1... e5");
  terminal.press("\x1b[A\x1b[A");
  terminal.await("\n> Nf3\n");
  terminal.resize(100, 30);
  terminal.await("\n> Nf3\n");
  EXPECT_TRUE(terminal.screen().ends_with("White to move.\n> Nf3\n")) << terminal.screen();
  terminal.press("\x15");
  quit(terminal);
}

TEST_F(Screen, HelpFitsAndQuitWorksWhileOnlyComputersPlay) {
  for (const std::string game : {"chess", "ludo", "snakes"}) {
    PseudoTerminal terminal(play({game, "--players", "computer,computer", "--pace-ms", "10000"}));
    terminal.await("'s turn.");
    terminal.enter("help");
    terminal.await("Ctrl-C and Ctrl-D");
    EXPECT_THAT(terminal.screen(), HasSubstr(game == "chess" ? "Type a move" : "Enter rolls"));
    quit(terminal);
  }
}

TEST_F(Screen, HelpAndQuitDoNotWaitBehindARollThatIsTypedAhead) {
  PseudoTerminal terminal(play({"snakes", "--players", "Ann,computer", "--pace-ms", "10000",
                                "--start", R"({"squares": [0, 0], "turn": 1})"}));
  terminal.await("Computer's turn.");
  terminal.press("\r\rhelp\r");
  terminal.await("Ctrl-C and Ctrl-D");
  quit(terminal);
  EXPECT_EQ(stored("action"), Json::array());
}

TEST_F(Screen, AsciiAndNoColorHoldForEveryGameAndName) {
  for (const std::string game : {"chess", "ludo", "snakes"}) {
    PseudoTerminal terminal(play({game, "--ascii", "--players", "Zoë,computer"}), {"NO_COLOR=1"});
    terminal.await("> ");
    terminal.await("Zoe");
    quit(terminal);
    EXPECT_TRUE(std::ranges::none_of(terminal.output(), [](char byte) { return byte & 0x80; }));
    EXPECT_THAT(terminal.output(), Not(HasSubstr(colour_code)));
  }
}

TEST_F(Screen, PgnScrollsByWholeAndTheBoardComesBack) {
  PseudoTerminal terminal(play({}));
  terminal.await("What shall we play?");
  terminal.enter("1");
  terminal.await("Who is playing?");
  terminal.enter("2");
  terminal.await("White to move.");
  terminal.enter("e4");
  terminal.enter("pgn");
  terminal.await("1. e4 *\nBlack to move.");
  EXPECT_THAT(terminal.screen(), HasSubstr("[Event "));
  terminal.enter("e5");
  terminal.await("Type help or quit");
  quit(terminal);
}

TEST_F(Screen, WordsComeLineAfterLineWithNoPicture) {
  PseudoTerminal terminal(play({"chess", "--words", "--players", "human,human", "--clock", "5+3"}));
  terminal.await("You have 5:00 left.");
  terminal.enter("e4");
  terminal.await("Black to move.");
  terminal.enter("where e");
  terminal.await("pawn on e7");
  EXPECT_THAT(terminal.screen(), HasSubstr("> e4\n1. e4  White"));
  quit(terminal);
  for (const char* drawing : {"\x1b[?1049", "\x1b[0;", "♙", "|", "│"}) {
    EXPECT_THAT(terminal.output(), Not(HasSubstr(drawing)));
  }
}

TEST_F(Screen, AFlagFallsWhileNobodyTypes) {
  PseudoTerminal terminal(play({"chess", "--players", "human,human", "--clock", "1,0.005"}));
  terminal.await("1:00");
  terminal.enter("e4");
  terminal.await("Black ran out of time, so White wins.");
  EXPECT_THAT(terminal.screen(), HasSubstr("0:00"));
}

TEST(TextGrid, NoTextSteersTheTerminalOrShiftsTheColumns) {
  ASSERT_NE(std::setlocale(LC_CTYPE, "C.UTF-8"), nullptr);
  TextGrid canvas({.unicode = true}, 12, 2);
  canvas.write(0, 0, "\x1b[2J\xc2\x9b\r\u202e");
  EXPECT_EQ(canvas.row(0), "\uFFFD[2J\uFFFD\uFFFD\uFFFD");
  EXPECT_EQ(canvas.write_within(0, 1, 6, "e\u0301太郎太郎"), 6);
  EXPECT_EQ(canvas.row(1), "e\u0301太郎…");
  std::setlocale(LC_CTYPE, "C");
}

}  // namespace
}  // namespace parlour::testing
