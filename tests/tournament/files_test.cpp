#include "support/files.hpp"
#include "support/programs.hpp"
#include "tournament/files/spreadsheets.hpp"
#include "tournament/files/trf.hpp"
#include "tournament/playing.hpp"

namespace parlour::tournament {
namespace {

const std::string club_trf =
    "012 Cup\r\n062 5\r\n092 Individual: Swiss-System\r\n"
    "001    1      Zoë Müller                        1500                             1.0    3     "
    "3 w 1\r\n"
    "001    2      P1                                                                 0.0    5     "
    "4 b -\r\n"
    "001    3      P2                                                                 0.0    4     "
    "1 b 0\r\n"
    "001    4      P3                                                                 1.0    1     "
    "2 w +\r\n"
    "001    5      P4                                                                 1.0    1  "
    "0000 - U\r\n"
    "XXR 5\r\n";

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  EXPECT_THAT(text, HasSubstr(from));
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

TEST(Trf, IsWrittenInItsColumnsWithoutTheRoundInPlay) {
  Tournament swiss = among(5, Kind::swiss);
  swiss.players[0] = {.name = "Zoë Müller", .rating = 1500};
  swiss.rounds = {{{{{0, 2}, white_wins}, {{3, 1}, {1, forfeited}}, {{4}}}}};
  pair_next(swiss);
  EXPECT_EQ(write_trf(swiss), club_trf);
}

TEST(Trf, WhatIsWrittenIsReadBackAndPairedAlike) {
  for (int seed = 0; seed < 20; ++seed) {
    Random random(seed);
    Tournament swiss = among(12 + seed, Kind::swiss);
    swiss.players[1].name = "Åsa Ödegård-Żółkiewska, of a very long name indeed";
    while (!is_over(swiss)) {
      call_the_register(swiss, random);
      auto read = read_trf(write_trf(swiss));
      ASSERT_TRUE(read) << why(read);
      EXPECT_EQ(points_of(read->tournament), points_of(swiss));
      EXPECT_EQ(pair_next(read->tournament), pair_next(swiss));
      settle(swiss, by_chance(random));
    }
  }
}

TEST(Trf, ReadsAlikeHoweverItWasSaved) {
  for (const std::string& text :
       {replaced(club_trf, "\r\n", "\r"), replaced(club_trf, "\r\n", "   \n\n"),
        "\uFEFF" + club_trf, replaced(club_trf, "Zoë Müller", "Zo\xEB M\xFCller"),
        replaced(club_trf, "Müller  ", "Müller"), replaced(club_trf, "0000 - U", "     - u"),
        replaced(club_trf, "1.0", "1,0"),
        replaced(replaced(club_trf, "w 1", "W W"), "b 0", "B L")}) {
    const auto read = read_trf(text);
    ASSERT_TRUE(read) << why(read);
    EXPECT_EQ(write_trf(read->tournament), write_trf(read_trf(club_trf)->tournament));
  }
}

TEST(Trf, ThoseWhoWillMissTheRoundAreLeftOut) {
  for (const std::string& text : {replaced(club_trf, "4 b -", "4 b -  0000 - H"),
                                  club_trf + "XXZ 2", club_trf + "240 H 002  002"}) {
    EXPECT_THAT(read_trf(text).value().tournament.present_players(), ElementsAre(0, 2, 3, 4));
  }
}

TEST(Trf, AFileThatCannotBePairedSaysWhy) {
  for (const auto& [from, to, said] : std::vector<std::array<std::string, 3>>{
           {"001", "002", "no line begins with 001"},
           {"001    2", "001    1", "Lines 4 and 5 both have the starting number 1."},
           {"001    2", "001    x", "Line 5: columns 5 to 8"},
           {"P1 ", "P1\t", "Line 5 has a tab"},
           {"3 w 1", "9 w 1", "meets player 9, who is not in the file"},
           {"3 w 1", "2 w 1", "but line 5 says otherwise"},
           {"3 w 1", "1 w 1", "is their own opponent"},
           {"3 w 1", "3 b 1", "the same colour in round 1"},
           {"3 w 1", "3 w =", "do not agree"},
           {"3 w 1", "3 w", "has no result yet"},
           {"3 w 1", "3 w x", "Line 4: round 1 reads “3 w x”. Columns 92 to 99"},
           {"1.0    3", "2.5    3", "the points are 2.5, but the results add up to 1"},
           {"1.0    3", "one    3", "columns 81 to 84"},
           {"XXR 5", "XXP 1 2", "forbidden pairs"},
           {"XXR 5", "XXR 1", "plans one round"},
           {"XXR 5", "XXZ 2 4 5", "Round 2 cannot be paired"}}) {
    const auto ran =
        testing::run_parlour({"tournament", "pair", "-"}, replaced(club_trf, from, to));
    EXPECT_EQ(ran.status, 1) << said;
    EXPECT_THAT(ran.err, HasSubstr(said));
  }
}

TEST(Trf, TheCommandPairsByStartingNumber) {
  const std::string text = replaced(club_trf, "001    5", "001   50");
  const auto ran = testing::run_parlour({"tournament", "pair", "-", "--json"}, text);
  EXPECT_EQ(Json::parse(ran.out),
            Json::parse(R"({"ok": true, "round": 2, "pairs": [[4, 1], [2, 50]], "bye": 3})"));
  EXPECT_EQ(testing::run_parlour({"tournament", "pair", "-"}, text).out,
            "Round 2\n1. P3 (4) – Zoë Müller (1)\n2. P1 (2) – P4 (50)\nBye: P2 (3)\n");
}

TEST(Trf, AnotherProgramsFilesArePaired) {
  for (const auto& [name, boards] : {std::pair("15", 8), std::pair("60", 30)}) {
    const auto path = testing::public_data(std::string("tournaments/") + name + "-players.trf");
    if (!path) GTEST_SKIP() << "PARLOUR_TEST_DATA is not set";
    auto read = read_trf(testing::read_file(*path));
    ASSERT_TRUE(read) << why(read);
    EXPECT_EQ(pair_next(read->tournament).size(), boards);
  }
}

std::string roster_in(const std::string& text) {
  const auto players = read_roster(text);
  if (!players) return why(players);
  std::string listed;
  for (const Player& one : *players) {
    listed += one.name + (one.rating > 0 ? " " + std::to_string(one.rating) : "") + "/";
  }
  return listed;
}

TEST(Roster, ReadsAlikeHoweverItWasSaved) {
  for (const char* text :
       {"Zoë Lee\nBo O'Neil\n", "\uFEFF  Zoë\u00A0 Lee \r\n\r\nBo O'Neil",
        "Zo\xEB Lee\rBo O'Neil\r", "Zoë\tLee\nBo\tO'Neil", "1,Zoë Lee,4B\n2,Bo O'Neil,4C\n,,\n",
        "1. Zoë Lee\n2) Bo O'Neil",
        "Players;;\n;;\nClass;Surname;First name\nOak;Lee;Zoë\nAsh;O'Neil;Bo",
        "sep=,\n\"Notes\",\"NAME\"\n\"a, \"\"b\"\"\nc\",\"Zoë Lee\"\n,\"Bo O'Neil\"",
        "Chess club\n\nName\nZoë Lee\nBo O'Neil",
        "zoe@example.org\tZoë Lee\nbo@example.org\tBo O'Neil"}) {
    EXPECT_EQ(roster_in(text), "Zoë Lee/Bo O'Neil/") << text;
  }
  EXPECT_EQ(roster_in("Name\nLee, Zoë\n\"Bo\" Smith"), "Lee, Zoë/\"Bo\" Smith/");
  EXPECT_EQ(roster_in("```\nName,Rating\nAnn,９００\nTotal,900\n```"), "Ann 900/");
  EXPECT_EQ(roster_in("Ann,Oak\nBo,Oak\nCy,Ash\nDi,Ash"), "Ann/Bo/Cy/Di/");
  EXPECT_EQ(roster_in("Name;Elo\nAnn;1.500\nBo;980,0\nCy;n/a\nDi;1 210"),
            "Ann 1500/Bo 980/Cy/Di 1210/");
}

TEST(Roster, HasItsHeadingsInAnyOfOurLanguages) {
  EXPECT_EQ(roster_in("Efternavn;Fornavn\nHøj;Åse\nI alt;"), "Åse Høj/");
  EXPECT_EQ(roster_in("Puntuación,Alumno/a\n900,Íñigo"), "Íñigo 900/");
  EXPECT_EQ(roster_in("रेटिंग,खिलाड़ी का नाम\n900,मीरा"), "मीरा 900/");
}

TEST(Roster, LosesNobodyWhoseNameCouldBeAHeading) {
  EXPECT_EQ(roster_in("Ann,Lee\nGary,Player\nTom,Spiller\nZoe,Hart"),
            "Ann Lee/Gary Player/Tom Spiller/Zoe Hart/");
  EXPECT_EQ(roster_in("Ann\nSpiller\nSum\nZoe"), "Ann/Spiller/Sum/Zoe/");
  EXPECT_EQ(roster_in("Chess club\nName\nAnn"), "Ann/");
  EXPECT_EQ(roster_in("Chess club\nClass,Pupil\n4B,Ann"), "Ann/");
}

TEST(Roster, LosesNothingAfterACommaInATypedList) {
  EXPECT_EQ(roster_in("1. Ann Lee\n2. O'Brien, Niamh\n3. Cy"), "Ann Lee/O'Brien, Niamh/Cy/");
  EXPECT_EQ(roster_in("Ann\nBo, 4B\nCy"), "Ann/Bo/Cy/");
  EXPECT_EQ(roster_in("Ann, Bo Lee, Cy, Di,"), "Ann/Bo Lee/Cy/Di/");
  EXPECT_EQ(roster_in("Ann\tBo\tCy\n"), "Ann/Bo/Cy/");
  EXPECT_EQ(roster_in("1,Ann,Lee,4B"), "Ann Lee/");
}

TEST(Roster, SaysWhatIsWrong) {
  EXPECT_THAT(roster_in("Ann\n\nBo\nANN"), HasSubstr("ANN is on lines 1 and 4"));
  EXPECT_THAT(roster_in("Name,Rating\nAnn,12x0"), HasSubstr("Line 2: “12x0”"));
  EXPECT_THAT(roster_in("PK\3\4 a workbook"), HasSubstr("save the sheet as CSV"));
  EXPECT_THAT(roster_in("1\n2\n"), HasSubstr("No names"));
  EXPECT_THAT(roster_in(std::string(longest_roster + 1, '"')), HasSubstr("limit"));
}

TEST(StandingsCsv, ANameStaysText) {
  Tournament all = among(4, Kind::all_play_all);
  all.players[0].name = "=1+1";
  all.players[1].name = "Lee, \"Zoë\"";
  all.players[2].name = "007";
  all.players[3].name = "a;@b";
  all.rounds = {{{{{0, 1}, drawn}, {{2, 3}, white_wins}}}};
  EXPECT_EQ(
      standings_csv(all),
      "\uFEFF\"Rank\",\"Name\",\"Points\",\"Direct encounter\",\"Sonneborn-Berger\"\r\n"
      "1,\"'007\",1,0,0\r\n2,\"'=1+1\",0.5,0.5,0.25\r\n2,\"Lee, \"\"Zoë\"\"\",0.5,0.5,0.25\r\n"
      "4,\"a;'@b\",0,0,0\r\n");
}

}  // namespace
}  // namespace parlour::tournament
