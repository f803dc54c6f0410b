#include <gmock/gmock.h>

#include "base/strings.hpp"
#include "chess_review/asking.hpp"
#include "games/chess/adapter/insight_answers.hpp"
#include "games/chess/insights/findings.hpp"
#include "games/chess/pgn/reader.hpp"
#include "support/files.hpp"
#include "support/programs.hpp"

namespace parlour::chess {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

Json as_game(std::string_view text) {
  return {{"text", text}};
}

std::string reviewed_digest(std::string_view text) {
  return ask_service("review-more", {{"game", as_game(text)}, {"quick", true}}).at("digest");
}

/// One player's games, the newest first.
class Player {
 public:
  void add(std::string_view side, const std::string& digest, int copies = 1) {
    while (copies-- > 0)
      games_.push_back(insights.see(std::to_string(games_.size()), side, digest));
  }
  void add_unreviewed(std::string_view side, std::string_view text, int copies = 1) {
    add(side, *insights.digest(as_game(text)), copies);
  }
  [[nodiscard]] Json ask(std::string_view topic, const Json& request = Json::object()) const {
    const auto reply = insights.answer(games_, topic, request);
    return reply ? *reply : reply_for(reply.error());
  }

 private:
  std::vector<std::shared_ptr<const SeenGame>> games_;
};

constexpr std::string_view hangs_knight = "1. e4 e5 2. Nf3 Nc6 3. Ng5 Qxg5 0-1";

struct Planted {
  std::string_view motif;
  std::string_view game;
};

TEST(Habits, AreNamedByTheCoachsReason) {
  for (const auto& [motif, game] : std::to_array<Planted>({
           {"hangingPiece", hangs_knight},
           {"mate", "1. f3 e5 2. g4 Qh4# 0-1"},
           {"fork", R"([FEN "6k1/5ppp/8/8/3n4/8/5PPP/R5K1 w"] 1. Rc1 Ne2+ 2. Kf1 Nxc1 0-1)"},
           {"backRankMate", R"([FEN "4r1k1/5ppp/8/8/8/8/5PPP/R5K1 w"] 1. Ra7 Re1# 0-1)"},
           {"missedMate", R"([FEN "6k1/2r2ppp/8/8/8/8/5PPP/R5K1 w"] 1. h3 h6 1/2-1/2)"},
           {"missedCapture", "1. e4 e5 2. Nf3 Qg5 3. a3 Qd8 0-1"},
           {"missedFork", R"([FEN "2r3k1/5ppp/8/3N4/8/7P/5PP1/6K1 w"] 1. Kh2 Kf8 0-1)"},
           {"draw", R"([FEN "k7/8/8/2Q5/8/8/8/K7 w"] 1. Qb6 1/2-1/2)"},
       })) {
    Player player;
    player.add("white", reviewed_digest(game), fewest_telling_games);
    EXPECT_EQ(player.ask("overview")["habits"][0]["motif"], motif) << game;
  }
}

TEST(Habits, NeedEnoughGamesAndAreTheirOwnPlayers) {
  const std::string hung = reviewed_digest(hangs_knight);
  Player player;
  player.add("white", hung, 2);
  player.add("black", hung, 2);
  EXPECT_THAT(player.ask("overview")["habits"], IsEmpty());
  player.add("black", hung, 4);
  EXPECT_THAT(player.ask("overview")["habits"], IsEmpty()) << "Twice is no habit";
  player.add("white", hung);
  EXPECT_EQ(player.ask("overview")["habits"][0]["text"],
            "You left a piece to be taken in 3 of your 9 games, most often a knight.");
  player.add("white", reviewed_digest("1. e4 e5 2. Ba6 Nxa6 0-1"), 3);
  player.add("black", hung, 8);
  player.add_unreviewed("white", hangs_knight, 10);
  EXPECT_EQ(player.ask("overview")["habits"][0]["text"],
            "You left a piece to be taken in 30% of your games.");

  const Json found = player.ask("positions", {{"motif", "hangingPiece"}});
  EXPECT_EQ(found["count"], 6);
  const Json& newest = found["positions"][0];
  EXPECT_EQ(newest["table"], "0");
  EXPECT_EQ(newest["ply"], 4);
  EXPECT_EQ(newest["last"], "b8c6");
  EXPECT_EQ(newest["played"]["san"], "Ng5");
  EXPECT_EQ(refusal_key(player.ask("tree")), refusal_key(player.ask("positions")));
  EXPECT_EQ(player.ask("positions", {{"motif", "sloth"}})["error"]["code"], "bad_request");
}

TEST(Insights, CountWinsLetSlip) {
  Player player;
  player.add("white", reviewed_digest("1. e4 e5 2. Nf3 Qg5 3. Nxg5 Nc6 1-0"), 2);
  player.add("white", reviewed_digest("1. e4 e5 2. Nf3 Qg5 3. a3 Qd8 0-1"), 2);
  player.add("white", reviewed_digest(hangs_knight), 5);
  EXPECT_EQ(player.ask("overview")["slipped"], nullptr);
  player.add("white", reviewed_digest("1. e4 e5 2. Nf3 Qg5 3. Nxg5 Nc6 0-1"));
  EXPECT_EQ(player.ask("overview")["slipped"]["text"],
            "You had a won position in 5 games, and let 3 of them slip.");
  const Json positions = player.ask("positions", {{"motif", "slipped"}})["positions"];
  ASSERT_EQ(positions.size(), 2) << "The game that was lost on time has no move to show";
  EXPECT_EQ(positions[0]["better"]["san"], "Nxg5");
}

/// White plays well with ten minutes left and, if `hurries`, badly with five seconds.
OwnGame timed_game(const std::string& date, bool hurries) {
  std::string text;
  for (int round = 0; round < 7; ++round) text += "Nf3 Nf6 Ng1 Ng8 ";
  Digest digest = digest_of(pgn::read_games(text + "*").front().game, date);
  digest.grades.emplace();
  for (std::size_t ply = 0; ply < digest.line.moves.size(); ++ply) {
    const bool is_late = ply >= 14;
    digest.seconds_left.emplace_back(is_late ? 5 : 600);
    digest.grades->push_back({0, is_late && hurries ? -300 : 0});
  }
  return {"", Colour::white, digest};
}

TEST(Insights, GiveAccuracyByTimeAndMonthOnlyWhereThereAreGames) {
  const OwnGame calm = timed_game("2025-03-09", false);
  const OwnGame hurried = timed_game("2025-01-31", true);
  std::vector<const OwnGame*> games(4, &hurried);
  Json overview = write_overview(games);
  EXPECT_NEAR(overview["accuracy"].get<double>(), 0.5, 0.01);
  for (const char* part : {"phases", "time_left", "months", "remarks"}) {
    EXPECT_THAT(overview[part], IsEmpty()) << part;
  }
  games.assign(6, &calm);
  EXPECT_THAT(write_overview(games)["remarks"], IsEmpty());
  games.insert(games.end(), 6, &hurried);
  overview = write_overview(games);
  EXPECT_EQ(overview["time_left"][0]["seconds"], 300);
  EXPECT_EQ(overview["time_left"][0]["accuracy"], 1);
  EXPECT_EQ(overview["time_left"][1]["seconds"], 0);
  EXPECT_EQ(overview["months"][0]["month"], "2025-01");
  EXPECT_EQ(overview["months"][1]["accuracy"], 1);
  ASSERT_EQ(overview["remarks"].size(), 2);
  EXPECT_EQ(overview["remarks"][0]["text"],
            "With under 30 seconds left, your accuracy falls from 100% to 50%.");
  EXPECT_THAT(overview["remarks"][1]["text"], HasSubstr("You are improving: from 50%"));
}

TEST(Insights, NameAWeakPhaseOnlyIfChanceDoesNotExplainIt) {
  Accuracies found{.by_phase = {Accuracy{0.7, 0.03}, Accuracy{0.6, 0.03}, Accuracy{0.63, 0.03}}};
  EXPECT_EQ(found.weakest_phase(), std::nullopt);
  found.by_phase[2]->value = 0.66;
  EXPECT_EQ(found.weakest_phase(), Phase::middlegame);
}

TEST(OwnOpenings, AreJoinedAcrossTranspositionsWithoutAReview) {
  Player player;
  player.add_unreviewed("white", "1. d4 Nf6 2. c4 e6 3. Nc3 Bb4 4. e3 1-0", 2);
  player.add_unreviewed("white", "1. c4 e6 2. Nc3 Nf6 3. d4 Bb4 4. e3 1/2-1/2");
  player.add_unreviewed("white", "1. c4 e6 2. Nc3 Nf6 3. d4 Bb4 4. h4 0-1");
  player.add_unreviewed("black", "1. d4 Nf6 2. c4 e6 3. Nc3 Bb4 4. a3 0-1");
  const Json here = player.ask(
      "tree", {{"colour", "white"}, {"moves", split_on_spaces("d4 e6 c4 Bb4+ Nc3 Nf6")}});
  EXPECT_EQ(here["games"], 4);
  EXPECT_EQ(here["opening"]["family"], "Nimzo-Indian Defence");
  ASSERT_EQ(here["moves"].size(), 2);
  EXPECT_EQ(here["moves"][0]["san"], "e3");
  EXPECT_EQ(here["moves"][0]["games"], 3);
  EXPECT_EQ(here["moves"][0]["score"], 2.5 / 3);
  EXPECT_EQ(here["moves"][0]["book"], true);
  EXPECT_EQ(here["moves"][1]["book"], false);
  const Json openings = player.ask("overview")["openings"];
  ASSERT_EQ(openings.size(), 2);
  EXPECT_EQ(openings[0]["score"], 2.5 / 4);
  EXPECT_EQ(openings[1]["colour"], "black");
  EXPECT_EQ(player.ask("tree", {{"colour", "white"}, {"moves", {"e5"}}})["error"]["code"],
            "illegal_action");
}

TEST(OwnOpenings, PointOutWhatCostsAndWhereTheoryIsLeft) {
  Player player;
  player.add("white", reviewed_digest(hangs_knight), 10);
  player.add("white", reviewed_digest("1. e4 e5 2. Ba6 Nxa6 0-1"));
  player.add_unreviewed("white", "1. d4 d5 2. c4 1-0", 10);
  const Json overview = player.ask("overview");
  ASSERT_EQ(overview["costly_moves"].size(), 1) << "A move made once is not a line";
  EXPECT_EQ(overview["costly_moves"][0]["played"]["san"], "Ng5");
  EXPECT_THAT(overview["costly_moves"][0]["line"]["san"], ElementsAre("e4", "e5", "Nf3", "Nc6"));
  ASSERT_EQ(overview["departures"].size(), 1);
  EXPECT_THAT(overview["departures"][0]["theory"].dump(), HasSubstr("Bb5"));
  for (const Json& family : overview["openings"]) {
    EXPECT_EQ(family["weak"], family["games"] >= 10 && family["score"] == 0) << family;
  }
  const Json move = player.ask(
      "tree",
      {{"colour", "white"}, {"moves", overview["costly_moves"][0]["line"]["uci"]}})["moves"][0];
  EXPECT_EQ(move["verdict"], "blunder");
  EXPECT_EQ(move["better"], overview["costly_moves"][0]["better"]);
}

TEST(KeptReview, IsWhatTheServiceGivesAndIsNotSearchedTwice) {
  const Json game = as_game("1. e4 e5 2. Qh5 Nc6 3. Bc4 d6 4. a3 Nf6 5. Qxf7# 1-0");
  const Json part = ask_service("review-more", {{"game", game}});
  EXPECT_FALSE(part.contains("digest"));
  const Json shown = *insights.show_review(game, part["kept"].get<std::string>(), 0);
  const Json given =
      ask_service("review", {{"moves", split_on_spaces("e4 e5 Qh5 Nc6 Bc4 d6 a3 Nf6 Qxf7#")}});
  EXPECT_EQ(shown["moves"], given["moves"]);
  EXPECT_EQ(shown["notes"], given["notes"]);
  EXPECT_FALSE(shown.contains("summary"));

  const Json whole = ask_service("review-more", {{"game", game}, {"kept", part["kept"]}});
  const Json rest = *insights.show_review(game, whole["kept"].get<std::string>(), stretch_plies);
  EXPECT_EQ(rest["moves"][0]["san"], "Qxf7#");
  EXPECT_EQ(rest["summary"]["players"]["black"]["blunders"], 2);
  EXPECT_EQ(rest["net"].get<std::string>().size(), 12);
  std::stop_source stopped;
  stopped.request_stop();
  EXPECT_EQ(ask_service("review-more", {{"game", game}, {"kept", whole["kept"]}, {"quick", true}},
                        stopped.get_token()),
            whole);
  EXPECT_EQ(refusal_key(ask_service("review-more", {{"game", game}}, stopped.get_token())),
            "review.stopped");
}

TEST(KeptReview, OfFormatOneStillOpensAndADamagedOneIsMadeAgain) {
  const Json game = as_game("1. f3 e5 2. g4 Qh4# 0-1");
  const std::string kept = R"({"format_version":1,"net":"0123456789ab","quick":true,"moves":[
    [-40,"f2f3 e7e5",20,"e2e4 e7e5"],[40,"e7e5"],[-31998,"g2g4 d8h4",-40,"e2e4"],[31999,"d8h4"]]})";
  const Json shown = *insights.show_review(game, kept, 0);
  EXPECT_EQ(shown["net"], "0123456789ab");
  EXPECT_THAT(shown["moves"][2]["why"]["text"], HasSubstr("Qh4#"));
  EXPECT_EQ(
      Json::parse(
          ask_service("review-more", {{"game", game}, {"kept", kept}})["kept"].get<std::string>()),
      Json::parse(kept));
  for (const auto& [part, damage] : {std::pair("e7e5", "e7e4"), std::pair("-40", "1e99"),
                                     std::pair("\"d8h4\"", "\"\""), std::pair(":1", ":2")}) {
    std::string damaged = kept;
    damaged.replace(damaged.find(part), std::string_view(part).size(), damage);
    EXPECT_THAT((*insights.show_review(game, damaged, 0))["moves"], IsEmpty()) << damage;
  }
  EXPECT_EQ((*insights.show_review(as_game("1. f3 e5 2. e4 *"), kept, 0))["moves"].size(), 2);

  const std::string digest = R"({"format_version":1,"start":"4k3/8/8/8/8/8/8/R3K3 w - - 0 1",
    "chess960":false,"en_passant":true,"moves":"a1a7","result":"1-0","date":"2025-03-09",
    "names":["Ann","Ben"],"seconds_left":[9],"grades":[[0,-300,4]],"faults":[[0,"a1a6","fork","rook"]]})";
  Player player;
  player.add("white", digest, fewest_telling_games);
  EXPECT_EQ(player.ask("positions", {{"motif", "fork"}})["positions"][0]["opponent"], "Ben");
  EXPECT_EQ(insights.see("", "white", digest.substr(1)), nullptr);
}

TEST(QuickReview, TrustsASacrificeAndSeesADrawGivenAway) {
  const auto verdicts = [](std::string_view text) {
    const Json game = as_game(text);
    const std::string kept = ask_service("review-more", {{"game", game}, {"quick", true}})["kept"];
    return (*insights.show_review(game, kept, 0))["moves"];
  };
  const Json reti = verdicts(
      "e4 c6 d4 d5 Nc3 dxe4 Nxe4 Nf6 Qd3 e5 dxe5 Qa5+ Bd2 Qxe5 O-O-O Nxe4 Qd8+ Kxd8 Bg5+ Kc7 Bd8# "
      "1-0");
  EXPECT_EQ(reti[15]["verdict"], "blunder");
  EXPECT_EQ(reti[16]["verdict"], "best");
  EXPECT_EQ(reti[16]["eval"]["mate"], 2);
  const Json repeated =
      verdicts(R"([FEN "7k/8/8/8/8/8/8/K2Q4 b"] Kg8 Qd2 Kh8 Qd1 Kg8 Qd2 Kh8 Qd1 Kg8 *)");
  EXPECT_EQ(repeated[7]["verdict"], "blunder");
}

std::string tagged(std::string_view white, std::string_view black, std::string_view moves) {
  return std::string("[White \"")
      .append(white)
      .append("\"]\n[Black \"")
      .append(black)
      .append("\"]\n\n")
      .append(moves)
      .append("\n\n");
}

TEST(InsightsCommand, ReportsAPlantedHabitFirst) {
  std::string file;
  for (const char* game :
       {"1. e4 e5 2. Nf3 Nc6 3. Ng5 Qxg5 0-1", "1. Nf3 d5 2. Ne5 f6 3. a3 fxe5 0-1",
        "1. d4 d5 2. Nc3 Nf6 3. Ne4 Nxe4 0-1", "1. f3 e5 2. g4 Qh4# 0-1"}) {
    file += tagged("Lee, Zoë", "Ben", game);
  }
  file += tagged("Ben", "zl2010", "1. e4 Nf6 2. e5 a6 3. exf6 1-0");
  file += tagged("Ben", "ZOË LEE", "1. e4 c5 2. Ba6 Nxa6 0-1");
  file += tagged("Ben", "Cy", "1. e4 e5 2. Ba6 Nxa6 0-1");
  const auto ran =
      testing::run_parlour({"chess", "insights", "-", "--name", "Zoë Lee;zl2010", "--json"}, file);
  ASSERT_EQ(ran.status, 0) << ran.err;
  const Json found = Json::parse(ran.out);
  EXPECT_EQ(found["games"], 6);
  EXPECT_LT(found["accuracy"], 0.7);
  EXPECT_EQ(found["habits"][0]["motif"], "hangingPiece");
  EXPECT_EQ(found["habits"][0]["games"], 4);
  EXPECT_THAT(found["openings"].dump(), HasSubstr("Sicilian Defence"));

  const auto told = testing::run_parlour({"chess", "insights", "-", "--name", "zoë lee"},
                                         file + tagged("Zoë Lee", "Ben", "1. e5 *"));
  EXPECT_EQ(told.status, 1);
  EXPECT_THAT(told.err, HasSubstr("Game 8"));
  EXPECT_THAT(told.out, HasSubstr("in 3 of your 5 games, most often a knight."));
  EXPECT_THAT(told.out, HasSubstr("Your openings as Black\n  Sicilian Defence  ####"));
}

TEST(InsightsCommand, SuggestsNamesWhenNobodyHasTheOneGiven) {
  const std::string file = tagged("Ann", "Ben", "1. e4 *") + tagged("Ben", "Cy", "1. d4 *");
  const auto ran = testing::run_parlour({"chess", "insights", "-", "--name", "Bob"}, file);
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.err, ::testing::ContainsRegex("called .*Bob.* are [^A-Z]*Ben"));
}

TEST(Insights, AccuracyRisesWithTheRatingBand) {
  double below = 0;
  for (const char* band : {"rated/0-900.pgn", "rated/1500-1700.pgn", "rated/2500-up.pgn"}) {
    const auto file = testing::public_data(band);
    if (!file) GTEST_SKIP() << "Needs PARLOUR_TEST_DATA";
    const auto games = pgn::read_games(testing::read_file(*file));
    Marks marks;
    for (const pgn::Entry& entry : std::span(games).first(5)) {
      Digest digest = digest_of(entry.game, "");
      digest.line.moves.resize(std::min<std::size_t>(digest.line.moves.size(), 50));
      digest.add_review(review_from(digest.line, search_quickly(digest.line)));
      for (const Colour colour : colours) marks += OwnGame("", colour, digest).marks;
    }
    EXPECT_GT(marks.sum / marks.moves, below) << band;
    below = marks.sum / marks.moves;
  }
}

}  // namespace
}  // namespace parlour::chess
