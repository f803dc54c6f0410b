#include <gmock/gmock.h>

#include <set>

#include "chess/positions.hpp"
#include "games/chess/adapter/chess_kind.hpp"
#include "games/common/actions.hpp"
#include "games/common/referee.hpp"
#include "support/cases.hpp"
#include "support/files.hpp"

namespace parlour::chess {
namespace {

using testing::contains;

TEST(ChessCases, WorkedExamples) {
  testing::expect_cases(chess_kind(), "chess/cases.jsonl");
}

TEST(ChessCases, EndingsAndOptions) {
  testing::expect_cases(chess_kind(), "chess/games.jsonl");
}

TEST(ChessCases, Refusals) {
  testing::expect_cases(chess_kind(), "chess/refusals.jsonl");
}

TEST(ChessCases, ReachEveryEndingAndRefusalInTheCatalogue) {
  std::set<std::string> said;
  for (const auto* file : {"chess/games.jsonl", "chess/refusals.jsonl"}) {
    for (const Json& one : testing::read_cases(file)) {
      const Json reply = testing::ask_referee(chess_kind(), one["request"]);
      const Json::json_pointer where(reply["ok"] ? "/result/why" : "/error/reason");
      if (!reply.contains(where)) continue;
      EXPECT_THAT(say(reply[where]), ::testing::EndsWith("."));
      said.insert(reply[where]["key"].get<std::string>());
    }
  }
  const Json catalogue =
      Json::parse(testing::read_file(testing::fixture("../words/en/chess.json")));
  for (const auto& [key, sentence] : catalogue.items()) {
    const bool is_a_term = std::ranges::count(key, '.') == 1;
    EXPECT_TRUE(is_a_term || key.starts_with("chess.setup.") || said.contains(key)) << key;
  }
}

Json effects_after(std::string_view fen, std::string_view action, Json rules = {}) {
  const auto game = chess_kind().open({.rules = std::move(rules), .start = fen}).value();
  return game->move(action).value().effects.tree();
}

TEST(ChessEffects, TellOfAPromotionThatCapturesAndChecks) {
  EXPECT_EQ(effects_after("r3k3/1P6/8/8/8/8/8/4K3 w", "bxa8=Q"), R"([
    {"type": "moved", "colour": "white", "piece": "pawn", "from": "b7", "to": "a8", "uci": "b7a8q"},
    {"type": "captured", "colour": "black", "piece": "rook", "square": "a8"},
    {"type": "promoted", "piece": "queen", "square": "a8"},
    {"type": "checked", "colour": "black", "square": "e8", "checkers": ["a8"]}])"_json);
}

TEST(ChessEffects, TellWhereAPawnIsTakenEnPassant) {
  EXPECT_EQ(effects_after("4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6")[1], R"(
    {"type": "captured", "colour": "black", "piece": "pawn", "square": "d5", "en_passant": true}
  )"_json);
}

TEST(ChessEffects, TellOfCastlingWhereTheKingStaysPut) {
  EXPECT_EQ(effects_after("6k1/8/8/8/8/8/8/R1K5 w A", "O-O-O", {{"chess960", true}}), R"([
    {"type": "moved", "colour": "white", "piece": "king", "from": "c1", "to": "c1", "uci": "c1a1"},
    {"type": "castled", "side": "queen", "from": "a1", "to": "d1"}])"_json);
}

TEST(ChessGame, FollowsStoredStepsToTheSameStates) {
  for (const Json& one : testing::read_cases("chess/games.jsonl")) {
    const Json& request = one["request"];
    const auto played =
        chess_kind().open({request.value("rules", Json()), request.value("start", Json())});
    if (!played) continue;
    const auto follower = chess_kind().open((*played)->setup()).value();
    for (const Json& action : request.value("actions", Json::array())) {
      if (const auto step = play(chess_kind(), **played, action.get<std::string>())) {
        follower->follow(*step);
      }
      ASSERT_EQ(describe(*follower), describe(**played)) << one["name"];
    }
    EXPECT_EQ(follower->history(), (*played)->history());
  }
}

TEST(ChessGame, ThrowsOnADamagedStep) {
  const auto game = chess_kind().open({}).value();
  Step step = game->clone()->move("e4").value();
  step.position = Json{{"fen", "8/8"}};
  EXPECT_ANY_THROW(game->follow(step));
}

TEST(ChessSetup, DrawsAStartOnlyForChess960) {
  const auto start = [](bool chess960, std::uint64_t shuffle) {
    const parlour::Setup setup{.rules = {{"chess960", chess960}}, .shuffle = shuffle};
    return chess_kind().open(setup).value()->setup().start;
  };
  std::set<Json> starts;
  for (std::uint64_t shuffle = 0; shuffle < 20; ++shuffle) starts.insert(start(true, shuffle));
  EXPECT_GT(starts.size(), 15);
  EXPECT_EQ(start(true, 7), start(true, 7));
  EXPECT_EQ(start(false, 7), write_fen(Position()));
}

TEST(ChessSetup, SeatsEitherColourFirst) {
  const auto game = chess_kind().open({.sides = {"black", "white"}}).value();
  EXPECT_EQ(game->turn().seat, 1);
  ASSERT_TRUE(game->rule({Ruling::Kind::resignation, 0}));
  EXPECT_EQ(game->result()->winners, std::vector{1});
  EXPECT_EQ(say(game->result()->why), "Black resigned, so White wins.");
  EXPECT_EQ(chess_kind().open({.starter = 1}).value()->turn().seat, 1);
}

TEST(ChessSetup, RefusesOtherSeatings) {
  EXPECT_EQ(say(chess_kind().open({.seats = 3}).error().reason), "Chess is for two players.");
  EXPECT_EQ(say(chess_kind().open({.sides = {"white", "white"}}).error().reason),
            "In chess one player is “white” and the other is “black”.");
}

Checked<Json> ask_service(const std::string& name, const Json& request) {
  return chess_kind().services.at(name)(request, {});
}

TEST(ChessWhy, ExplainsEachEscapeFromACheckmate) {
  const auto why = [](std::string_view move) {
    const auto* mated = "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3";
    return ask_service("why", {{"fen", mated}, {"move", move}}).value();
  };
  EXPECT_TRUE(contains(why("e1f2"), R"({"legal": false,
    "message": "Your king would be in check on f2, from the queen on h4.",
    "reason": {"params": {"culprits": ["h4"], "target": "f2"}}})"_json));
  EXPECT_EQ(why("Nh3")["reason"]["key"], "chess.illegal.still_in_check");
}

TEST(ChessWhy, PlaysOnPastADraw) {
  EXPECT_TRUE(
      contains(ask_service("why", {{"fen", "k7/8/8/8/8/8/8/K7 w"}, {"move", "Kb2"}}).value(),
               R"({"uci": "a1b2", "position": {"fen": "k7/8/8/8/8/8/1K6/8 b - - 1 1"}})"_json));
  EXPECT_EQ(ask_service("why", {{"move", "e4"}}).error().fault, Fault::bad_request);
}

TEST(ChessPositionService, AnswersForGoodAndBadPositions) {
  EXPECT_TRUE(contains(ask_service("position", {{"fen", "k7/8/8/8/8/8/8/K7 w"}}).value(), R"({
    "playable": true, "legal": ["a1a2", "a1b1", "a1b2"],
    "result": {"reason": "insufficient_material"}})"_json));
  EXPECT_TRUE(contains(ask_service("position", {{"fen", "8/8/8/8/8/8/8/K7 w"}}).value(),
                       R"({"playable": false, "reason": {"key": "chess.fen.no_king"}})"_json));
  const Json numbered =
      ask_service("position", {{"fen", "518"}, {"rules", {{"chess960", true}}}}).value();
  EXPECT_EQ(numbered["position"]["fen"], write_fen(Position()));
  EXPECT_EQ(numbered["legal_san"]["g1f3"], "Nf3");
}

}  // namespace
}  // namespace parlour::chess
