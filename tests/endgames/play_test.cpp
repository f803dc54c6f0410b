#include <gmock/gmock.h>

#include "endgames/samples.hpp"
#include "games/chess/engine/engine.hpp"
#include "games/chess/levels/player.hpp"
#include "games/chess/notation/write_move.hpp"
#include "games/chess/rules/draws.hpp"

namespace parlour::chess::endgames {
namespace {

using namespace std::chrono_literals;

std::vector<EngineLine> lines_in(std::string_view fen, TableUse tables, int lines = 1) {
  return Engine({.hash_megabytes = 1})
      .search({.position = position_of(fen),
               .limits = {.nodes = 20'000},
               .lines = lines,
               .tables = tables})
      .lines;
}

Score score_in(std::string_view fen, TableUse tables = TableUse::none) {
  return lines_in(fen, tables).at(0).score;
}

/// Against the longest defence, on so few nodes that the search is of little help.
bool is_converted(Position position, Engine& engine) {
  const Colour winner = position.turn();
  std::vector<Hash> earlier;
  while (!legal_moves(position).empty() && !draws_reached(position, earlier, claim_limits).any()) {
    const SearchRequest request{position, earlier, {.nodes = 200}, {}, 1, {},
                                {},       {},      TableUse::wait};
    const Move move = position.turn() == winner ? engine.search(request).lines.at(0).moves[0]
                                                : rate_moves(position).at(0).move;
    earlier.push_back(position.hash());
    position.play_unchecked(move);
  }
  return is_checkmate(position) && position.turn() != winner;
}

TEST(EngineWithTables, ConvertsEveryWinEvenWithNoMoveToSpare) {
  Engine engine({.hash_megabytes = 1});
  for (const auto* men : {"KPk", "KBNk", "KRkn", "KRNk"}) {
    int wins = 0;
    for (const Position& position : samples_of(men, 30)) {
      const Outcome outcome = wait_for(position).value();
      if (outcome.result != Result::win) continue;
      ++wins;
      Diagram late = position.diagram();
      late.quiet_plies = claim_limits.quiet_plies - outcome.plies;
      EXPECT_TRUE(is_converted(position, engine)) << write_fen(position);
      EXPECT_TRUE(is_converted(std::get<Position>(Position::from(late, {})), engine))
          << write_fen(position);
    }
    EXPECT_GT(wins, 0) << men;
  }
}

TEST(EngineWithTables, ScoresEveryLineByItsResult) {
  const auto* fen = "8/8/4k3/8/8/4K3/4P3/8 w";
  const auto lines = lines_in(fen, TableUse::wait, 20);
  const auto rated = rate_moves(position_of(fen));
  ASSERT_EQ(lines.size(), rated.size());
  for (const EngineLine& line : lines) {
    const Result result = std::ranges::find(rated, line.moves[0], &RatedMove::move)->outcome.result;
    EXPECT_TRUE(result == Result::win ? line.score > 2'000 : line.score == 0) << line.score;
  }
  EXPECT_GT(lines.front().score, lines.back().score);
}

TEST(EngineWithTables, ShowsALongMateToItsEnd) {
  const auto* fen = "8/8/8/4k3/8/8/8/KR6 w";
  const EngineLine line = lines_in(fen, TableUse::wait).at(0);
  Position position = position_of(fen);
  for (const Move move : line.moves) position.play_unchecked(move);
  EXPECT_TRUE(is_checkmate(position));
  EXPECT_EQ(moves_to_mate(line.score), (line.moves.size() + 1) / 2);
  EXPECT_GT(line.moves.size(), 20);
}

TEST(EngineWithTables, SeesIntoThemFromFiveMenAndStillFindsAMate) {
  // Taking the pawn leaves the wrong bishop, or the right one.
  const auto after_taking = [](std::string_view fen) {
    const std::array capture{Move(Piece::king, Square::b1, Square::b2)};
    const SearchRequest request{.position = position_of(fen),
                                .limits = {.depth = 1},
                                .candidates = capture,
                                .tables = TableUse::wait};
    return Engine().search(request).lines.at(0).score;
  };
  EXPECT_EQ(after_taking("8/3k4/8/8/P7/4B3/1p6/1K6 w"), 0);
  EXPECT_GT(after_taking("8/3k4/8/8/P7/3B4/1p6/1K6 w"), 2'000);
  EXPECT_EQ(moves_to_mate(score_in("k1n4R/8/1K6/8/8/8/8/7N w", TableUse::wait)), 1);
  EXPECT_EQ(moves_to_mate(score_in("k7/2n5/1K6/8/8/8/8/6NR w", TableUse::wait)), 2);
}

TEST(EngineWithTables, DoesNotWalkIntoAThirdRepetition) {
  const Position position = position_of("8/8/8/4k3/8/8/8/KR6 w - - 20 40");
  ASSERT_TRUE(wait_for(position));
  const Move quickest = rate_moves(position).at(0).move;
  const std::vector earlier(2, position.after(quickest).hash());
  const auto lines =
      Engine().search({position, earlier, {.depth = 1}, {}, 30, {}, {}, {}, TableUse::wait}).lines;
  EXPECT_TRUE(is_mate(lines.at(0).score));
  EXPECT_EQ(
      std::ranges::find(lines, quickest, [](const auto& line) { return line.moves[0]; })->score, 0);
}

TEST(EngineWithTables, LeavesCountedSearchesAndTheLowerLevelsRepeatable) {
  EXPECT_EQ(table_use_for({}), TableUse::if_ready);
  EXPECT_EQ(table_use_for({.clock = TimeLeft{}}), TableUse::if_ready);
  EXPECT_EQ(table_use_for({.depth = 5}), TableUse::wait);
  EXPECT_EQ(table_use_for({.nodes = 5, .move_time = 1s}), TableUse::none);

  const Position position = position_of("8/8/3k4/8/8/1B1K4/1B6/8 w");
  const auto play = [&] {
    std::vector<std::pair<Move, Score>> decisions;
    for (int level = 1; level < computer_levels; ++level) {
      const Decision decision = decide({.position = position, .time_limit = 1h}, level);
      decisions.emplace_back(decision.move, decision.score);
    }
    return decisions;
  };
  const auto before = play();
  ASSERT_TRUE(wait_for(position));
  EXPECT_EQ(play(), before);
}

TEST(DrawnEndings, EvaluateAsDrawsWithNoTable) {
  for (const auto* fen : {
           "k7/8/8/P1K5/P7/4B3/8/8 w",      // The wrong bishop, with two pawns.
           "8/8/8/4b2p/7p/5k2/8/6K1 b",     // The same for Black.
           "7k/8/7P/5K1P/7P/8/8/8 w",       // Rook's pawns alone.
           "4k3/4r3/8/8/3KB3/8/8/R7 w",     // Rook and bishop against rook.
           "8/3rk3/8/8/4N3/4K3/8/R7 w",     // Rook and knight against rook.
           "8/8/3bk3/8/8/4K3/8/7R w",       // Rook against bishop.
           "8/8/4k3/8/8/2NNK3/8/8 w",       // Two knights.
           "8/8/3bk3/8/8/2NBK3/8/8 w",      // Two minor pieces against one.
           "8/3qk3/8/8/8/4NK2/5Q2/8 w",     // Queen and knight against queen.
           "8/3rk3/4b3/8/8/4K3/5Q2/8 w",    // Queen against rook and bishop.
           "8/3rk3/4b3/8/8/4K3/5R2/5R2 w",  // Two rooks against rook and bishop.
           "8/8/4k3/4p3/8/3BK3/8/8 w",      // A bishop against a pawn.
           "4k3/7R/r7/3KP3/8/8/8/8 b",      // Philidor's position.
           "8/4k3/2b5/4P3/3K4/4B3/8/8 w",   // Opposite bishops.
       }) {
    EXPECT_NEAR(score_in(fen), 0, 45) << fen;
  }
}

TEST(DrawnEndings, StayDrawnInALongSearch) {
  const Position position = position_of("k7/8/8/P1K5/P7/4B3/8/8 w");
  EXPECT_EQ(Engine().search({position, {}, {.nodes = 300'000}}).lines.at(0).score, 0);
}

TEST(DrawnEndings, HideNoWin) {
  for (const auto* fen : {
           "k7/8/8/P1K5/P7/3B4/8/8 w",    // The right bishop.
           "8/8/1K6/P7/P5k1/4B3/8/8 w",   // The wrong one, with the king too far away.
           "3k4/8/3K4/8/3B4/8/2r5/7R w",  // Rook and bishop, about to mate.
           "r3k3/8/8/3N4/8/8/8/1R2K3 w",  // Rook and knight, about to fork.
           "8/8/3rk3/8/8/4K3/5Q2/8 w",    // Queen against rook.
           "8/3qk3/8/8/8/4RK2/5Q2/8 b",   // Queen and rook against queen.
       }) {
    const Score score = score_in(fen);
    EXPECT_GT(position_of(fen).turn() == Colour::white ? score : -score, 150) << fen;
  }
}

TEST(DrawnEndings, AreAgreedByTheComputer) {
  EXPECT_TRUE(would_accept_draw(position_of("4k3/4r3/8/8/3KB3/8/8/R7 w"), {}, Colour::white));
  EXPECT_FALSE(would_accept_draw(position_of("r3k3/8/8/3N4/8/8/8/1R2K3 w"), {}, Colour::white));
}

}  // namespace
}  // namespace parlour::chess::endgames
