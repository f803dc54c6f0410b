#include "games/chess/uci/request.hpp"

#include <gmock/gmock.h>

#include "games/chess/uci/replies.hpp"
#include "games/chess/uci/task.hpp"

namespace parlour::chess::uci {
namespace {

using ::testing::ElementsAre;

template <typename Command>
Command read_as(std::string_view line) {
  return std::get<Command>(read_request(line).command);
}

TEST(UciRequest, TakesAnySpacingAndSkipsUnknownWords) {
  EXPECT_EQ(read_as<Signal>("\t isready \r"), Signal::is_ready);
  EXPECT_EQ(read_as<Signal>("\xef\xbb\xbfuci"), Signal::uci);
  EXPECT_EQ(read_as<Signal>("joho stop"), Signal::stop);
  EXPECT_EQ(read_request("joho stop").fault, "\"joho\" is not a command.");
  for (const char* quiet : {"", "  ", "debug on", "register name quit code 1"}) {
    EXPECT_EQ(read_as<Signal>(quiet), Signal::none);
    EXPECT_EQ(read_request(quiet).fault, "");
  }
}

TEST(UciRequest, AnOptionsNameAndValueMayHoldSpaces) {
  const auto option = read_as<SetOption>("setoption  name Move \t Overhead value 1  2");
  EXPECT_EQ(option.name, "Move Overhead");
  EXPECT_EQ(option.value, "1  2");
  EXPECT_NE(read_request("setoption Hash 5").fault, "");
}

TEST(UciRequest, ReadsAPosition) {
  const auto position = read_as<SetPosition>("position fen 8/8 w - - moves a b");
  EXPECT_EQ(position.fen, "8/8 w - -");
  EXPECT_THAT(position.moves, ElementsAre("a", "b"));
  EXPECT_FALSE(read_as<SetPosition>("position startpos moves").fen);
  for (const char* bad : {"position", "position moves e2e4", "position startpos e2e4"}) {
    EXPECT_EQ(read_as<Signal>(bad), Signal::none);
    EXPECT_NE(read_request(bad).fault, "");
  }
}

TEST(UciRequest, ReadsEveryPartOfGoInAnyOrder) {
  const auto go = read_as<Go>(
      "go searchmoves e2e4 d2d4 btime 2 wtime 1 winc 3 binc 4 movestogo 5 depth 6 nodes 7 mate 8 "
      "ponder movetime 9 infinite");
  EXPECT_THAT(go.search_moves, ElementsAre("e2e4", "d2d4"));
  EXPECT_THAT(go.time, ElementsAre(Millis(1), Millis(2)));
  EXPECT_THAT(go.increment, ElementsAre(Millis(3), Millis(4)));
  EXPECT_EQ(go.moves_to_go, 5);
  EXPECT_EQ(go.depth, 6);
  EXPECT_EQ(go.nodes, 7U);
  EXPECT_EQ(go.mate, 8);
  EXPECT_EQ(go.move_time, Millis(9));
  EXPECT_TRUE(go.ponder && go.infinite);
}

TEST(UciRequest, BringsWildNumbersWithinRange) {
  const auto go = read_as<Go>(
      "go wtime 99999999999999999999999 btime -99999999999999999999999 winc -5 binc 12.5 depth "
      "4294967297 nodes -1 movetime -1 movestogo -3 mate 0");
  EXPECT_THAT(go.time, ElementsAre(longest_time, -longest_time));
  EXPECT_THAT(go.increment, ElementsAre(Millis(0), Millis(12)));
  EXPECT_EQ(go.depth, most_plies);
  EXPECT_EQ(go.nodes, 1U);
  EXPECT_EQ(go.move_time, Millis(0));
  EXPECT_EQ(go.moves_to_go, 0);
  EXPECT_EQ(go.mate, 1);
}

TEST(UciRequest, ALimitThatCannotBeReadIsTheLeast) {
  EXPECT_EQ(read_request("go depth x").fault, "depth needs a number.");
  EXPECT_EQ(read_as<Go>("go depth x").depth, 1);
  EXPECT_EQ(read_as<Go>("go depth nodes 5").nodes, 5U);
}

TEST(UciLimits, TheMoversClockIsUsed) {
  const auto limits = [](std::string_view line) {
    return limits_for(read_as<Go>(line), Colour::black, Millis(30));
  };
  const TimeLeft clock = *limits("go wtime 1 btime 2 winc 3 binc 4 movestogo 5").clock;
  EXPECT_EQ(clock.remaining, Millis(2));
  EXPECT_EQ(clock.increment, Millis(4));
  EXPECT_EQ(clock.moves_to_go, 5);
  EXPECT_EQ(clock.overhead, Millis(30));
  EXPECT_EQ(limits("go wtime 700").clock->remaining, Millis(700));
  EXPECT_FALSE(limits("go wtime 700 depth 3").clock);
  EXPECT_FALSE(limits("go infinite btime 5").clock);
}

TEST(UciReplies, GiveBoundsMatesAndThePonderMove) {
  const Move out(Piece::knight, Square::g1, Square::f3);
  const Move answer(Piece::knight, Square::g8, Square::f6);
  Analysis analysis{.nodes = 3000, .elapsed = Millis(1500), .hash_permille = 7};
  analysis.lines.push_back({{out, answer}, 31, EngineLine::Bound::lower, 9, 14});
  analysis.lines.push_back({{out}, 4 - mate_score, EngineLine::Bound::upper, 8, 12});
  EXPECT_EQ(
      info_lines({}, analysis, false),
      "info depth 9 seldepth 14 multipv 1 score cp 31 lowerbound nodes 3000 nps 2000 hashfull "
      "7 time 1500 pv g1f3 g8f6\n"
      "info depth 8 seldepth 12 multipv 2 score mate -2 upperbound nodes 3000 nps 2000 "
      "hashfull 7 time 1500 pv g1f3");
  EXPECT_EQ(best_move_line({}, analysis), "bestmove g1f3 ponder g8f6");
}

}  // namespace
}  // namespace parlour::chess::uci
