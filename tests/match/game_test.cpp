#include "match/game.hpp"

#include <gmock/gmock.h>

#include <set>
#include <thread>

#include "games/chess/notation/fen.hpp"
#include "games/chess/notation/read_move.hpp"
#include "games/chess/notation/write_move.hpp"
#include "match/epd.hpp"
#include "match/openings.hpp"
#include "match/own_contestants.hpp"

namespace parlour::chess::match {
namespace {

using pgn::Outcome;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

Position at(std::string_view fen) {
  return std::get<Position>(read_fen(fen));
}

/// Plays its moves round and round.
struct Scripted final : Contestant {
  explicit Scripted(std::vector<std::string> script, std::optional<Score> view = {})
      : moves(std::move(script)), score(view) {}

  void begin_game(std::uint64_t /*seed*/) override {}
  Reply reply(const Turn& turn) override {
    std::this_thread::sleep_for(delay);
    seen.push_back(turn.clocks[index_of(turn.position.turn())]);
    return {read_move(turn.position, moves[(seen.size() - 1) % moves.size()]).move, score};
  }

  std::vector<std::string> moves;
  std::optional<Score> score;
  Millis delay{};
  std::vector<std::optional<Clock>> seen;
};

PlayedGame between(const Position& start, Scripted&& white, Scripted&& black,
                   const Adjudication& adjudication = {}) {
  return play_game(start, {Side{&white}, Side{&black}}, adjudication);
}

TEST(MatchGame, EndsByTheLaws) {
  const auto ending = [](const PlayedGame& game) {
    return std::string(marker_of(game.outcome)) + " " + game.reason + " after " +
           std::to_string(game.moves.size());
  };
  const auto after = [&](std::string_view fen, const std::string& move) {
    return ending(between(at(fen), Scripted({move}), Scripted({"--"})));
  };
  EXPECT_EQ(ending(between({}, Scripted({"f3", "g4"}), Scripted({"e5", "Qh4"}))),
            "0-1 checkmate after 4");
  EXPECT_EQ(ending(between({}, Scripted({"Nf3", "Ng1"}), Scripted({"Nf6", "Ng8"}))),
            "1/2-1/2 repetition after 8");
  EXPECT_EQ(after("7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "Qf7"), "1/2-1/2 stalemate after 1");
  EXPECT_EQ(after("7k/8/6K1/8/8/8/8/5Q2 w - - 99 1", "Qf2"), "1/2-1/2 fifty moves after 1");
  EXPECT_EQ(after("7k/8/6K1/8/8/8/8/5Q2 w - - 99 1", "Qf8"), "1-0 checkmate after 1");
  EXPECT_EQ(after("7k/8/8/8/8/8/r7/KN6 w - - 0 1", "Kxa2"),
            "1/2-1/2 insufficient material after 1");
  EXPECT_EQ(after("7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "Qf2"),
            "1-0 Black played an illegal move after 1");
}

TEST(MatchGame, AFallenFlagLosesUnlessTheOtherCannotMate) {
  for (const auto& [fen, outcome] : {std::pair("7k/7p/8/8/8/8/8/KQ6 w", Outcome::black_wins),
                                     std::pair("7k/8/8/8/8/8/8/KQ6 w", Outcome::draw)}) {
    Scripted white({"Qb2"});
    Scripted black({"Kg8"});
    white.delay = Millis(5);
    const auto game =
        play_game(at(fen), {Side{&white, Clock{Millis(1), Millis(1000)}}, Side{&black}});
    EXPECT_EQ(game.outcome, outcome);
    EXPECT_EQ(game.end, PlayedGame::End::forfeited);
    EXPECT_EQ(game.offence, Offence::time);
    EXPECT_EQ(game.offender, Colour::white);
  }
}

TEST(MatchGame, AClockLosesTheTimeTakenAndGainsItsIncrement) {
  Scripted white({"f3", "g4"});
  Scripted black({"e5", "Qh4"});
  white.delay = Millis(3);
  const auto game = play_game({}, {Side{&white, Clock{Millis(90'000), Millis(700)}}, Side{&black}});
  EXPECT_GE(game.moves[0].taken, Millis(3));
  EXPECT_EQ(white.seen[0]->remaining, Millis(90'000));
  EXPECT_EQ(white.seen[1]->remaining, Millis(90'700) - game.moves[0].taken);
}

PlayedGame pawn_walk(std::optional<Score> white, std::optional<Score> black, int first_move) {
  const auto walk = [](std::string_view ranks) {
    std::vector<std::string> moves;
    for (const char rank : ranks) {
      for (const char file : std::string_view("abcdefgh")) moves.push_back({file, rank});
    }
    return moves;
  };
  const Position start =
      at("4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3 w - - 0 " + std::to_string(first_move));
  return between(start, Scripted(walk("34"), white), Scripted(walk("65"), black), {500, 10});
}

TEST(MatchGame, IsAdjudicatedOnlyWhenBothAgree) {
  EXPECT_EQ(pawn_walk(500, -600, 1).outcome, Outcome::white_wins);
  EXPECT_EQ(pawn_walk(500, -600, 1).moves.size(), 9);
  EXPECT_EQ(pawn_walk(-600, 500, 1).outcome, Outcome::black_wins);
  EXPECT_EQ(pawn_walk(10, -3, 40).outcome, Outcome::draw);
  EXPECT_EQ(pawn_walk(10, -3, 40).moves.size(), 20);
  EXPECT_EQ(pawn_walk(10, -3, 28).moves.size(), 24);
  // These run on until the script has no legal move.
  for (const auto& game : {pawn_walk(600, 600, 1), pawn_walk(600, -499, 1), pawn_walk(600, {}, 1),
                           pawn_walk(0, 0, 1), pawn_walk(0, 11, 40), pawn_walk({}, {}, 40)}) {
    EXPECT_EQ(game.moves.size(), 32);
  }
}

std::set<std::string> choices_of(Contestant& contestant, std::string_view fen) {
  const Turn turn(at(fen));
  contestant.begin_game(1);
  std::set<std::string> moves;
  for (int trial = 0; trial < 300; ++trial) {
    moves.insert(write_san(turn.position, contestant.reply(turn).move));
  }
  return moves;
}

TEST(Yardsticks, TheBeginnerMatesOrTakesWhatIsFreeOrMovesAtRandom) {
  const auto beginner = scripted_beginner();
  EXPECT_THAT(choices_of(*beginner, "6k1/5ppp/8/8/8/7n/8/R3K2R w"), ElementsAre("Ra8#"));
  // The rook is guarded, and the pawn is worth less than the knight.
  EXPECT_THAT(choices_of(*beginner, "8/2p4k/3r4/8/n2Q2p1/8/7K/8 w"), ElementsAre("Qxa4"));
  constexpr std::string_view nothing_free = "7k/2p5/3p4/4P3/8/8/8/K7 w";
  EXPECT_THAT(choices_of(*beginner, nothing_free), ElementsAre("Ka2", "Kb1", "Kb2", "e6", "exd6"));
  EXPECT_EQ(choices_of(*random_mover(), "6k1/5ppp/8/8/8/8/8/R3K3 w").size(), 15);
}

TEST(Epd, ReadsFensAndOperations) {
  const auto records = read_epd(
      "\xef\xbb\xbf# a note\r\n\r\n"
      "7k/8/8/8/8/8/8/KQ6 w - - 12 30\r\n"
      "7k/8/8/8/8/8/8/KQ6 w - - c0 \"not; bm Ka2\"; bm Qb7 Qg1; am Qg6; id \"One two\";\r"
      "7k/8/8/8/8/8/8/KQ6 b - -;");
  ASSERT_EQ(records.size(), 3);
  EXPECT_EQ(records[0].position.move_number(), 30);
  EXPECT_EQ(records[1].id, "One two");
  EXPECT_THAT(records[1].best, ElementsAre(Move(Piece::queen, Square::b1, Square::b7),
                                           Move(Piece::queen, Square::b1, Square::g1)));
  EXPECT_THAT(records[1].avoided, ElementsAre(Move(Piece::queen, Square::b1, Square::g6)));
  EXPECT_EQ(records[2].position.turn(), Colour::black);
}

TEST(Epd, NamesTheLineAtFault) {
  const auto fails = [](std::string_view text, const char* message) {
    EXPECT_THAT([&] { (void)read_epd(text); },
                ThrowsMessage<std::runtime_error>(HasSubstr(message)));
  };
  fails("\r\n\r\n1. e4 e5", "Line 3: \"1. e4 e5\" is not a playable position");
  fails(";", "Line 1");
  fails("7k/8/8/8/8/8/8/KQ6 w - - bm Qc3;", "Line 1: Qc3 is not a legal move");
  fails("7k/5Q2/6K1/8/8/8/8/8 b - -", "already over");
}

std::vector<Hash> first_of(const Openings& openings, int count) {
  std::vector<Hash> hashes(count);
  for (int pair = 0; pair < count; ++pair) hashes[pair] = openings.for_pair(pair).hash();
  return hashes;
}

TEST(Openings, ABookIsShuffledBySeedAndUsedWholeBeforeAnyComesAgain) {
  std::vector<Position> book(20);
  std::vector<Hash> hashes;
  for (Position& position : book) {
    position = Position::opening({.chess960 = true}, static_cast<int>(hashes.size()));
    hashes.push_back(position.hash());
  }
  EXPECT_THAT(first_of({book, 1}, 20), ::testing::UnorderedElementsAreArray(hashes));
  EXPECT_EQ(first_of({book, 1}, 20), first_of({book, 1}, 20));
  EXPECT_NE(first_of({book, 1}, 20), first_of({book, 2}, 20));
  EXPECT_EQ(Openings(book, 1).for_pair(20), Openings(book, 1).for_pair(0));
}

TEST(Openings, RandomOnesDifferFromPairToPairAndFromSeedToSeed) {
  std::set<Hash> distinct;
  for (const std::uint64_t seed : {1, 2}) {
    for (const Hash hash : first_of({8, {}, seed}, 50)) distinct.insert(hash);
  }
  EXPECT_EQ(distinct.size(), 100);
  EXPECT_EQ(Openings(8, {}, 1).for_pair(3).move_number(), 5);
  EXPECT_EQ(Openings(0, {}, 1).for_pair(3), Position());
}

}  // namespace
}  // namespace parlour::chess::match
