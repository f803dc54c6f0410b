#include <gmock/gmock.h>

#include <sstream>

#include "chess/positions.hpp"
#include "games/chess/notation/write_move.hpp"
#include "games/common/json.hpp"
#include "support/files.hpp"
#include "support/programs.hpp"

namespace parlour::chess {
namespace {

using ::testing::HasSubstr;

TEST(Perft, AgreesWithThePublishedCounts) {
  EXPECT_EQ(perft(Position(), 6), 119'060'324);
  EXPECT_EQ(perft(position_of(kiwipete), 5), 193'690'690);
}

TEST(Perft, AgreesInEveryBuild) {
  const Position rook_ending = position_of("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -");
  const Position promotions =
      position_of("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -");
  for (const Generator& build : generators()) {
    SCOPED_TRACE(build.name);
    EXPECT_EQ(perft(Position(), 5, build), 4'865'609);
    EXPECT_EQ(perft(position_of(kiwipete), 4, build), 4'085'603);
    EXPECT_EQ(perft(rook_ending, 5, build), 674'624);
    EXPECT_EQ(perft(promotions, 4, build), 422'333);
    EXPECT_EQ(build.count(position_of(kiwipete).board()), 48);
    EXPECT_EQ(build.count(rook_ending.board()), 14);
    EXPECT_EQ(build.count(promotions.board()), 6);
  }
}

struct PublishedCount {
  std::string fen;
  int depth = 0;
  std::uint64_t nodes = 0;
};

/// Lines of `FEN; D1 20; D2 400`, or blocks of `epd FEN` and `perft 1 20`.
std::vector<PublishedCount> published_counts(const std::string& text) {
  std::vector<PublishedCount> counts;
  PublishedCount count;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    std::istringstream parts(line);
    for (std::string part; !line.starts_with('#') && std::getline(parts >> std::ws, part, ';');) {
      if (part.find('/') != std::string::npos) {
        count.fen = part.substr(part.starts_with("epd ") ? 4 : 0);
      } else if (!part.starts_with("id")) {
        std::istringstream(part.substr(part.find_first_of("123456789"))) >> count.depth >>
            count.nodes;
        counts.push_back(count);
      }
    }
  }
  return counts;
}

/// Checks the counts up to `largest`, of which there must be `at_least`.
void expect_counts(std::string_view name, Variant variant, std::uint64_t largest, int at_least) {
  const auto file = testing::public_data(name);
  if (!file) GTEST_SKIP() << "PARLOUR_TEST_DATA has no " << name;
  int checked = 0;
  for (const auto& [fen, depth, nodes] : published_counts(testing::read_file(*file))) {
    if (nodes > largest) continue;
    EXPECT_EQ(perft(position_of(fen, variant), depth), nodes) << fen << " at depth " << depth;
    ++checked;
  }
  EXPECT_GE(checked, at_least);
}

TEST(PerftFiles, Standard) {
  expect_counts("perft/perft.epd", {}, 2'000'000, 700);
}

TEST(PerftFiles, EnPassant) {
  expect_counts("perft/enpassant.epd", {}, 600'000, 300);
}

TEST(PerftFiles, Chess960) {
  expect_counts("perft/chess960.perft", {.chess960 = true}, 300'000, 3 * 960);
}

/// What `go perft 1` prints: a line such as `e2e4: 1` for each move, and then a total.
std::vector<std::vector<std::string>> move_lists_in(const std::string& output) {
  std::vector<std::vector<std::string>> lists(1);
  std::istringstream lines(output);
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("Nodes searched")) {
      lists.emplace_back();
    } else if (line.ends_with(": 1")) {
      lists.back().push_back(line.substr(0, line.find(':')));
    }
  }
  lists.pop_back();
  return lists;
}

void expect_stockfish_agrees(Variant variant) {
  const auto stockfish = testing::find_peer("stockfish");
  if (!stockfish) GTEST_SKIP() << "Stockfish is not installed";
  std::string script = variant.chess960 ? "setoption name UCI_Chess960 value true\n" : "";
  std::vector<Position> positions;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const RandomGame game = random_game(seed, variant, 140);
    std::string line = "position fen " + write_fen(game.positions.front()) + " moves";
    for (std::size_t ply = 0; ply < game.positions.size(); ++ply) {
      if (ply > 0) line += " " + write_uci(game.positions[ply - 1], game.moves[ply - 1]);
      script += line + "\ngo perft 1\n";
      positions.push_back(game.positions[ply]);
    }
  }
  auto theirs = move_lists_in(testing::run_program(*stockfish, {}, script + "quit\n").out);
  ASSERT_EQ(theirs.size(), positions.size());
  int castlings = 0;
  for (std::size_t index = 0; index < positions.size(); ++index) {
    std::vector<std::string> ours;
    for (const Move move : legal_moves(positions[index])) {
      ours.push_back(write_uci(positions[index], move));
      castlings += move.is_castling() ? 1 : 0;
    }
    std::ranges::sort(ours);
    std::ranges::sort(theirs[index]);
    ASSERT_EQ(ours, theirs[index]) << write_fen(positions[index]);
  }
  EXPECT_GT(castlings, 20);
}

TEST(ChessMoves, AgreeWithStockfish) {
  expect_stockfish_agrees({});
}

TEST(ChessMoves, AgreeWithStockfishInChess960) {
  expect_stockfish_agrees({.chess960 = true});
}

TEST(PerftCommand, PrintsTheCount) {
  EXPECT_EQ(testing::run_parlour({"chess", "perft", "--depth", "3"}).out, "8902\n");
  EXPECT_EQ(testing::run_parlour({"chess", "perft", "--depth", "0"}).out, "1\n");
}

TEST(PerftCommand, DividesInChess960) {
  std::vector<std::string> arguments{
      "chess",      "perft",    "--depth", "1",
      "--chess960", "--divide", "--fen",   "6k1/8/8/8/8/8/8/R1K5 w A"};
  EXPECT_THAT(testing::run_parlour(arguments).out, HasSubstr("c1a1: 1\n"));
  arguments.emplace_back("--json");
  const Json result = Json::parse(testing::run_parlour(arguments).out);
  EXPECT_EQ(result["nodes"], 14);
  EXPECT_EQ(result["moves"].size(), 14);
  EXPECT_TRUE(result["seconds"].is_number_float());
}

TEST(PerftCommand, TellsBadInputFromBadUsage) {
  const auto bad = testing::run_parlour({"chess", "perft", "--depth", "1", "--fen", "8/8 w"});
  EXPECT_EQ(bad.status, 1);
  EXPECT_THAT(bad.err, HasSubstr("eight ranks"));
  EXPECT_EQ(testing::run_parlour({"chess", "perft"}).status, 2);
  EXPECT_EQ(testing::run_parlour({"chess", "perft", "--depth", "-1"}).status, 2);
}

}  // namespace
}  // namespace parlour::chess
