#include "games/chess/pgn/comment.hpp"
#include "reading.hpp"

namespace parlour::chess::pgn {
namespace {

using ::testing::ElementsAre;

struct Example {
  std::string text;
  std::vector<std::string> games;
};

void expect_examples(const std::vector<Example>& examples) {
  for (const auto& [text, games] : examples) {
    for (const std::string line_end : {"\n", "\r\n", "\r"}) {
      std::string saved;
      for (const char c : text) saved += c == '\n' ? line_end : std::string(1, c);
      EXPECT_EQ(movetexts_in(saved), games) << text;
    }
  }
}

Game only_game(std::string_view text) {
  const auto entries = read_games(text);
  EXPECT_TRUE(entries.size() == 1 && !entries[0].fault) << text;
  return entries.at(0).game;
}

TEST(PgnReader, ReadsMovesHoweverTheyAreSpelt) {
  const std::string promoting = "[FEN \"7k/4P3/8/8/8/8/8/K7 w\"]\n";
  const std::string castled = "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. O-O O-O *";
  const std::string passing = "1. e4 a6 2. e5 d5 3. exd6 *";
  expect_examples({
      {"1.e4 e5 2.Nf3 Nf6 3.Bc4 Bc5 4.0-0 0–0", {castled}},
      {"1. e2-e4 e7-e5 2. Ng1-f3 Ng8–f6 3. Bf1c4 f8c5 4. e1g1 o-o", {castled}},
      {"1. e4 e5 2. ♘f3 ♞f6 3. ♗c4 ♝c5 4. O-O O-O", {castled}},
      {"e4 e5 Ngf3 N8f6 Bfc4 Bc5 O-O O-O", {castled}},
      {"1 e4, e5, 2 Nf3 … Nf6 3.\u00a0Bc4 3. ... Bc5 4O-O 4…O-O.", {castled}},
      {"1. e4 a6 2. e5 d5 3. exd6 e.p.", {passing}},
      {"1. e4 a6 2. e5 d5 3. exd6ep", {passing}},
      {"1. e4 a6 2. e5 d5 3. e5×d6", {passing}},
      {promoting + "1. e8Q +", {"1. e8=Q+ *"}},
      {promoting + "1. e8(N)", {"1. e8=N *"}},
      {promoting + "1. e7e8r", {"1. e8=R+ *"}},
  });
}

TEST(PgnReader, ReadsAnnotations) {
  expect_examples({
      {"1. e4! e5?! 2. Nf3 $14 $14 Nc6 \\$1 3. Bb5+- a6 N ∞",
       {"1. e4 $1 1... e5 $6 2. Nf3 $14 2... Nc6 $1 3. Bb5 $18 3... a6 $146 $13 *"}},
      {"{Start} 1. e4 {a\n\n b} {c} ; d { e }\n% ignored\ne5",
       {"{Start} 1. e4 {a b c d ( e )} 1... e5 *"}},
      {"1. e4 ({Or} $142 1. d4 d5 (1... Nf6 2. c4 (2. Nf3))) (1. c4) e5",
       {"1. e4 ({Or} 1. d4 $142 1... d5 (1... Nf6 2. c4 (2. Nf3))) (1. c4) 1... e5 *"}},
      {"1. e4 () ({none}) e5 (1... c5 1-0) 2. d4 0-1 {Resigns}",
       {"1. e4 {none} 1... e5 (1... c5) 2. d4 {Resigns} 0-1"}},
      {"1. e4 Z0 2. d4 (2. -- e5) --", {"1. e4 -- 2. d4 (2. -- e5) 2... -- *"}},
      {"1. e4 [%clk 0:01:00] e5", {"1. e4 {[%clk 0:01:00]} 1... e5 *"}},
      {"1. e4 {quotes\n[Event \"x\"]\n} e5", {"1. e4 {quotes [Event \"x\"]} 1... e5 *"}},
  });
}

TEST(PgnReader, ReadsEveryFormOfResult) {
  expect_examples({
      {"1. e4 ½–½\n1. d4 1:0\n1. c4 0 - 1 1. f4 1/2",
       {"1. e4 1/2-1/2", "1. d4 1-0", "1. c4 0-1", "1. f4 1/2-1/2"}},
      {"[Result \"0-1\"]\n1. e4", {"1. e4 0-1"}},
      {"[Result \"0-1\"]\n1. e4 1-0", {"1. e4 1-0"}},
      {"[Result \"0-0\"]\n\n0-0\n", {"*"}},
  });
}

TEST(PgnReader, PartsGamesThatLackTagsResultsOrBlankLines) {
  const std::vector<std::string> two{"1. e4 e5 *", "1. d4 *"};
  expect_examples({
      {"[Event \"a\"]\n1. e4 e5\n[Event \"b\"]\n1. d4", two},
      {"[Event \"a\"][Site \"b\"] 1. e4 e5 *[Event \"b\"] 1. d4 *\x1a", two},
      {"1. e4 e5\n\n1. d4", two},
      {"1. e4 e5 *\n\ufeff[Event \"b\"]\n1. d4", two},
      {"1. e4 e5 2. f4\n1. d4", {"1. e4 e5 2. f4 *", "1. d4 *"}},
      {"1. e4\n\n1. ... e5", {"1. e4 e5 *"}},
      {"[White \"a\"]\n\n[Event \"b\"]\n[White \"b\"]\n1. d4", {"*", "1. d4 *"}},
      {"[Event \"a\"]\n[Event \"b\"]\n1. d4", {"*", "1. d4 *"}},
      {"[Event \"a\"]\n\n; aside\n[Date \"?\"]\n\n1. d4", {"1. d4 *"}},
  });
}

TEST(PgnReader, SkipsTheTextAroundGames) {
  const std::string game = "[Event \"a\"]\n\n1. d4 *\n";
  const std::vector<std::string> one{"1. d4 *"};
  expect_examples({
      {"Club games [2026] (all of them)\n*** 1. Round {one ***\n\n" + game + "Sent from my phone",
       one},
      {"1.e4 openings, by Ann\n" + game, one},
      {"The Ruy Lopez (1.e4 e5 2.Nf3 Nc6 3.Bb5)\ne4 is best\n" + game, one},
      {"{About 1. e4}\n; 1. e4\n% 1. e4\n" + game, one},
      {"ï»¿" + game, one},
      {"Here is my game: 1. d4", one},
      {"[Event \"z\"]\n1. d4\n\nRound two\n\n" + game, {"1. d4 *", "1. d4 *"}},
      {repeated("Nf3 Nf6 Ng1 Ng8 ", 4) + "oops\n\n" + game, {"bad", "1. d4 *"}},
      {"Nothing to see.\n", {}},
  });
}

TEST(PgnReader, StartsFromASetUp) {
  expect_examples({
      {"[FEN \"4k3/8/8/8/8/8/4P3/4K3 b - - 3 40\"]\n40... Kd7 41. e4", {"40... Kd7 41. e4 *"}},
      {"[fen \"4k3/8/8/8/8/8/4P3/4K3 b - - 0 0\"]\nKd7", {"1... Kd7 *"}},
      {"[Variant \"Fischer Random\"]\n[FEN \"1rk5/8/8/8/8/8/8/1RK4R w KQq -\"]\n1. O-O O-O-O",
       {"1. O-O O-O-O *"}},
      {"[FEN \"1rk5/8/8/8/8/8/8/1RK4R w HBb -\"]\n1. O-O", {"1. O-O *"}},
      {"4k3/8/8/8/8/8/4P3/4K3 w - - bm e4;\n4k3/8/8/8/8/8/4P3/4K3 b - - 0 9\n9... Kd7",
       {"{bm e4;} *", "9... Kd7 *"}},
  });
}

TEST(PgnReader, GoesOnPastEveryDrawRule) {
  EXPECT_EQ(only_game(repeated("Nf3 Nf6 Ng1 Ng8 ", 50)).main_line().size(), 200);
  EXPECT_EQ(only_game("[FEN \"4k3/8/8/8/8/8/8/4K3 w\"] Ke2 Ke7").main_line().size(), 2);
}

TEST(PgnReader, ReadsOtherLanguagesWhereThereIsNoDoubt) {
  const std::vector<std::string> game{"1. e4 e5 2. Nf3 Nc6 3. Bb5 Qe7 4. Rg1 Kd8 *"};
  expect_examples({
      {"1. e4 e5 2. Sf3 Sc6 3. Lb5 De7 4. Tg1 Kd8", game},
      {"1. e4 e5 2. Cf3 Cc6 3. Fb5 De7 4. Tg1 Rd8", game},
      {"1. e4 e5 2. Cf3 Cc6 3. Ab5 De7 4. Tg1 Rd8", game},
      {"1. e4 e5 2. Pf3 Pc6 3. Lb5 De7 4. Tg1 Kd8", game},
      {"1. e4 e5 2. Jf3 Jc6 3. Sb5 De7 4. Vg1 Kd8", game},
      {"1. е4 е5 2. Кf3 Кс6 3. Сb5 Фе7 4. Лg1 Крd8", game},
      {"[FEN \"7k/4P3/8/8/8/8/8/K7 w\"] 1. e8=D {Gut} Rg7", {"1. e8=Q+ {Gut} 1... Kg7 *"}},
      {"1. e4 e5 2. Re2", {"bad"}},
  });
}

TEST(PgnReader, ReadsTagsAsTheyAreWritten) {
  const Game game = only_game(R"([event "A \"B\"] \\ C"]
[Site "Club "Victory""]
[ Round  "ends in \" ]
[White “Ann”]
[WhiteElo 1500]
[Time-Control "C:\games"]
[Black "a)"
                              "\x1b[2J\u202e"
                              R"(b"]
*)");
  EXPECT_EQ(game.tags, (Tags{{"Event", R"(A "B"] \ C)"},
                             {"Site", R"(Club "Victory")"},
                             {"Round", "ends in \\"},
                             {"White", "Ann"},
                             {"WhiteElo", "1500"},
                             {"Time_Control", "C:\\games"},
                             {"Black", "a [2J b"}}));
}

TEST(PgnComment, PartsCommandsFromText) {
  const Comment comment = read_comment(
      "Good [%eval -0.35,18] [%clk 1:02:03.5] move [%cal Ge2e4,Rd1h5][%csl Yd5] [%emt 0:04]");
  EXPECT_EQ(comment.text, "Good move");
  EXPECT_EQ(comment.clock, std::chrono::milliseconds(3'723'500));
  EXPECT_EQ(comment.evaluation, (Evaluation{Evaluation::Unit::centipawns, -35, 18}));
  EXPECT_THAT(comment.marks, ElementsAre("Ge2e4", "Rd1h5", "Yd5"));
  EXPECT_EQ(
      write_comment(comment),
      "[%eval -0.35,18] [%clk 1:02:03.5] [%csl Yd5] [%cal Ge2e4,Rd1h5] [%emt 0:04] Good move");
  EXPECT_EQ(read_comment("[%eval #-3]").evaluation,
            (Evaluation{Evaluation::Unit::moves_to_mate, -3}));
  EXPECT_EQ(read_comment("[%clk soon] [%eval]"), Comment{.commands = "[%clk soon] [%eval]"});
}

}  // namespace
}  // namespace parlour::chess::pgn
