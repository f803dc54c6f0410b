#include "games/chess/adapter/pgn_faults.hpp"
#include "reading.hpp"

namespace parlour::chess::pgn {
namespace {

using ::testing::HasSubstr;

const std::string good_game = "[Event \"good\"]\n\n1. d4 {fine} d5 1-0\n\n";

/// The bad game's second line is the file's sixth.
void expect_bad_between_good(const std::string& bad, int line, std::string_view cause) {
  SCOPED_TRACE(bad.substr(0, 100));
  const auto entries = read_games(good_game + "[Event \"bad\"]\n" + bad + "\n\n" + good_game);
  ASSERT_EQ(entries.size(), 3);
  EXPECT_FALSE(entries[0].fault || entries[2].fault);
  EXPECT_EQ(movetext_of(entries[2].game), "1. d4 {fine} 1... d5 1-0");
  ASSERT_TRUE(entries[1].fault);
  const Json error = error_in(entries[1]);
  EXPECT_EQ(error.at("line"), line);
  EXPECT_THAT(error.at("message").get<std::string>(), HasSubstr(cause));
}

TEST(PgnFaults, ABadGameNamesItsCauseAndCostsNoOther) {
  expect_bad_between_good("\n1. e4 e5\n2. Ke3 Nc6 1-0", 8, "king");
  expect_bad_between_good("1. d4 d5 2. Nf3 a6\r3. Nd2 *", 7, "knight");
  expect_bad_between_good("1. e4 oops 2. d4 *", 6, "“oops” is not a move");
  expect_bad_between_good("1. N f3 *", 6, "“N” is not a move");
  expect_bad_between_good("1. e4 $256 *", 6, "“$256”");
  expect_bad_between_good("1. e4 e5 2. Nf", 6, "“Nf” is not a move");
  expect_bad_between_good("1. e4 f5 2. Qh5+ -- *", 6, "in check cannot pass");
  expect_bad_between_good("1. e4\n{never closed e5 *", 7, "never closed with a curly");
  expect_bad_between_good("1. e4\n(1. d4\nd5 *", 7, "never closed with “)”");
  expect_bad_between_good("1. e4 (1. d4", 6, "never closed with “)”");
  expect_bad_between_good("1. e4 ) e5 *", 6, "never opened");
  expect_bad_between_good("1. d4 d5 2. c4 e6\n4. Nf3 Nf6 *", 7,
                          "Move 4 comes where White’s move 3");
  expect_bad_between_good("1. d4 2. d5 *", 6, "where Black’s move 1 is due");
  expect_bad_between_good("1. d4 1500 d5 *", 6, "Move 1500");
  expect_bad_between_good("1. e4 e5 1-0\n2. Nf3 Nc6 *", 6, "go on after the result “1-0”");
  expect_bad_between_good("1. e4 e5\n\nThen I played 2. Nf3 *", 8, "“Then” is not a move");
  expect_bad_between_good("1. P-K4 P-K4 2. N-KB3 *", 6, "“P-K4” is in descriptive notation");
  expect_bad_between_good("1. e4 N-B3 *", 6, "descriptive notation");
  expect_bad_between_good("1. D4 E6 2. C3 BB4 3. BD2 H6 4. C4 A6 5. A3 BC3 6. BXC3 *", 6,
                          "more than one move");
  expect_bad_between_good("[White \"Ann\" [Black \"Ben\"]\n\n1. e4 *", 6, "is not finished");
  expect_bad_between_good("[White \"Ann\n[Black \"Ben\"]\n\n1. e4 *", 6, "is not finished");
  expect_bad_between_good("[FEN \"8/8/8/8/8/8/8/K7 w\"]\n\n1. Ka2 *", 6, "king");
  expect_bad_between_good("[Variant \"Crazyhouse\"]\n\n1. e4 d5 2. exd5 Qxd5 3. P@e4 *", 6,
                          "“Crazyhouse”");
  expect_bad_between_good("[Variant \"atomic960\"]\n\n*", 6, "“atomic960”");
}

TEST(PgnFaults, NamesPieceLettersAsTheCause) {
  expect_bad_between_good("1. d4 d5 2. Sd2 *", 6, "different games in German and Czech");
  expect_bad_between_good("1. e4 e5 2. Pf3 *", 6, "different games in English and Dutch");
  expect_bad_between_good("1. Nf3 Nf6 2. Nc3\nSc6 *", 7, "S is not an English piece letter");
  const auto entries = read_games("1. e4 e5 2. Sf3 Sc6 3. Lb5 Ta5");
  EXPECT_EQ(error_in(entries.at(0)).at("language"), "de");
  EXPECT_EQ(error_in(entries.at(0)).at("move"), "3... Ta5");
}

TEST(PgnFaults, MovesWithNoTagsAreRefusedByCauseToo) {
  EXPECT_EQ(read_games("1. e4 e5 1-0\n\n22. Nf3 Nc6").at(1).fault->kind,
            GameFault::Kind::starts_midway);
  EXPECT_EQ(read_games("1. P-Q4 Kt-KB3\n").at(0).fault->kind, GameFault::Kind::descriptive);
  EXPECT_THAT(movetexts_in("1. e4 oops 2. d4\n\n" + good_game),
              ::testing::ElementsAre("bad", ::testing::_));
}

void expect_warning(const std::string& text, const std::string& kept, std::string_view cause) {
  SCOPED_TRACE(text);
  const auto entries = read_games("[Event \"a\"]\n" + text + "\n\n" + good_game);
  ASSERT_EQ(entries.size(), 2);
  ASSERT_FALSE(entries[0].fault);
  EXPECT_EQ(movetext_of(entries[0].game), kept);
  const Json warnings = warnings_in(entries[0]);
  ASSERT_EQ(warnings.size(), 1);
  EXPECT_EQ(warnings[0].at("line"), 2);
  EXPECT_THAT(warnings[0].at("message").get<std::string>(), HasSubstr(cause));
}

TEST(PgnFaults, ABadVariationCostsOnlyItself) {
  expect_warning("1. e4 (1. d4 {x} d5 2. Bc4 (2. c4)) (1. c4) e5 *",
                 "1. e4 {(1. d4 (x) d5 2. Bc4 (2. c4))} (1. c4) 1... e5 *", "2. Bc4: ");
  expect_warning("1. e4 (1. d4 d5 (1... Ke7) 2. c4) e5 *",
                 "1. e4 (1. d4 d5 {(1... Ke7)} 2. c4) 1... e5 *", "kept as a comment");
  expect_warning("1. e4 e5 (2. f4) 2. Nf3 *", "1. e4 e5 {(2. f4)} 2. Nf3 *", "Move 2 comes");
  expect_warning("(1. d4) 1. e4 *", "{(1. d4)} 1. e4 *", "must follow the move");
  expect_warning("1. e4 (1. d4 d5 1... e5 *", "1. e4 {(1. d4 d5} 1... e5 *", "never closed");
  expect_warning("1. Sf3 (1. Lc4) d5 2. d4 Lf5 *", "1. Nf3 {(1. Lc4)} 1... d5 2. d4 Bf5 *",
                 "bishop");
}

TEST(PgnFaults, ABadCommentCostsNoMoves) {
  const char* cause = "lost one of its curly brackets";
  expect_warning("1. e4 {good 1... e5 {too} 2. f4 *", "1. e4 {good} 1... e5 {too} 2. f4 *", cause);
  expect_warning("1. e4 {good e5 2. f4 *", "1. e4 {good} 1... e5 2. f4 *", cause);
  expect_warning("1. e4 very good} 1... e5 *", "1. e4 {very good} 1... e5 *", cause);
  expect_warning("1. e4 [%clk 0:01:00]} *", "1. e4 {[%clk 0:01:00]} *", cause);
  EXPECT_THAT(movetexts_in("1. e4 {oops\n\n1. d4 {fine} *"),
              ::testing::ElementsAre("1. e4 {oops} *", "1. d4 {fine} *"));
}

TEST(PgnLimits, AGameAtALimitIsRead) {
  for (const std::string& text :
       {"1. e4 " + repeated("(1. d4 ", deepest_variation) + repeated(")", deepest_variation),
        repeated("Nf3 Nf6 Ng1 Ng8 ", most_game_moves / 4),
        "1. e4 {" + std::string(most_game_bytes - 10, 'x') + "} *\n" + std::string(999, '\n')}) {
    const auto entries = read_games(text);
    ASSERT_EQ(entries.size(), 1);
    EXPECT_FALSE(entries[0].fault);
  }
}

TEST(PgnLimits, AGamePastALimitIsRefusedAlone) {
  expect_bad_between_good("1. e4 " + repeated("(1. d4 ", deepest_variation + 1), 6,
                          "more than 1000 deep");
  expect_bad_between_good(repeated("Nf3 Nf6 Ng1 Ng8 ", most_game_moves / 4) + "e4", 6,
                          "more than 100000 moves");
  expect_bad_between_good("1. e4 {" + std::string(3 * most_game_bytes, 'x') + "} *", 5,
                          "limit of 4000000 bytes");
  expect_bad_between_good("1. e4 " + repeated("(1. e5) ", most_warnings + 1), 6,
                          "More than 100 of");
  std::string tags;
  for (std::size_t tag = 0; tag < most_tags; ++tag) tags += "[T" + std::to_string(tag) + " \"\"]";
  expect_bad_between_good(tags + " *", 6, "more than 1000 tags");
}

}  // namespace
}  // namespace parlour::chess::pgn
