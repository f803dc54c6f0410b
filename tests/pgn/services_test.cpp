#include <sodium.h>

#include "games/chess/adapter/chess_kind.hpp"
#include "reading.hpp"
#include "support/cases.hpp"

namespace parlour::chess::pgn {
namespace {

using parlour::testing::contains;

Json ask(const std::string& service, const Json& request) {
  const auto reply = chess_kind().services.at(service)(request, {});
  if (!reply) return reply_for(reply.error());
  Json served = *reply;
  served["ok"] = true;
  return served;
}

std::string base64(std::string_view bytes) {
  std::string text(sodium_base64_ENCODED_LEN(bytes.size(), sodium_base64_VARIANT_ORIGINAL), '\0');
  return sodium_bin2base64(text.data(), text.size(),
                           reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(),
                           sodium_base64_VARIANT_ORIGINAL);
}

/// As the analysis board does it.
std::vector<Json> list_in_slices(std::string_view file, std::size_t slice) {
  std::vector<Json> games;
  Json at;
  do {
    const std::size_t offset = at.is_null() ? 0 : at.at("offset").get<std::size_t>();
    const Json reply = ask("pgn-list", {{"bytes", base64(file.substr(offset, slice))},
                                        {"at", at},
                                        {"last", offset + slice >= file.size()}});
    games.insert(games.end(), reply.at("games").begin(), reply.at("games").end());
    at = reply.at("next");
  } while (!at.is_null());
  return games;
}

Json fetch(std::string_view file, const Json& game) {
  return ask("pgn-read",
             {{"bytes", base64(file.substr(game.at("at").at("offset"), game.at("size")))},
              {"at", game.at("at")}});
}

TEST(PgnServices, ListsAFileInSlicesAndFetchesAnyGame) {
  std::u16string wide = u"\ufeff";
  for (int game = 0; game < 40; ++game)
    wide += u"[White \"Réti €\"]\r\n\r\n1. Nf3 {½} d5 1-0\r\n\r\n";
  for (const std::string& file :
       {repeated("[White \"Réti €\"]\n\n1. Nf3 {½} d5 1-0\n\n", 40),
        repeated("[White \"R\xe9ti \x80\"]\r\r1. Nf3 {\xbd} d5 1-0\r\r", 40), as_utf16(wide, false),
        as_utf16(wide.substr(1), true)}) {
    const auto games = list_in_slices(file, 1301);
    ASSERT_EQ(games.size(), 40);
    for (int index = 0; index < 40; ++index) {
      EXPECT_TRUE(contains(games[index], {{"number", index + 1},
                                          {"line", 4 * index + 1},
                                          {"tags", {{"White", "Réti €"}}},
                                          {"result", "1-0"},
                                          {"plies", 2}}));
      const Json tree = fetch(file, games[index]);
      EXPECT_EQ(tree.at("result"), "1-0");
      EXPECT_EQ(tree.at("nodes").at(1).at("comment"), "½");
    }
  }
}

TEST(PgnServices, ListsPastBadGamesAndOnesThatNoSliceHolds) {
  const std::string file = "1. e5 *\n[Event \"long\"]\n1. e4 {" + std::string(1'600'000, 'x') +
                           "} *\n[Event \"last\"]\n1. d4 *";
  const auto games = list_in_slices(file, 720'000);
  ASSERT_EQ(games.size(), 3);
  EXPECT_TRUE(contains(games[0],
                       {{"error", {{"code", "illegal_action"}, {"line", 1}, {"move", "1. e5"}}}}));
  EXPECT_TRUE(contains(fetch(file, games[0]), {{"error", {{"code", "illegal_action"}}}}));
  EXPECT_TRUE(
      contains(games[1], {{"tags", {{"Event", "long"}}}, {"error", {{"code", "too_large"}}}}));
  EXPECT_TRUE(contains(games[2], {{"number", 3}, {"line", 4}, {"plies", 1}}));
}

TEST(PgnServices, ListsTwoThousandGamesAtATime) {
  const std::string file = repeated("1. e4 *\n", 2001);
  const Json reply = ask("pgn-list", {{"bytes", base64(file)}, {"last", true}});
  EXPECT_EQ(reply.at("games").size(), 2000);
  EXPECT_EQ(reply.at("next").at("offset"), file.size() - 9);
}

TEST(PgnServices, ReadsATreeAndWritesItBack) {
  const std::string movetext =
      "{Hello} 1. e4 $1 {[%eval 0.24] [%clk 0:05:00] [%cal Ge2e4] Best} ({Or} 1. d4\n--) 1... f5 "
      "2. Qh5+ 1-0\n";
  const Json tree = ask("pgn-read", {{"bytes", base64("[White \"Ann\"]" + movetext)}});
  const Json& nodes = tree.at("nodes");
  ASSERT_EQ(nodes.size(), 6);
  EXPECT_TRUE(contains(nodes[0], {{"parent", nullptr}, {"comment", "Hello"}}));
  EXPECT_EQ(nodes[1],
            Json::parse(R"({"parent": 0, "san": "e4", "uci": "e2e4", "check": false, "nags": [1],
      "fen": "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1", "comment": "Best",
      "clock_ms": 300000, "eval": {"cp": 24}, "marks": ["Ge2e4"]})"));
  EXPECT_TRUE(contains(nodes[2], {{"parent", 0}, {"before", "Or"}}));
  EXPECT_TRUE(contains(nodes[3], {{"parent", 2}, {"san", "--"}, {"uci", "0000"}}));
  EXPECT_TRUE(contains(nodes[5], {{"parent", 4}, {"check", true}}));
  EXPECT_THAT(
      ask("pgn-write", tree).at("pgn").get<std::string>(),
      ::testing::AllOf(::testing::HasSubstr("[White \"Ann\"]"), ::testing::HasSubstr(movetext)));
}

TEST(PgnServices, WritesATablesGameWithNamesThatStayInTheirTags) {
  const std::string name = "A\"]\n[Result \"1-0\\";
  const Json reply =
      ask("pgn-write",
          {{"tags", {{"White", name}, {"Variant", "Atomic"}, {"FEN", "x"}, {"a \"b", "c"}}},
           {"moves", {"f3", "e7e5", "g4", "Qh4"}},
           {"clocks_ms", {60000, nullptr, 1250}},
           {"result", "0-1"}});
  const Game game = read_games(reply.at("pgn").get<std::string>()).at(0).game;
  EXPECT_EQ(game.tags.at("White"), "A\"] [Result \"1-0\\");
  EXPECT_EQ(game.tags.at("a__b"), "c");
  EXPECT_EQ(movetext_of(game),
            "1. f3 {[%clk 0:01:00]} 1... e5 2. g4 {[%clk 0:00:01.25]} 2... Qh4# 0-1");
}

TEST(PgnServices, WritesTheResultThatTheBoardShows) {
  const auto written = [](const Json& request) -> std::string {
    return ask("pgn-write", request).at("pgn");
  };
  EXPECT_THAT(written({{"moves", {"f3", "e5", "g4", "Qh4"}}, {"result", "*"}}),
              ::testing::EndsWith("Qh4# 0-1\n\n"));
  EXPECT_THAT(written({{"start", "k7/8/8/2Q5/8/8/8/K7 w"}, {"moves", {"Qb6"}}}),
              ::testing::EndsWith("Qb6 1/2-1/2\n\n"));
}

TEST(RulesService, ReadsAFileHoweverItWasSaved) {
  const auto read = [](const std::string& bytes) {
    return ask("rules-read", {{"bytes", base64(bytes)}});
  };
  const std::u16string wide =
      u"{\"name\": \"Zoë\",\r\n \"Rules\": {\"chess960\": true}, \"game\": \" CHESS \"}";
  for (const std::string& bytes :
       {std::string(wide.begin(), wide.end()), as_utf16(wide, false),
        as_utf16(u"\ufeff" + wide, true),
        std::string("\ufeff{\"name\": \"Zoë\", \"rules\": {\"chess960\": true}}")}) {
    EXPECT_TRUE(contains(read(bytes), {{"name", "Zoë"}, {"rules", {{"chess960", true}}}}));
  }
  for (const auto& [bytes, key] :
       std::map<std::string, std::string>{{"[]", "input.not_object"},
                                          {"null", "input.not_object"},
                                          {R"({"game": "ludo", "rules": {}})", "file.other_game"},
                                          {R"({"version": 2, "rules": {}})", "file.newer"},
                                          {std::string(70'000, ' '), "file.too_large"}}) {
    EXPECT_EQ(read(bytes).at("error").at("reason").at("key"), key);
  }
  EXPECT_EQ(read("{\"rules").at("ok"), false);
  EXPECT_EQ(read(R"({"format": "other", "rules": {}})").at("ok"), false);
}

TEST(PgnServices, RefusesBadRequestsByCause) {
  const auto expect_refusal = [](const std::string& service, const char* request, const char* key) {
    EXPECT_EQ(ask(service, Json::parse(request)).at("error").at("reason").at("key"), key)
        << request;
  };
  expect_refusal("pgn-list", R"({})", "input.missing");
  expect_refusal("pgn-list", R"({"bytes": "MS4gZTQ="})", "pgn.request.short_slice");
  expect_refusal("pgn-list", R"({"bytes": "UEsDBA==", "last": true})", "pgn.not_text");
  expect_refusal("pgn-list", R"({"bytes": "", "at": {"offset": -1}})", "pgn.request.bad_place");
  expect_refusal("pgn-read", R"({"bytes": ""})", "pgn.no_game");
  expect_refusal("pgn-write", R"({"nodes": [{}, {"parent": 1, "uci": "e2e4"}]})",
                 "input.not_in_range");
  expect_refusal("pgn-write", R"({"nodes": [{"uci": "e2e4"}]})", "pgn.request.bad_root");
  expect_refusal("pgn-write", R"({"nodes": [{"nags": [256]}]})", "pgn.request.bad_nag");
  expect_refusal("pgn-write", R"({"nodes": [{"marks": ["Ge9"]}]})", "pgn.request.bad_mark");
  expect_refusal("pgn-write", R"({"nodes": [{"eval": {}}]})", "pgn.request.bad_eval");
  expect_refusal("pgn-write", R"({"nodes": [{}], "moves": ["e4"]})", "pgn.request.nodes_and_moves");
  expect_refusal("pgn-write", R"({"clocks_ms": [1]})", "pgn.request.bad_clock");
  expect_refusal("pgn-write", R"({"tags": {"Round": 1}})", "pgn.request.bad_tags");
  EXPECT_EQ(ask("pgn-write", {{"moves", {"e4", "e4"}}}).at("error").at("index"), 1);
}

}  // namespace
}  // namespace parlour::chess::pgn
