#include "games/chess/notation/read_move.hpp"
#include "games/chess/notation/write_move.hpp"
#include "games/chess/rules/moves.hpp"
#include "match/own_contestants.hpp"
#include "uci/client.hpp"

namespace parlour::testing {
namespace {

/// Any change to the search or the net changes this. Set it anew only when that was meant.
constexpr std::string_view bench_nodes = "654056";

TEST(UciBench, CountsTheSameNodesEverywhere) {
  const Ran ran = run_program(uci_program(), {"bench"});
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.out, ::testing::MatchesRegex(std::string(bench_nodes) + " nodes [0-9]+ nps\n"));
}

TEST(UciPolyglot, PlaysAWholeGameThroughTheXboardProtocol) {
  using namespace chess;
  const auto polyglot = find_peer("polyglot");
  if (!polyglot) GTEST_SKIP() << "polyglot is not installed";
  Client xboard({polyglot->string(), "-noini", "-ec", uci_program()});
  xboard.send("xboard\nprotover 2");
  EXPECT_THAT(xboard.until("feature done=1"), ::testing::Contains(::testing::HasSubstr("Parlour")));
  // With `hard`, the engine ponders on the opponent's time.
  xboard.send("new\nhard\nlevel 0 5 0\nsd 6");

  const auto white = match::scripted_beginner();
  white->begin_game(1);
  Position position;
  while (!legal_moves(position).empty()) {
    ASSERT_LT(position.move_number(), 150);
    const Move ours = white->reply(match::Turn(position)).move;
    xboard.send("time 30000\notim 30000\nusermove " + write_uci(position, ours));
    position.play_unchecked(ours);
    ASSERT_FALSE(legal_moves(position).empty());
    const std::string answer = xboard.until("move ").back();
    const FoundMove theirs = read_move(position, Client::word_after("move", answer));
    ASSERT_TRUE(theirs) << answer;
    position.play_unchecked(theirs.move);
  }
  EXPECT_TRUE(is_checkmate(position));
  EXPECT_EQ(xboard.until("0-1").back(), "0-1 {Black mates}");
  xboard.send("quit");
}

}  // namespace
}  // namespace parlour::testing
