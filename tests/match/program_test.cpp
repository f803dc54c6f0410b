#include <gmock/gmock.h>

#include "games/chess/pgn/reader.hpp"
#include "games/chess/rules/moves.hpp"
#include "games/common/json.hpp"
#include "support/files.hpp"
#include "support/programs.hpp"

namespace parlour::testing {
namespace {

using ::testing::HasSubstr;

std::filesystem::path match_program() {
  return parlour_program().replace_filename("chess-match");
}

Json match_summary(std::vector<std::string> arguments) {
  arguments.emplace_back("--json");
  const Ran ran = run_program(match_program(), arguments);
  EXPECT_EQ(ran.status, 0) << ran.err;
  return Json::parse(ran.out);
}

/// A stand-in for an engine. It notes all that it hears, and does `on_go` when told to search.
class MockEngine {
 public:
  explicit MockEngine(const std::string& on_go) {
    write_file(folder_.path() / "engine", R"(
      while read -r line; do
        echo "$line" >>"$0.log"
        case $line in
          uci) for name in Hash Threads OwnBook Ponder 'Skill Level'; do
                 printf 'option name %s type string\r\n' "$name"
               done
               printf 'uciok\r\n' ;;
          isready) echo readyok ;;
          go*) )" + on_go + R"( ;;
        esac
      done)");
  }

  [[nodiscard]] std::string description() const {
    return "uci=sh,arg=" + (folder_.path() / "engine").string();
  }
  [[nodiscard]] std::string heard() const { return read_file(folder_.path() / "engine.log"); }

 private:
  ScratchFolder folder_;
};

TEST(ChessMatch, PlaysEachOpeningWithBothColoursAndWritesTheGames) {
  const ScratchFolder folder;
  const std::string file = folder.path() / "games.pgn";
  const Json summary = match_summary({"engine,name=Ours", "random", "--games", "6", "--nodes",
                                      "2000", "--hash", "1", "--pgn", file});
  EXPECT_EQ(summary["wins"], 6);
  EXPECT_EQ(summary["pairs"], Json({0, 0, 0, 0, 3}));
  const auto entries = chess::pgn::read_games(read_file(file));
  ASSERT_EQ(entries.size(), 6);
  for (std::size_t index = 0; index < entries.size(); ++index) {
    const chess::pgn::Game& game = entries[index].game;
    ASSERT_FALSE(entries[index].fault);
    EXPECT_EQ(game.start, entries[index ^ 1].game.start);
    EXPECT_NE(game.start, entries[(index + 2) % 6].game.start);
    EXPECT_EQ(game.tags.at(index % 2 == 0 ? "White" : "Black"), "Ours");
    EXPECT_EQ(marker_of(game.outcome), index % 2 == 0 ? "1-0" : "0-1");
    EXPECT_TRUE(is_checkmate(game.last_position()));
  }
}

TEST(ChessMatch, TheSeedDecidesTheGamesWhateverTheConcurrency) {
  const auto games_with = [](const char* concurrency, const char* seed) {
    const ScratchFolder folder;
    const std::string file = folder.path() / "games.pgn";
    const Json summary = match_summary({"beginner", "random", "--sprt", "0,50", "--concurrency",
                                        concurrency, "--seed", seed, "--pgn", file});
    EXPECT_EQ(summary["sprt"]["verdict"], "H1");
    EXPECT_LT(summary["games"], 200);
    std::vector<chess::Hash> endings;
    for (const auto& entry : chess::pgn::read_games(read_file(file))) {
      endings.push_back(entry.game.last_position().hash());
    }
    return endings;
  };
  const auto alone = games_with("1", "1");
  EXPECT_EQ(games_with("4", "1"), alone);
  EXPECT_NE(games_with("1", "2"), alone);
}

TEST(ChessMatch, AnEnginesSettingsReachIt) {
  const auto pairs_against = [](const std::string& second) {
    return match_summary({"engine", second, "--games", "8", "--nodes", "400", "--hash", "1",
                          "--resign", "500"})["pairs"];
  };
  const Json mirrored{0, 0, 4, 0, 0};
  EXPECT_EQ(pairs_against("engine"), mirrored);
  EXPECT_NE(pairs_against("engine,depth=1"), mirrored);
}

TEST(ChessMatch, SetsAnOutsideEngineUpFairly) {
  const MockEngine engine("echo bestmove e2e4");
  match_summary({engine.description() + ",option.skill level=3", "random", "--games", "2", "--time",
                 "600+0.05", "--hash", "8", "--random-plies", "0"});
  EXPECT_THAT(engine.heard(), ::testing::StartsWith("uci\n"
                                                    "setoption name Threads value 1\n"
                                                    "setoption name Hash value 8\n"
                                                    "setoption name OwnBook value false\n"
                                                    "setoption name Ponder value false\n"
                                                    "setoption name skill level value 3\n"
                                                    "isready\nucinewgame\nisready\n"
                                                    "position startpos\nisready\n"
                                                    "go wtime 600000 btime 600000 winc 50 binc 50\n"
                                                    "position startpos moves e2e4 "));
}

TEST(ChessMatch, CountsEachOffenceAndPlaysOn) {
  const std::map<std::string, std::string> offences{
      {"illegal_moves", "echo bestmove a1h7"}, {"crashes", "exit 3"}, {"hangs", ":"}};
  for (const auto& [field, on_go] : offences) {
    const MockEngine engine(on_go);
    const Json summary = match_summary({"random", engine.description(), "--games", "2", "--nodes",
                                        "1", "--patience", field == "hangs" ? "1" : "60"});
    EXPECT_EQ(summary["wins"], 2) << field;
    for (const char* counted : {"illegal_moves", "crashes", "hangs", "time_forfeits"}) {
      EXPECT_EQ(summary[counted], Json({0, counted == field ? 2 : 0})) << field;
    }
  }
}

TEST(ChessMatch, CountsLossesOnTime) {
  const MockEngine engine("sleep 0.05; echo bestmove a2a3");
  const ScratchFolder folder;
  const std::string book = folder.path() / "book.epd";
  write_file(book, "4k3/p7/8/8/8/8/P7/4K3 w - -\n");
  const Json summary = match_summary(
      {engine.description(), "random", "--games", "2", "--time", "0.01", "--openings", book});
  EXPECT_EQ(summary["time_forfeits"], Json({1, 0}));
  EXPECT_EQ(summary["illegal_moves"], Json({1, 0}));  // As Black.
}

TEST(ChessMatch, StillSumsUpWhenItIsInterrupted) {
  // The third game's first move is where it is asked to stop.
  const MockEngine engine(
      R"sh([ "$(grep -c ^go "$0.log")" = 3 ] && kill $PPID || echo bestmove x)sh");
  const Json summary = match_summary({engine.description(), "random", "--nodes", "1"});
  EXPECT_EQ(summary["games"], 2);
  EXPECT_EQ(summary["hangs"], Json({0, 0}));
}

TEST(ChessMatch, PlaysChess960WithStockfish) {
  const auto stockfish = find_peer("stockfish");
  if (!stockfish) GTEST_SKIP() << "Stockfish is not installed";
  const Json summary = match_summary({"engine", "uci=" + stockfish->string(), "--chess960",
                                      "--games", "4", "--nodes", "500", "--resign", "800"});
  EXPECT_EQ(summary["illegal_moves"], Json({0, 0}));
  EXPECT_EQ(summary["crashes"], Json({0, 0}));
  EXPECT_GT(summary["adjudicated"], 0);
}

TEST(ChessMatch, RefusesWhatItCannotPlayAndSaysWhy) {
  const MockEngine engine(":");
  const std::vector<std::tuple<std::vector<std::string>, int, std::string>> cases{
      {{"engine"}, 2, "needs a limit"},
      {{"wizard"}, 2, "engine, uci=PROGRAM"},
      {{"level=0"}, 2, "level needs a whole number from 1 to"},
      {{"random,nodes=5"}, 2, "\"nodes\" is not a setting of random"},
      {{"engine,nodes=5,without=luck"}, 2, "null-move"},
      {{"engine", "--time", "2+x"}, 2, "not a time control"},
      {{"random", "--games", "3"}, 2, "even"},
      {{"random", "--sprt", "5,0"}, 2, "two rising"},
      {{"random", "--openings", "/no/such.epd"}, 1, "/no/such.epd"},
      {{"random", "--pgn", "/no/such/games.pgn"}, 1, "cannot be written"},
      {{"engine,nodes=5,net=/dev/null"}, 1, "/dev/null: "},
      {{"uci=/no/such/engine,nodes=5"}, 1, "cannot be run"},
      {{"uci=true,nodes=5"}, 1, "ended before it said uciok"},
      {{engine.description() + ",nodes=5,option.Wings=2"}, 1, "has no option \"Wings\""}};
  for (auto [arguments, status, message] : cases) {
    arguments.insert(arguments.begin(), "random");
    const Ran ran = run_program(match_program(), arguments);
    EXPECT_EQ(ran.status, status) << message;
    EXPECT_THAT(ran.err, HasSubstr(message));
  }
}

}  // namespace
}  // namespace parlour::testing
