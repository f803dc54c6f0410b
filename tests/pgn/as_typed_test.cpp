#include "games/chess/adapter/pgn_notation.hpp"
#include "games/chess/pgn/comment.hpp"
#include "reading.hpp"

namespace parlour::chess::pgn {
namespace {

void expect_one_game(const std::string& expected, const std::vector<std::string>& texts) {
  for (const std::string& text : texts) {
    EXPECT_THAT(movetexts_in(text + "\n"), ::testing::ElementsAre(expected)) << text;
  }
}

TEST(PgnAsTyped, MovesInAnyDress) {
  expect_one_game(
      "1. e4 d5 2. exd5 Nf6 3. Nf3 Nxd5 *",
      {"1. E4 D5 2. EXD5 NF6 3. NF3 NxD5", "1. e4 d5 2. ed nf6 3. nf3 nxd5",
       "1. e4 d5 2. exd Nf6 3. Nf3 Nd5:", "1.e4d5 2.exd5Nf6 3.Nf3Nxd5", "1.e4d52.exd5Nf63.Nf3Nxd5",
       "1. e4-d5 2. exd5-Nf6 3. Nf3 - Nxd5", "1) e4 d5 2) exd5 Nf6 3.) Nf3 Nxd5",
       "1: e4 d5 2: exd5 Nf6 3: Nf3 Nxd5", "1. e4 d5; 2. exd5 Nf6; 3. Nf3 Nxd5",
       "**1. e4** d5 **2.** exd5 *Nf6* 3. _Nf3_ `Nxd5`",
       "1. *e4* d5 2. <b>exd5</b> Nf6<br>3. [b]Nf3[/b] Nxd5",
       "[pgn]1. e4 d5 2. exd5 Nf6 3. Nf3 Nxd5[/pgn]", "> > 1. e4 d5 2. exd5\n> > Nf6 3. Nf3 Nxd5",
       "```\n1. e4 d5 2. exd5 Nf6 3. Nf3 Nxd5\n```\nIs that right?",
       "1. e4 d5 2. exd5 Nf6 3. Nf3 Nxd5\n--\nAnn", "1. e4 d5 2. exd5 Nf6 3. Nf3 Nxd5\n\n-- Ann",
       "1. e4 d5 2. exd5 Nf6 3. Nf3 Nxd5\n________\nFrom: Ben",
       "position startpos moves e2e4 d7d5 e4d5 g8f6 g1f3 f6d5"});
  const std::string castles = "[FEN \"r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 5\"]\n";
  expect_one_game("5. O-O-O O-O *",
                  {castles + "5. 000 00", castles + "5. ooo OO", castles + "5.O-O-OO-O"});
}

TEST(PgnAsTyped, WhatIsNoMoveIsKept) {
  expect_one_game("1. d4 {👍🏽} 1... d5 {❤️} *", {"1. d4👍🏽 d5 ❤️"});
  expect_one_game("1. d4 $1 1... d5 {(=)} 2. c4 {(my favourite)} 2... e6 {(0:35)} *",
                  {"1. d4 (!) d5 (=) 2. c4 (my favourite) e6 (0:35)"});
  expect_one_game(
      "1. d4 {Here I thought.} 1... d5 2. c4 *",
      {"1. d4\n\nHere I thought.\n\n1... d5 2. c4", "1. d4\n\nHere I\nthought.\nd5 2. c4"});
  expect_one_game("1. d4 {a (b) c} 1... d5 *", {"1. d4 {a {b} c} d5"});
  expect_one_game("1. d4 -- 2. c4 *", {"1. d4\n--\n2. c4"});
}

TEST(PgnAsTyped, NoGameOrTagIsPassedOver) {
  using ::testing::ElementsAre;
  EXPECT_THAT(movetexts_in("First: 1. e4 e5 2. Nf3\n\nSecond: 1. d4 d5 2. c4\n"),
              ElementsAre("1. e4 e5 2. Nf3 *", "1. d4 d5 2. c4 *"));
  EXPECT_THAT(movetexts_in("1. e9 e5 2. Nf3\n\n1. d4 *"), ElementsAre("bad", "1. d4 *"));
  expect_one_game("{White: Ann} 1. d4 *", {"[White \"Ann\"]\n[White \"Ben\"]\n\n1. d4 *"});
}

TEST(PgnAsTyped, ResultsInWords) {
  expect_one_game("1. f3 e5 {Resigns} 0-1", {"1. f3 e5 2. Resigns"});
  expect_one_game("1. f3 e5 {Black resigns.} 1-0",
                  {"1. f3 e5 Black resigns.", "1. f3 e5\n\nBlack resigns."});
  expect_one_game("1. f3 e5 {Draw agreed} 1/2-1/2", {"1. f3 e5 Draw agreed"});
  expect_one_game("1. f3 e5 {resigns} 1-0", {"1. f3 e5 resigns 1-0"});
  expect_one_game("1. f3 {draw} 1... e5 *", {"1. f3 draw e5"});
  expect_one_game("1. f3 e5 {0-1} 0-1", {"1. f3 e5 (0-1)"});
}

TEST(PgnAsTyped, Forfeits) {
  expect_one_game("1-0", {"[Result \"1-0\"]\n\n1-0", "[Result \"+/-\"]\n\n+/-", "[Result \"+:-\"]",
                          "[Result \"1-0 (forfeit)\"]\n\n*", "[White \"Ann\"]\n\n+--",
                          "[Result \"1-0\"]\n\n1. 1-0"});
  expect_one_game("{Black did not come.} 1-0", {"[Result \"1-0\"]\n\nBlack did not come.\n1-0"});
}

TEST(PgnAsTyped, Positions) {
  const std::string board = "4k3/8/8/8/8/8/4P3/4K3";
  expect_one_game(
      "1. e4 Kd7 *",
      {board + " w - - 0 1 moves e2e4 e8d7", "position fen " + board + " w - - moves e2e4 e8d7",
       board + "+w+-+-+0+1\n1. e4 Kd7",
       "https://example.org/analysis/" + board + "_w_-_-_0_1\n1. e4 Kd7",
       "https://example.org/board?fen=" + board + "%20w%20-%20-%200%201\n1. e4 Kd7",
       "[FEN «" + board + " w - - 0 1»]\n23. e4 Kd7"});
  EXPECT_THAT(movetexts_in("FEN \"" + board + " w\"]\n[White \"Ann\"]\n\n1. e4 *"),
              ::testing::ElementsAre("bad"));
  EXPECT_FALSE(read_games("[FEN \"r4rk1/8/8/8/8/8/8/R4RK1 w KQkq -\"] *")
                   .at(0)
                   .game.start.variant()
                   .chess960);
}

TEST(PgnAsTyped, Tags) {
  for (const char* tag :
       {"[White „Ann Lee“]", "[White ‘Ann Lee’]", "[White \"Ann Lee”]", "[White Ann Lee]",
        "[White: \"Ann Lee\"]", "[White \\\"Ann Lee\\\"]", "[White « Ann Lee »]"}) {
    const auto entries = read_games(std::string(tag) + "\n[White Elo \"1500\"]\n\n1. d4 *");
    EXPECT_EQ(entries.at(0).game.tags, (Tags{{"White", "Ann Lee"}, {"WhiteElo", "1500"}})) << tag;
  }
}

TEST(PgnAsTyped, AnEvaluationWithADepthAndNoPointIsInCentipawns) {
  EXPECT_EQ(read_comment("[%eval 25,18]").evaluation,
            (Evaluation{Evaluation::Unit::centipawns, 25, 18}));
  EXPECT_EQ(read_comment("[%eval -2]").evaluation,
            (Evaluation{Evaluation::Unit::centipawns, -200}));
}

Scoresheet sheet_in(const std::string& text) {
  Scoresheet found;
  pgn_notation.read(text, [&](const Checked<Scoresheet>& sheet, std::uint64_t /*line*/) {
    found = sheet.value();
    return false;
  });
  return found;
}

TEST(PgnAsTyped, Dates) {
  const auto day_of = [](const std::string& tags) {
    const auto began = sheet_in(tags + " 1. e4 *").began;
    return began ? date_tag(*began) : "none";
  };
  EXPECT_EQ(day_of("[Date \"????.??.??\"][UTCDate \"2025.12.31\"]"), "2025.12.31");
  EXPECT_EQ(day_of("[Date \"1.2.2025\"]"), "2025.02.01");
  for (const std::string date : {"31.12.2025", "31/12/2025", "12/31/2025", "2025-12-31"}) {
    EXPECT_EQ(day_of("[Date \"" + date + "\"]"), "2025.12.31");
  }
  EXPECT_EQ(day_of("[Date \"01/02/2025\"]"), "none");
}

}  // namespace
}  // namespace parlour::chess::pgn
