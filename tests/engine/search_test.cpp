#include <gmock/gmock.h>

#include <set>

#include "chess/positions.hpp"
#include "games/chess/engine/engine.hpp"
#include "games/chess/engine/time_keeper.hpp"
#include "games/chess/notation/read_move.hpp"
#include "games/chess/notation/write_move.hpp"

namespace parlour::chess {
namespace {

using namespace std::chrono_literals;

Analysis analyse(const SearchRequest& request, int threads = 1) {
  return Engine({.hash_megabytes = 1, .threads = threads}).search(request);
}

EngineLine best_line(std::string_view fen, int depth, Variant variant = {}) {
  return analyse({position_of(fen, variant), {}, {.depth = depth}}).lines.at(0);
}

std::string best_san(std::string_view fen, int depth, Variant variant = {}) {
  return write_san(position_of(fen, variant), best_line(fen, depth, variant).moves[0]);
}

void expect_playable(Position position, const EngineLine& line) {
  ASSERT_FALSE(line.moves.empty());
  for (const Move move : line.moves) {
    ASSERT_TRUE(is_legal(position, move)) << write_fen(position);
    position.play_unchecked(move);
  }
}

TEST(Search, CountsTheMovesToMateForEitherSide) {
  EXPECT_EQ(moves_to_mate(best_line("k7/8/1K6/8/8/8/8/7R w", 4).score), 1);
  EXPECT_EQ(moves_to_mate(best_line("k7/8/2K5/8/8/8/8/7R w", 10).score), 2);
  EXPECT_EQ(moves_to_mate(best_line("k7/8/1K6/8/8/8/8/7R b", 6).score), -1);
  const EngineLine smothered =
      analyse({position_of("r6k/6pp/8/6N1/2Q5/8/6PP/7K w"), {}, {.nodes = 1'000'000, .mate = 4}})
          .lines.at(0);
  EXPECT_EQ(moves_to_mate(smothered.score), 4);
  EXPECT_EQ(smothered.moves.size(), 7);
}

TEST(Search, ProvesAShortMateThatRestsOnZugzwang) {
  const Position position = position_of("kbK5/pp6/1P6/8/8/8/8/R7 w");
  const EngineLine line = analyse({position, {}, {.depth = 4, .mate = 2}}).lines.at(0);
  EXPECT_EQ(write_san(position, line.moves[0]), "Ra6");
  EXPECT_EQ(moves_to_mate(line.score), 2);
}

TEST(Search, EndsOnceItHasProvedThatThereIsNoShortMate) {
  EXPECT_EQ(analyse({.limits = {.depth = 6, .mate = 2}}).lines.at(0).depth, 4);
}

TEST(Search, HasNoLineWhereThereIsNoMove) {
  EXPECT_TRUE(analyse({position_of("k6R/8/1K6/8/8/8/8/8 b")}).lines.empty());
  EXPECT_TRUE(analyse({position_of("k7/2Q5/1K6/8/8/8/8/8 b")}, 2).lines.empty());
}

TEST(Search, CountsOnEnPassantOnlyWhenItIsOn) {
  const auto* fen = "8/8/5K1p/7k/7p/7P/6P1/8 w";
  EXPECT_EQ(moves_to_mate(best_line(fen, 2, {.en_passant = false}).score), 1);
  EXPECT_FALSE(is_mate(best_line(fen, 2).score));
}

TEST(Search, MatesByCastlingInChess960) {
  EXPECT_EQ(best_san("2rkr3/2p1p3/8/8/8/8/8/RK6 w A", 3, {.chess960 = true}), "O-O-O#");
}

TEST(Search, UnderpromotesToAvoidStalemate) {
  EXPECT_EQ(best_san("8/k1P5/2K5/8/8/8/8/8 w", 8), "c8=R");
}

TEST(Search, KnowsTheFiftyMovesAndThatMateOutranksThem) {
  EXPECT_GT(best_line("8/8/3k4/8/8/8/8/KQ6 w - - 0 80", 6).score, 900);
  EXPECT_NEAR(best_line("8/8/3k4/8/8/8/8/KQ6 w - - 97 80", 6).score, 0, 1);
  EXPECT_EQ(moves_to_mate(best_line("k7/8/1K6/8/8/8/8/7R w - - 99 80", 4).score), 1);
}

TEST(Search, TakesAThirdRepetitionWhenLostButDoesNotCountOnASecond) {
  Position position = position_of("1q4k1/5ppp/8/8/8/8/5PPP/1N4K1 w");
  std::vector<Hash> earlier;
  const auto shuffle = [&](std::initializer_list<const char*> moves) {
    for (const char* move : moves) {
      earlier.push_back(position.hash());
      position.play_unchecked(read_move(position, move).move);
    }
    return analyse({position, earlier, {.depth = 6}}).lines.at(0);
  };
  EXPECT_LT(shuffle({"Nd2", "Qa8", "Nb1", "Qb8"}).score, -300);
  const EngineLine saved = shuffle({"Nd2", "Qa8", "Nb1", "Qb8"});
  EXPECT_EQ(write_san(position, saved.moves[0]), "Nd2");
  EXPECT_NEAR(saved.score, 0, 1);
}

TEST(Search, FindsAPerpetualCheck) {
  EXPECT_NEAR(best_line("6k1/6p1/8/7Q/8/rr6/q5PP/7K w", 10).score, 0, 1);
}

TEST(Search, MatesABareKingOnFewNodes) {
  Engine engine({.hash_megabytes = 1});
  for (const auto* fen : {"8/8/8/4k3/8/8/8/KQ6 w", "7K/8/8/3k4/8/8/8/Q7 w", "8/8/8/4k3/8/8/8/KR6 w",
                          "r6k/8/8/8/3K4/8/8/8 b", "8/8/8/4k3/8/8/8/KBB5 w"}) {
    Position position = position_of(fen);
    std::vector<Hash> earlier;
    while (position.quiet_plies() < 100 && !legal_moves(position).empty()) {
      const Move move = engine.search({position, earlier, {.nodes = 2'500}}).lines.at(0).moves[0];
      earlier.push_back(position.hash());
      position.play_unchecked(move);
    }
    EXPECT_TRUE(is_checkmate(position)) << fen;
  }
}

TEST(Search, GivesSeveralLinesOfOneDepthWithTheBestFirst) {
  const Position position = position_of(kiwipete);
  const Analysis analysis = analyse({position, {}, {.nodes = 20'000}, {}, 3});
  ASSERT_EQ(analysis.lines.size(), 3);
  std::set<std::string> first_moves;
  for (const EngineLine& line : analysis.lines) {
    expect_playable(position, line);
    first_moves.insert(write_uci(position, line.moves[0]));
    EXPECT_EQ(line.depth, analysis.lines[0].depth);
  }
  EXPECT_EQ(first_moves.size(), 3);
  EXPECT_TRUE(std::ranges::is_sorted(analysis.lines, std::greater{}, &EngineLine::score));
  EXPECT_EQ(analyse({position_of("k7/8/1K6/8/8/8/8/7R b"), {}, {.depth = 2}, {}, 5}).lines.size(),
            1);
}

TEST(Search, KeepsToTheCandidates) {
  const Position position = position_of("k7/8/1K6/8/8/8/8/7R w");
  const std::array candidates{read_move(position, "Rh2").move, Move::null()};
  EXPECT_EQ(analyse({position, {}, {.depth = 5}, candidates}).lines.at(0).moves[0], candidates[0]);
}

TEST(Search, GivesALegalMoveHoweverSoonItIsStopped) {
  const Position position = position_of(kiwipete);
  std::stop_source stop;
  stop.request_stop();
  for (const SearchRequest& request :
       std::vector<SearchRequest>{{position, {}, {.nodes = 0}},
                                  {position, {}, {.nodes = 1}},
                                  {position, {}, {.move_time = -5ms}},
                                  {position, {}, {.clock = TimeLeft{-5ms, -5ms}}},
                                  {.position = position, .stop = stop.get_token()}}) {
    const Analysis analysis = analyse(request);
    expect_playable(position, analysis.lines.at(0));
    EXPECT_LE(analysis.nodes, 1'030);
  }
}

TEST(Search, StopsAtItsNodeLimit) {
  EXPECT_EQ(analyse({position_of(kiwipete), {}, {.nodes = 5'000}}).nodes, 5'000);
}

TEST(Search, IgnoresTheClockWhilePondering) {
  const std::atomic<bool> pondering = true;
  const SearchLimits limits{.nodes = 5'000, .clock = TimeLeft{}};
  EXPECT_EQ(analyse({.limits = limits, .pondering = &pondering}).nodes, 5'000);
}

TEST(Search, RepeatsItselfOnceItHasForgotten) {
  Engine engine({.hash_megabytes = 1});
  const SearchRequest request{position_of(kiwipete), {}, {.depth = 8}};
  const std::uint64_t fresh = engine.search(request).nodes;
  EXPECT_NE(engine.search(request).nodes, fresh);
  engine.forget();
  EXPECT_EQ(engine.search(request).nodes, fresh);
}

TEST(Search, EveryTechniqueTakesPart) {
  const auto* const ending = "6k1/5p2/6p1/3Q3p/1P5P/q5P1/5PK1/8 w";
  for (std::size_t index = 0; index < technique_names.size(); ++index) {
    const auto technique = static_cast<Technique>(index);
    // In so sharp a middlegame, no line comes near a repetition.
    const Position position =
        position_of(technique == Technique::repetition_ahead ? ending : kiwipete);
    const SearchRequest request{position, {}, {.depth = 11}};
    EngineOptions options{.hash_megabytes = 1};
    options.techniques.leave_out(technique);
    EXPECT_NE(Engine(options).search(request).nodes, analyse(request).nodes)
        << technique_names[index];
  }
}

TEST(Search, PlaysLegallyFromOddAndCrowdedBoards) {
  Random random(6);
  std::vector<Position> positions{
      position_of("qqqqkqqq/qqqqqqqq/nnnnnnnn/pppppppp/PPPPPPPP/NNNNNNNN/QQQQQQQQ/QQQQKQQQ w"),
      position_of("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w")};
  while (positions.size() < 150) positions.push_back(scattered_position(random));
  Engine engine({.hash_megabytes = 1});
  for (const Position& position : positions) {
    for (const EngineLine& line : engine.search({position, {}, {.nodes = 1'500}}).lines) {
      expect_playable(position, line);
      EXPECT_LT(std::abs(line.score), mate_score);
    }
  }
}

TEST(SearchThreads, ShareTheWorkAndStopTogether) {
  Engine engine({.hash_megabytes = 1, .threads = 4});
  for (const Position& position : random_game(3, {}, 6).positions) {
    expect_playable(position, engine.search({position, {}, {.nodes = 30'000}}).lines.at(0));
  }
  std::stop_source stop;
  const auto stop_at_mate = [&](const Analysis& so_far) {
    if (is_mate(so_far.lines[0].score)) stop.request_stop();
  };
  const Analysis mate = engine.search({.position = position_of("r6k/6pp/8/6N1/2Q5/8/6PP/7K w"),
                                       .stop = stop.get_token(),
                                       .on_progress = stop_at_mate});
  EXPECT_GT(mate.lines.at(0).score, slowest_mate);
}

TEST(TimeBudget, LastsALongGameEvenIfEveryMoveTakesItsMost) {
  for (const TimeLeft start : {TimeLeft{2s, 50ms}, TimeLeft{300s, 3s}, TimeLeft{60s, 0s, 40}}) {
    TimeLeft clock = start;
    for (int move = 0; move < 400; ++move) {
      const TimeBudget budget = budget_for(clock);
      ASSERT_LE(budget.usual, budget.most);
      clock.remaining -= std::chrono::ceil<std::chrono::milliseconds>(budget.most) + 1ms;
      ASSERT_GT(clock.remaining, 0ms) << "move " << move;
      clock.remaining += clock.increment;
      if (start.moves_to_go > 0 && --clock.moves_to_go == 0) clock = start;
    }
  }
}

/// The part of the starting time that is left, if each move overruns as much as in real games.
double left_after_forty_moves(const TimeLeft& start) {
  TimeLeft clock = start;
  for (int move = 0; move < 40; ++move) {
    clock.remaining -= std::chrono::ceil<std::chrono::milliseconds>(1.2 * budget_for(clock).usual);
    clock.remaining += clock.increment;
  }
  return TimeBudget::Millis(clock.remaining) / start.remaining;
}

TEST(TimeBudget, SpendsMostOfTheTimeWhileTheGameIsOpen) {
  for (const TimeLeft start : {TimeLeft{2s, 50ms}, TimeLeft{180s, 2s}, TimeLeft{300s, 0s}}) {
    EXPECT_LT(left_after_forty_moves(start), 0.35);
    EXPECT_GT(left_after_forty_moves(start), 0.15);
  }
}

TEST(TimeBudget, GrowsWithDoubt) {
  const Doubt sure{.steady_depths = 9, .share_of_nodes = 0.95};
  EXPECT_LT(sure.weight(), 1);
  EXPECT_GT((Doubt{0, 0.95}).weight(), sure.weight());
  EXPECT_GT((Doubt{9, 0.3}).weight(), sure.weight());
  EXPECT_GT((Doubt{9, 0.95, 40}).weight(), sure.weight());
}

}  // namespace
}  // namespace parlour::chess
