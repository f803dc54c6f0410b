#include "games/chess/puzzles/puzzles.hpp"

#include <gmock/gmock.h>

#include "chess/positions.hpp"
#include "chess_review/asking.hpp"
#include "games/chess/coach/safety.hpp"
#include "games/chess/notation/read_move.hpp"
#include "puzzles/miner.hpp"
#include "puzzles/solution.hpp"
#include "puzzles/themes.hpp"
#include "support/cases.hpp"

namespace parlour::chess {
namespace {

Json try_puzzle(const Json& puzzle, const Json& moves) {
  return ask_service("puzzle-try", {{"id", puzzle["id"]}, {"moves", moves}});
}

Json puzzles_about(const Json& theme) {
  return ask_service("puzzles", {{"theme", theme}}).at("puzzles");
}

TEST(Puzzles, EachDayHasOne) {
  const auto on = [](int day) { return ask_service("puzzles", {{"day", day}}).at("puzzles"); };
  EXPECT_EQ(on(20'000).size(), 1);
  EXPECT_EQ(on(20'000), on(20'000));
  EXPECT_NE(on(20'000), on(20'001));
}

TEST(Puzzles, AreManyVariedAndUnalike) {
  EXPECT_GE(puzzles().size(), 300);
  const Json listed = ask_service("puzzles", {{"theme", "FORK"}, {"difficulty", 2}});
  for (const Json& theme : listed["themes"]) {
    const auto counts = theme["counts"].get<std::array<std::size_t, 3>>();
    EXPECT_GE(counts[0] + counts[1] + counts[2], 20) << theme;
    EXPECT_EQ(puzzles_about(theme["theme"]).size(), counts[0] + counts[1] + counts[2]);
    if (theme["theme"] == "fork") {
      EXPECT_EQ(listed["puzzles"].size(), counts[1]);
    }
    for (const char* key : {"chess.puzzle.theme", "chess.puzzle.about"}) {
      EXPECT_NE(say({key, {{"value", theme["theme"]}}}), "");
    }
  }
  for (int difficulty = 1; difficulty <= puzzle_difficulties; ++difficulty) {
    EXPECT_GE(std::ranges::count(puzzles(), difficulty, &Puzzle::difficulty), 80);
  }
  for (const Puzzle& one : puzzles()) {
    for (const Puzzle& other : std::span(puzzles().data(), &one)) {
      EXPECT_FALSE(one.id == other.id || mining::are_alike(one, other))
          << one.id << " " << other.id;
    }
  }
}

TEST(Puzzles, AreAllSolvedThroughTheRulesAndTheService) {
  const Json listed = ask_service("puzzles", Json::object());
  ASSERT_EQ(listed["puzzles"].size(), puzzles().size());
  for (const Json& puzzle : listed["puzzles"]) {
    SCOPED_TRACE(puzzle["id"]);
    const Json& solution = puzzle["solution"]["uci"];
    Json moves = Json::array();
    Json reply;
    do {
      if (!moves.empty()) moves.push_back(reply["reply"]["uci"]);
      moves.push_back(solution.at(moves.size()));
      reply = try_puzzle(puzzle, moves);
      ASSERT_EQ(reply["right"], true);
    } while (reply["solved"] == false);
    EXPECT_EQ(moves, solution);

    const Json ruled = testing::ask_referee(
        chess_kind(), {{"game", "chess"}, {"start", puzzle["fen"]}, {"actions", moves}});
    EXPECT_EQ(ruled["fen"], reply["fen"]);
    const bool promises_mate = puzzle["goal"]["params"]["mate_in"] != 0;
    EXPECT_EQ(ruled["result"].is_null() ? Json() : ruled["result"]["reason"],
              promises_mate ? Json("checkmate") : Json());
  }
}

TEST(Puzzles, HaveOneWayToMateOrElseComeOutAhead) {
  for (const Puzzle& puzzle : puzzles()) {
    const Position start = puzzle.situation().position;
    Position position = start;
    for (std::size_t ply = 0; ply < puzzle.solution.size(); ++ply) {
      if (puzzle.ends_in_mate() && ply % 2 == 0) {
        const int moves_left = puzzle.solver_moves() - static_cast<int>(ply / 2);
        EXPECT_TRUE(mining::is_only_mate(position, puzzle.solution[ply], moves_left)) << puzzle.id;
      }
      position.play_unchecked(puzzle.solution[ply]);
    }
    if (puzzle.ends_in_mate()) continue;
    const int lead = coach::lead_of(position.board(), start.turn());
    EXPECT_GT(lead, 0) << puzzle.id;
    EXPECT_GE(lead - coach::lead_of(start.board(), start.turn()), 2) << puzzle.id;
  }
}

TEST(Puzzles, SayWhyATryIsWrong) {
  const Json puzzle = puzzles_about("mateIn2").at(0);
  const Json legal = ask_service("position", {{"fen", puzzle["fen"]}})["legal"];
  const Json& solution = puzzle["solution"]["uci"];
  const Json& wrong = legal[legal[0] == solution[0] ? 1 : 0];
  const Json reply = try_puzzle(puzzle, Json::array({wrong}));
  EXPECT_EQ(reply["right"], false);
  EXPECT_EQ(reply["reply"], nullptr);
  EXPECT_EQ(reply["about"]["text"], "That doesn't force mate in two. Try again.");
  EXPECT_NE(reply["why"]["reason"]["text"], "");

  EXPECT_EQ(refusal_key(try_puzzle(puzzle, Json::array())), "chess.puzzle.off_the_line");
  EXPECT_EQ(refusal_key(try_puzzle(puzzle, Json::array({solution[0], solution[1]}))),
            "chess.puzzle.off_the_line");
  EXPECT_EQ(try_puzzle(puzzle, Json::array({"a1a1"}))["ok"], false);
  EXPECT_EQ(try_puzzle({{"id", "none"}}, Json::array({"e4"}))["error"]["code"], "not_found");
  EXPECT_EQ(ask_service("puzzles", {{"id", puzzle["id"]}})["puzzles"], Json::array({puzzle}));
  EXPECT_THAT(ask_service("puzzles", {{"theme", "spoon"}})["error"]["message"].get<std::string>(),
              ::testing::HasSubstr("fork"));
}

TEST(Puzzles, AreKeptInAVersionedForm) {
  const std::string text =
      "parlour-puzzles 1\nabc;r5k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 1;Ra2 Re8#;mateIn1 "
      "backRankMate\n";
  EXPECT_EQ(write_puzzles(read_puzzles(text)), text);
  EXPECT_THROW((void)read_puzzles("parlour-puzzles 2\n"), std::runtime_error);
  EXPECT_THROW((void)read_puzzles(text + "def;8/8;e4;fork"), std::runtime_error);
}

/// In half-moves, or 0 if there is no puzzle after this move.
std::size_t solution_length(std::string_view fen, const std::string& last) {
  Situation start{position_of(fen)};
  start.play(read_move(start.position, last).move);
  Engine engine({.hash_megabytes = 1});
  const auto solution = mining::only_solution(engine, start, 20'000);
  return solution ? solution->moves.size() : 0;
}

TEST(PuzzleMiner, WantsOneSolutionThatWinsSomething) {
  EXPECT_EQ(solution_length("r5k1/5ppp/8/8/8/8/5PPP/4R1K1 b", "Ra2"), 1);
  // Either rook mates.
  EXPECT_EQ(solution_length("r5k1/r4ppp/8/8/8/8/5PPP/3RR1K1 b", "Ra2"), 0);
  // A fork ends when the rook is taken.
  EXPECT_EQ(solution_length("2r3k1/5ppp/8/3N4/8/6P1/PP3PKP/8 b", "h6"), 3);
  // The queen is only taken back.
  EXPECT_EQ(solution_length("3q2k1/5ppp/8/8/8/7P/5PP1/2RQ2K1 b", "Qxd1+"), 0);
}

TEST(PuzzleMiner, FilesAndGradesByWhatTheSolutionTurnsOn) {
  const auto expect = [](const char* fen, const char* moves, const std::vector<Motif>& themes,
                         int difficulty) {
    const Puzzle puzzle = puzzle_from_text(fen, moves).value();
    EXPECT_EQ(mining::themes_of(puzzle), themes) << moves;
    EXPECT_EQ(puzzle.difficulty(), difficulty) << moves;
  };
  expect("3q2k1/5ppp/8/8/8/5N2/5PPP/6K1 b", "Qd4 Nxd4", {Motif::hanging_piece}, 1);
  expect("3q2k1/5ppp/8/8/3P4/5N2/5PPP/6K1 b", "Qxd4 Nxd4", {}, 1);
  expect("2r3k1/5ppp/8/3N4/8/6P1/PP3PKP/8 b", "h6 Ne7+ Kf8 Nxc8", {Motif::fork}, 1);
  expect("r5k1/6pp/7N/3Q4/8/8/5PPP/6K1 b", "Kh8 Qg8+ Rxg8 Nf7#", {Motif::mate_in_2}, 2);
  expect("8/8/8/8/k6p/8/1P6/7K b", "h3 Kh2 Kb3 Kxh3 Kxb2 Kg3", {}, 3);
}

TEST(PuzzleMiner, MakesPuzzlesThatCanBeReadBack) {
  mining::Miner miner({.nodes = 20'000});
  for (std::uint64_t seed = 1; seed <= 4; ++seed) miner.mine_game(seed);
  const std::vector<Puzzle> mined = miner.collection();
  ASSERT_FALSE(mined.empty());
  EXPECT_EQ(read_puzzles(write_puzzles(mined)).back().solution, mined.back().solution);
}

}  // namespace
}  // namespace parlour::chess
