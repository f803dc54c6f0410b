#include <set>

#include "games/chess/levels/player.hpp"
#include "games/chess/notation/read_move.hpp"
#include "games/chess/uci/session.hpp"
#include "uci/client.hpp"

namespace parlour::testing {
namespace {

using ::testing::AllOf;
using ::testing::AnyOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::StartsWith;

const std::string mate_in_one = "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\n";
const std::string checkmated = "position fen R5k1/5ppp/8/8/8/8/8/4K3 b - - 0 1\n";
const auto no_best_move = Not(Contains(StartsWith("bestmove")));

/// The last `info` of a search.
std::string final_info(const Lines& lines) {
  return lines.at(lines.size() - 2);
}

TEST(Uci, NamesItselfAndItsOptions) {
  Client client;
  const Lines lines = client.answer_to("uci");
  EXPECT_THAT(lines.at(0), StartsWith("id name Parlour "));
  EXPECT_THAT(lines.at(1), StartsWith("id author "));
  for (const std::string option :
       {"Hash type spin", "Threads type spin", "MultiPV type spin", "Move Overhead type spin",
        "UCI_Elo type spin", "UCI_LimitStrength type check default false", "Clear Hash type button",
        "UCI_Chess960 type check default false", "Ponder type check",
        "OwnBook type check default false", "BookFile type string default <empty>",
        "UCI_ShowWDL type check default false", "SyzygyPath type string default <empty>"}) {
    EXPECT_THAT(lines, Contains(StartsWith("option name " + option)));
  }
  EXPECT_EQ(lines.back(), "uciok");
}

TEST(Uci, EveryLimitGivesALegalMove) {
  Client client;
  for (const std::string limit :
       {"depth 3", "depth 0", "depth -1", "depth", "nodes 1", "nodes 0", "movetime 20",
        "movetime 0", "movetime -5", "wtime 0 btime 0", "wtime -100 btime -100 winc -1", "btime 50",
        "winc 20", "wtime 50 btime 50 movestogo 1",
        "wtime 99999999999999999999 winc 99999999999999 depth 2", "nodes 1 searchmoves e2e5"}) {
    const std::string move = client.best_move("go " + limit);
    EXPECT_TRUE(read_move(chess::Position(), move)) << limit << " gave " << move;
  }
}

TEST(Uci, KeepsToDepthNodesAndMate) {
  Client client;
  const Lines lines = client.search("go depth 6");
  EXPECT_THAT(final_info(lines), StartsWith("info depth 6 "));
  const std::string move = Client::word_after("bestmove", lines.back());
  EXPECT_THAT(final_info(lines),
              HasSubstr(" pv " + move + ' ' + Client::word_after("ponder", lines.back()) + ' '));
  EXPECT_NEAR(std::stoi(Client::word_after("nodes", final_info(client.search("go nodes 5000")))),
              5000, 50);
  EXPECT_THAT(final_info(client.search("position fen 7k/8/8/8/8/8/R7/KR6 w\ngo mate 2")),
              HasSubstr(" score mate 2 "));
}

TEST(Uci, SearchesOnlyTheMovesGivenAndAsManyLinesAsAsked) {
  Client client;
  EXPECT_THAT(client.best_move(mate_in_one + "go searchmoves a1a2 e1e2 depth 4"),
              AnyOf("a1a2", "e1e2"));
  const Lines lines =
      client.search("setoption name multipv value 3\nposition startpos\ngo depth 5");
  std::set<std::string> moves;
  for (std::size_t rank = 1; rank <= 3; ++rank) {
    const std::string& line = lines.at(lines.size() - 5 + rank);
    EXPECT_EQ(Client::word_after("multipv", line), std::to_string(rank));
    moves.insert(Client::word_after("pv", line));
  }
  EXPECT_EQ(moves.size(), 3);
}

TEST(Uci, HoldsItsMoveUntilTheClientAllows) {
  Client client;
  for (const auto& [start, release, best] : std::vector<std::array<std::string, 3>>{
           {mate_in_one + "go infinite", "stop", "a1a8"},
           {mate_in_one + "go infinite depth 1\nponderhit", "stop", "a1a8"},
           {mate_in_one + "go ponder movetime 0", "stop", "a1a8"},
           {mate_in_one + "go ponder wtime 100 btime 100", "ponderhit", "a1a8"},
           {checkmated + "go infinite", "stop", "0000"}}) {
    client.send(start);
    if (best != "0000") client.until("info depth 1 ");
    EXPECT_THAT(client.during(Millis(100)), no_best_move) << start;
    EXPECT_THAT(client.answer_to(""), no_best_move) << start;
    EXPECT_EQ(client.best_move(release), best) << start;
  }
}

TEST(Uci, SaysSoWhenThereIsNoMove) {
  Client client;
  EXPECT_THAT(client.search(checkmated + "go depth 5"),
              ElementsAre("info depth 0 score mate 0", "bestmove 0000"));
  EXPECT_THAT(client.search("setoption name UCI_LimitStrength value true\n"
                            "position fen 7k/5Q2/6K1/8/8/8/8/8 b\ngo movetime 5"),
              ElementsAre("info depth 0 score cp 0", "bestmove 0000"));
}

TEST(Uci, WhatArrivesDuringASearchIsForTheNext) {
  Client client;
  client.send("go infinite searchmoves h2h3");
  EXPECT_THAT(client.answer_to("setoption name Threads value 2\nsetoption name Hash value 2\n"
                               "ucinewgame\n" +
                               mate_in_one),
              no_best_move);
  EXPECT_EQ(client.best_move("go depth 4"), "h2h3");
  EXPECT_EQ(client.best_move(""), "a1a8");
  EXPECT_THAT(client.answer_to("stop\nponderhit"), IsEmpty());
}

TEST(Uci, EveryGoHasOneAnswerHoweverSoonItIsStopped) {
  std::string script;
  for (int round = 0; round < 50; ++round)
    script += "go infinite\nstop\ngo ponder depth 1\nponderhit\n";
  const Lines lines = Client().answer_to(script + "stop");
  EXPECT_THAT(lines, Contains(StartsWith("bestmove")).Times(100));
}

TEST(Uci, AtTheEndOfInputOnlyASearchWithALimitGoesOn) {
  const auto output = [](const char* input) {
    const Ran ran = run_program(uci_program(), {}, input);
    EXPECT_EQ(ran.status, 0) << input;
    return ran.out;
  };
  EXPECT_THAT(output("go depth 7\r\ngo depth 8"),
              ::testing::ContainsRegex("depth 7 [^\n]*\nbestmove.*depth 8 [^\n]*\nbestmove"));
  for (const char* input : {"go infinite", "go", "go mate 1", "go mate 9", "go ponder wtime 5",
                            "go depth 200\rquit\ruci\r"}) {
    EXPECT_THAT(output(input), AllOf(HasSubstr("bestmove "), Not(HasSubstr("uciok"))));
  }
}

TEST(Uci, ABadLineIsReportedAndChangesNothing) {
  Client client;
  client.send(mate_in_one);
  for (const auto& [line, cause] : std::vector<std::pair<std::string, std::string>>{
           {"xyzzy\x1b[2J", "is not a command"},
           {"position fen 8/8/8/8/8/8/8/K7 w", "king"},
           {"position fen", "unchanged"},
           {"position startpos moves e2e4 e7e5 e1e3", "\"e1e3\" cannot be played"},
           {"setoption name Wings value 2", "\"Wings\" is not an option"},
           {"setoption name Hash value -1", "It is 16."},
           {"setoption name Hash value 99999999999999999999", "It is 16."},
           {"setoption name Hash value 1048576", "not enough memory for Hash 1048576. Hash is 16"},
           {"setoption name Threads value many", "It is 1."},
           {"setoption name Ponder value perhaps", "true or false"},
           {"position startpos" + std::string(chess::uci::longest_line, ' ') + "x", "megabyte"}}) {
    EXPECT_THAT(
        client.answer_to(line),
        ElementsAre(AllOf(StartsWith("info string "), HasSubstr(cause), Not(HasSubstr("\x1b")))));
    EXPECT_EQ(client.best_move("go depth 2"), "a1a8") << cause;
  }
}

TEST(Uci, KnowsTheGameBeforeThePosition) {
  // Hopelessly behind, Black takes the third repetition.
  const Lines lines = Client().search(
      "position fen 6nk/6pp/8/8/8/8/PP6/KQR3N1 w moves g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1\n"
      "go depth 5");
  EXPECT_THAT(lines.back(), StartsWith("bestmove f6g8"));
  EXPECT_NEAR(std::stoi(Client::word_after("cp", final_info(lines))), 0, 3);
}

TEST(Uci, TakesAVeryLongGameAndAPass) {
  std::string line = "position startpos moves";
  for (int round = 0; round < 5000; ++round) line += " g1f3 g8f6 f3g1 f6g8";
  Client client;
  EXPECT_THAT(client.answer_to(line + " 0000"), IsEmpty());
  EXPECT_EQ(client.best_move("go depth 3 searchmoves e7e5"), "e7e5");
}

TEST(Uci, WritesCastlingAsTheVariantHasIt) {
  Client client;
  client.send("position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1");
  EXPECT_EQ(client.best_move("go depth 2 searchmoves e1g1"), "e1g1");
  EXPECT_EQ(client.best_move("setoption name uci_chess960 value TRUE\ngo depth 2 searchmoves e1h1"),
            "e1h1");
  // White's king castles by standing still.
  EXPECT_THAT(client.answer_to("position fen 1r1k4/8/8/8/8/8/8/6KR w Hb - 0 1 moves g1h1"),
              IsEmpty());
  EXPECT_EQ(client.best_move("go depth 2 searchmoves d8b8"), "d8b8");
}

TEST(Uci, ANewGameForgetsTheLast) {
  Client client;
  const auto nodes_after = [&](const std::string& line) {
    return Client::word_after("nodes", final_info(client.search(line + "\ngo depth 7")));
  };
  const std::string fresh = nodes_after("");
  EXPECT_NE(nodes_after(""), fresh);
  EXPECT_EQ(nodes_after("ucinewgame"), fresh);
  EXPECT_EQ(nodes_after("setoption name Clear Hash"), fresh);
}

TEST(Uci, GivesItsScoreAgainAfterPonderHit) {
  Client client;
  client.send(mate_in_one + "go ponder depth 1");
  client.until("info depth 1");
  EXPECT_THAT(client.search("ponderhit"), Contains(HasSubstr("score mate 1")));
}

TEST(Uci, ALimitedStrengthPlaysAsALevel) {
  Client client;
  const auto openings = [&](const std::string& option) {
    client.send("setoption name Hash value 1\nsetoption name " + option);
    std::set<std::string> moves;
    for (int game = 0; game < 30; ++game) moves.insert(client.best_move("ucinewgame\ngo depth 2"));
    return moves.size();
  };
  EXPECT_EQ(openings("UCI_Elo value " + std::to_string(chess::estimated_rating(2))), 1);
  EXPECT_GT(openings("UCI_LimitStrength value true"), 1);
  EXPECT_EQ(client.best_move("go searchmoves h2h4 wtime -1 btime -1"), "h2h4");
  EXPECT_EQ(openings("UCI_Elo value 9999"), 1);
}

}  // namespace
}  // namespace parlour::testing
