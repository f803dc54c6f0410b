// What the coach makes of lines that it is given, with no search.

#include <gmock/gmock.h>

#include "base/strings.hpp"
#include "chess/positions.hpp"
#include "games/chess/adapter/coaching.hpp"
#include "games/chess/coach/stalemates.hpp"
#include "games/chess/notation/read_move.hpp"

namespace parlour::chess {
namespace {

using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::StartsWith;

constexpr std::string_view after_e4_e5 = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq";

struct Written {
  std::string_view moves;
  Score score;

  [[nodiscard]] EngineLine from(Position position) const {
    EngineLine line{.score = score};
    for (const std::string_view text : split_on_spaces(moves)) {
      const FoundMove found = read_move(position, text);
      if (!found) throw std::runtime_error("Not legal: " + std::string(text));
      line.moves.push_back(found.move);
      position.play_unchecked(found.move);
    }
    return line;
  }
};

Explanation judged(std::string_view fen, Written best, Written played) {
  const Position position = position_of(fen);
  return explain(position, {best.from(position), played.from(position)});
}

TEST(NoReason, ShowsTheLineAndInventsNone) {
  const Explanation said = judged(after_e4_e5, {"Nf3 Nc6", 20}, {"Ke2 Nf6 d3 d5 Nd2 Nc6", -250});
  EXPECT_EQ(said.verdict, Verdict::blunder);
  EXPECT_EQ(say(said.reason),
            "That gives the other side the better game, though the reason is not a simple one. "
            "Play might go on with Nf6, d3, d5 and Nd2.");
  EXPECT_EQ(said.line.size(), 5);
  EXPECT_THAT(said.motifs, IsEmpty());
  EXPECT_THAT(said.allows, IsEmpty());
}

TEST(NoReason, MakesABlunderOnlyOfAGreatFall) {
  EXPECT_EQ(verdict_for(20, -150), Verdict::blunder);
  EXPECT_EQ(judged(after_e4_e5, {"Nf3", 20}, {"Ke2 Nf6", -150}).verdict, Verdict::mistake);
}

TEST(NoReason, IsGivenByALineThatBreaksOffBeforeTheRecapture) {
  const Explanation said = judged(after_e4_e5, {"Nc3", 20}, {"Nf3 Qf6 Nc3 Qxf3", -250});
  EXPECT_THAT(say(said.reason), HasSubstr("the reason is not a simple one"));
}

TEST(NoReason, IsAPawnForALostGame) {
  const Written loses_pawn{"f4 exf4 Nf3 d6 Nc3 Nf6", -120};
  EXPECT_THAT(say(judged(after_e4_e5, {"Nf3", 20}, loses_pawn).reason),
              StartsWith("That leaves your pawn on f4 unguarded"));
  EXPECT_THAT(say(judged(after_e4_e5, {"Nf3", 20}, {loses_pawn.moves, -900}).reason),
              HasSubstr("the reason is not a simple one"));
}

TEST(NoReason, IsAPinThatWinsNothing) {
  const Explanation said = judged("4k3/pp3ppp/8/6n1/2B1p3/8/PPQ2PPP/6K1 b", {"f5 h4 Nf7", 130},
                                  {"a6 h4 Ne6 Qxe4 h6 Bxe6 fxe6 b3 Ke7 a3", 0});
  EXPECT_THAT(say(said.reason), HasSubstr("the reason is not a simple one"));
}

TEST(NoReason, IsAMissedCaptureThatWasMadeAnotherWay) {
  const auto reason = [](std::string_view played) {
    return say(
        judged("1r4k1/5ppp/8/3p4/5N2/2N5/1P3PPP/6K1 w", {"Ncxd5 h6 h3 Kh8", 100}, {played, -100})
            .reason);
  };
  EXPECT_EQ(reason("h3 h6 g3 Kh8"), "That misses a chance to win a pawn.");
  EXPECT_THAT(reason("Nfxd5 Rxb2 h3 h6 g3"), Not(HasSubstr("misses")));
}

TEST(Judgement, SeesAForkThatPaysOnlyAfterACheck) {
  const Written line{"d4+ Kd6 Rh6+ Kd7 dxc5 a5 Kc2 a4", 900};
  EXPECT_THAT(
      say(judged("8/p7/8/2r1k3/7R/2PP4/1P6/1K6 w", line, line).reason),
      StartsWith("That is a fork. Your pawn on d4 attacks the king on e5 and the rook on c5"));
}

TEST(Judgement, GivesNothingAwayBeforeAHintsLastStep) {
  const Hint hint = hint_for({position_of("r3k3/5ppp/8/3N4/8/8/5PPP/6K1 w")}).value();
  const Mark ring{hint.line[0].from(), hint.line[0].from(), Mark::Tone::good};
  EXPECT_THAT(hint.steps[0].marks, IsEmpty());
  EXPECT_EQ(hint.steps[1].marks, std::vector{ring});
  EXPECT_EQ(hint.steps[2].marks.at(0).to, hint.line[0].to());
}

TEST(Judgement, CallsAMateUnavoidableOnlyIfTheEngineDoes) {
  constexpr std::string_view fen = "6k1/8/8/8/8/r7/1r6/6K1 w";
  const Written mated{"Kh1 Ra1#", 2 - mate_score};
  EXPECT_THAT(say(judged(fen, {"Kf1 Ra1#", 2 - mate_score}, mated).reason),
              HasSubstr("no other move would have saved the game"));
  const Written slowly{"Kh1 Rc3 Kg1 Rd3 Kh1 Rd1#", 6 - mate_score};
  EXPECT_EQ(say(judged(fen, {"Kf1", -2000}, slowly).reason),
            "Checkmate can now be forced in three moves, but the position was very hard already.");
}

TEST(Judgement, NeverMakesLightOfAPieceGivenAway) {
  const auto judgement = [](Score best, Score played) {
    const Explanation said =
        judged(after_e4_e5, {"Nf3 Nc6", best}, {"Ba6 Nxa6 Nf3 d6 d3 Nf6", played});
    return std::pair(said.verdict, said.think_again);
  };
  EXPECT_EQ(verdict_for(-48, -200), Verdict::mistake);
  EXPECT_EQ(judgement(-48, -200), std::pair(Verdict::blunder, true));
  EXPECT_EQ(verdict_for(600, 350), Verdict::inaccuracy);
  EXPECT_EQ(judgement(600, 350), std::pair(Verdict::mistake, true));
  EXPECT_EQ(judgement(-1500, -1800), std::pair(Verdict::inaccuracy, true));
  EXPECT_EQ(judgement(5, -10), std::pair(Verdict::good, false)) << "a sound sacrifice";
  EXPECT_FALSE(judged(after_e4_e5, {"Nf3", 20}, {"Ke2 Nf6", -80}).think_again);
  EXPECT_TRUE(judged(after_e4_e5, {"Nf3", 20}, {"Ke2 Nf6", -250}).think_again);
}

TEST(Judgement, OffersBackAPieceThatIsSimplyLost) {
  const auto is_held = [](const Json& request) {
    return answer_explain(request, {}).value()["think_again"].get<bool>();
  };
  EXPECT_TRUE(is_held({{"fen", after_e4_e5}, {"moves", {"Nf3", "Nc6"}}, {"move", "Nxe5"}}));
  EXPECT_TRUE(is_held({{"fen", "5N2/p4pkp/6p1/2p5/8/2N1R3/PrP1R1PP/6K1 b"}, {"move", "Rb1+"}}));
  EXPECT_TRUE(
      is_held({{"fen", "4r3/ppp3kp/1n1p1pp1/5r2/1P1P3P/PK4P1/8/1RB5 b"}, {"move", "Re3+"}}));
  EXPECT_TRUE(is_held({{"fen", "8/8/8/4k3/8/8/8/KQ1R4 w"}, {"move", "Rd4"}})) << "though still won";
  EXPECT_FALSE(is_held({{"fen", after_e4_e5},
                        {"moves", {"Nf3", "Nc6", "Bc4", "Nf6", "Ng5", "d5", "exd5", "Nxd5"}},
                        {"move", "Nxf7"}}));
  const Explanation slight = judged(after_e4_e5, {"Nf3 Nc6", 20}, {"Ba6 Nxa6 Nf3 d6", -40});
  EXPECT_TRUE(slight.think_again);
}

TEST(Judgement, LooksDeeplyAtASacrificeBeforeBlamingIt) {
  const Json request{{"fen", "2rq1rk1/pp3ppp/2n2b2/4NR2/3P4/PB5Q/1P4PP/3R2K1 w"},
                     {"move", "Qxh7+"}};
  EXPECT_EQ(answer_explain(request, {}).value()["verdict"], "best");
}

TEST(Judgement, GoesByWinningChances) {
  EXPECT_EQ(winning_chances(0), 0.5);
  EXPECT_NEAR(winning_chances(300, lichess_steepness), 0.751, 0.001);
  EXPECT_EQ(winning_chances(mate_score - 9), 1);
  EXPECT_EQ(verdict_for(0, 0), Verdict::best);
  EXPECT_EQ(verdict_for(0, -30), Verdict::good);
  EXPECT_EQ(verdict_for(0, -37), Verdict::inaccuracy);
  EXPECT_EQ(verdict_for(0, -74), Verdict::mistake);
  EXPECT_EQ(verdict_for(0, -147), Verdict::blunder);
  EXPECT_EQ(verdict_for(1500, 1200), Verdict::good);
  EXPECT_EQ(verdict_for(mate_score - 1, mate_score - 3), Verdict::inaccuracy);
}

TEST(Judgement, KnowsTakingBackFromWinningAPiece) {
  const Json request{{"fen", "r1bqkbnr/pppp1ppp/2n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R w KQkq"},
                     {"moves", {"Bxc6"}},
                     {"move", "dxc6"}};
  const Json answer = answer_explain(request, {}).value();
  EXPECT_EQ(answer["text"], "That takes back on c6.");
  EXPECT_EQ(answer["motifs"], Json::array());
}

TEST(Judgement, SpeaksToAnOnlookerByColour) {
  const Json request{{"fen", after_e4_e5}, {"move", "Ba6"}, {"voice", "onlooker"}};
  EXPECT_THAT(answer_explain(request, {}).value()["text"].get<std::string>(),
              StartsWith("That leaves White's bishop unguarded: Black's "));
}

TEST(Judgement, FindsOnlyStalematesThatAreForced) {
  EXPECT_EQ(coach::forced_stalemate(position_of("7k/5Q2/8/8/8/8/1q6/6NK b")).size(), 2);
  EXPECT_THAT(coach::forced_stalemate(position_of("7k/p4Q2/8/8/8/8/1q6/6NK b")), IsEmpty());
  EXPECT_THAT(coach::forced_stalemate(position_of("7k/5Q2/8/8/4K3/8/1r6/8 b")), IsEmpty());
}

}  // namespace
}  // namespace parlour::chess
