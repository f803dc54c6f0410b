// `parlour chess explain`, and bad questions to it and to the services.

#include <gmock/gmock.h>

#include "games/chess/adapter/coaching.hpp"
#include "support/programs.hpp"

namespace parlour::chess {
namespace {

using ::testing::HasSubstr;

constexpr const char* rook_to_mate = "6k1/5ppp/8/8/8/8/5PPP/R5K1 w";
constexpr const char* already_mated = "R5k1/5ppp/8/8/8/8/5PPP/6K1 b";

testing::Ran run_explain(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"chess", "explain"});
  return testing::run_parlour(arguments);
}

TEST(ExplainCommand, PrintsTheVerdictTheReasonAndItsLine) {
  const testing::Ran ran =
      run_explain({"--fen", "3r2k1/p4ppp/8/8/8/8/P4PPP/2R3K1 w - - 0 21", "--move", "c1c7"});
  EXPECT_EQ(ran.status, 0);
  EXPECT_EQ(ran.err, "");
  EXPECT_THAT(ran.out, ::testing::StartsWith(
                           "Rc7: Blunder\n"
                           "That allows checkmate at once, with Rd1#. Then your king is caught on "
                           "the back rank, shut in by its own pieces.\n"
                           "  21. Rc7 Rd1#\n"
                           "A better move was "));
}

TEST(ExplainCommand, PrintsOneLineOfJsonThatNeverVaries) {
  const testing::Ran ran = run_explain({"--fen", rook_to_mate, "--move", "Ra8", "--json"});
  EXPECT_EQ(std::ranges::count(ran.out, '\n'), 1);
  const Json answer = Json::parse(ran.out);
  EXPECT_EQ(answer["verdict"], "best");
  EXPECT_THAT(answer["text"].get<std::string>(), HasSubstr("That is checkmate."));
  EXPECT_EQ(answer["line"], Json::array({"Ra8#"}));
  EXPECT_EQ(answer["motifs"], Json::array({"mate", "mateIn1", "backRankMate"}));
  const Json weak = Json::parse(run_explain({"--move", "g4", "--json"}).out);
  EXPECT_LT(weak.at("chance").get<double>(), weak.at("best_chance").get<double>());
  EXPECT_EQ(run_explain({"--move", " g1f3\r", "--json"}).out,
            run_explain({"--move", "Nf3", "--json"}).out);
}

TEST(ExplainCommand, NamesWhatIsWrongWithItsInput) {
  struct Bad {
    std::string fen;
    std::string move;
    std::string cause;
  };
  for (const auto& [fen, move, cause] :
       std::vector<Bad>{{"nonsense", "e4", "eight ranks"},
                        {"6k1/8/8/8/8/8/8/8 w", "e4", "White has no king"},
                        {already_mated, "Kh8", "the game is over"},
                        {rook_to_mate, "castle please", "is not a chess move"},
                        {rook_to_mate, std::string(50'000, 'a'), "is not a chess move"},
                        {rook_to_mate, "\x1b[2J", "is not a chess move"},
                        {"4r1k1/8/8/8/8/8/4N3/4K3 w", "Nc3", "pinned"}}) {
    const testing::Ran ran = run_explain({"--fen", fen, "--move", move});
    EXPECT_EQ(ran.status, 1) << cause;
    EXPECT_EQ(ran.out, "");
    EXPECT_THAT(ran.err, HasSubstr(cause));
    EXPECT_LT(ran.err.size(), 300);
    EXPECT_EQ(ran.err.find('\x1b'), std::string::npos);
  }
  const testing::Ran as_json = run_explain({"--move", "e5", "--json"});
  EXPECT_EQ(as_json.status, 1);
  EXPECT_EQ(Json::parse(as_json.out)["error"]["code"], "illegal_action");
  EXPECT_EQ(run_explain({}).status, 2);
  EXPECT_EQ(run_explain({"--move", "e4", "--nodes", "0"}).status, 2);
}

TEST(CoachServices, RefuseBadQuestions) {
  const auto code = [](const Checked<Json>& answer) {
    return answer ? Json() : reply_for(answer.error())["error"]["code"];
  };
  for (const auto service : {answer_threats, answer_hint}) {
    EXPECT_EQ(code(service(Json::object(), {})), "bad_request");
    EXPECT_EQ(code(service({{"fen", 7}}, {})), "bad_request");
    EXPECT_EQ(code(service({{"fen", rook_to_mate}, {"depth", 9}}, {})), "bad_request");
    EXPECT_EQ(code(service({{"fen", "8/8"}}, {})), "bad_position");
    EXPECT_EQ(code(service({{"fen", rook_to_mate}, {"moves", {"Kh8"}}}, {})), "illegal_action");
  }
  EXPECT_EQ(code(answer_explain({{"fen", rook_to_mate}}, {})), "bad_request");
  EXPECT_EQ(code(answer_explain({{"fen", rook_to_mate}, {"move", "h3"}, {"voice", "loud"}}, {})),
            "bad_request");
  EXPECT_EQ(code(answer_hint({{"fen", already_mated}}, {})), "game_over");
  EXPECT_EQ(answer_threats({{"fen", already_mated}}, {}).value()["threat"], nullptr);
}

TEST(CoachServices, HintOnlyAtTheTouchedPiece) {
  const auto hint = [](const char* touched) {
    const auto answer = answer_hint({{"fen", rook_to_mate}, {"touched", touched}}, {});
    return answer ? *answer : reply_for(answer.error());
  };
  EXPECT_EQ(hint("a1")["uci"], "a1a8");
  EXPECT_THAT(hint("h2")["uci"].get<std::string>(), ::testing::StartsWith("h2"));
  EXPECT_EQ(hint("h2")["steps"][1]["text"], "Look at your pawn on h2.");
  EXPECT_EQ(hint("h7")["error"]["message"], "No move can be made from h7.");
  EXPECT_EQ(hint("z9")["error"]["code"], "bad_request");
}

TEST(CoachServices, StillAdviseWhenStoppedButGiveNoVerdict) {
  std::stop_source stop;
  stop.request_stop();
  const Json request{{"fen", rook_to_mate}};
  EXPECT_EQ(answer_hint(request, stop.get_token()).value()["steps"].size(), 3);
  EXPECT_TRUE(answer_threats(request, stop.get_token()));
  EXPECT_FALSE(answer_explain({{"fen", rook_to_mate}, {"move", "h3"}}, stop.get_token()));
}

}  // namespace
}  // namespace parlour::chess
