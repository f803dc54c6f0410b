#include <parlour/engine.hpp>
#include <thread>

#include "library/refusals.hpp"

namespace parlour::chess {
namespace {

using ::testing::ElementsAre;
using Code = Error::Code;

constexpr std::string_view kiwipete =
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

Game game_of(std::initializer_list<std::string_view> moves, const Position& start = {}) {
  Game game(start);
  for (const std::string_view move : moves) game.play(move);
  return game;
}

Bitboard set_of(std::initializer_list<Square> squares) {
  Bitboard set = 0;
  for (const Square square : squares) set |= Bitboard{1} << static_cast<int>(square);
  return set;
}

std::uint64_t perft(Game& game, int depth) {
  if (depth == 2) return game.position().count_replies();
  std::uint64_t nodes = 0;
  for (const Move move : game.position().legal_moves()) {
    game.play_unchecked(move);
    nodes += perft(game, depth - 1);
    game.undo();
  }
  return nodes;
}

TEST(LibraryChess, CountsTheKnownPerftsAndUndoesItsWayBack) {
  Game game(Position::from_fen(kiwipete));
  EXPECT_EQ(perft(game, 4), 4'085'603U);
  EXPECT_EQ(game.position().fen(), kiwipete);
  EXPECT_FALSE(game.undo());

  Game shuffled(Position::from_fen(
      "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9", {.chess960 = true}));
  EXPECT_EQ(perft(shuffled, 4), 326'672U);
}

TEST(LibraryChess, CountsWhatItListsAndReadsWhatItWrites) {
  const Position start = Position::from_fen(kiwipete);
  std::size_t replies = 0;
  for (const Move move : start.legal_moves()) {
    const Position next = start.after(move);
    EXPECT_EQ(next.count_legal_moves(), next.legal_moves().size());
    EXPECT_EQ(Position::from_fen(next.fen()), next);
    for (const Move reply : next.legal_moves()) {
      EXPECT_EQ(next.read_move(next.san(reply)), reply);
      EXPECT_EQ(next.read_move(next.uci(reply)), reply);
      ++replies;
    }
  }
  EXPECT_EQ(replies, 2039U);
}

TEST(LibraryChess, DescribesMoves) {
  const Position position = Position::from_fen("1n2k3/P7/8/3pP3/8/8/8/4K2R w K d6 0 9");
  const Move castling = position.read_move("0-0");
  EXPECT_TRUE(castling.is_castling());
  EXPECT_EQ(castling.to(), Square::h1);
  EXPECT_EQ(position.uci(castling), "e1g1");
  EXPECT_FALSE(position.is_capture(castling));

  const Move promotion = position.read_move("a7b8r");
  EXPECT_EQ(position.san(promotion), "axb8=R+");
  EXPECT_EQ(promotion.from(), Square::a7);
  EXPECT_EQ(promotion.piece(), Piece::pawn);
  EXPECT_EQ(promotion.promotion(), Piece::rook);
  EXPECT_TRUE(position.after(promotion).in_check());

  EXPECT_TRUE(position.read_move("exd6").is_en_passant());
  EXPECT_TRUE(position.is_capture(position.read_move("exd6")));
  EXPECT_EQ(position.en_passant_square(), Square::d6);
  EXPECT_TRUE(position.has_castling_right(Colour::white, Wing::king));
  EXPECT_FALSE(position.has_castling_right(Colour::white, Wing::queen));
  EXPECT_EQ(position.move_number(), 9);
}

TEST(LibraryChess, TellsWhatStandsWhereAndWhatItAttacks) {
  using enum Square;
  const Position position = game_of({"e4", "e5", "Nf3"}).position();
  EXPECT_EQ(position.turn(), Colour::black);
  EXPECT_EQ(position.quiet_plies(), 1);
  EXPECT_EQ(position.piece_on(f3), Piece::knight);
  EXPECT_EQ(position.colour_on(e5), Colour::black);
  EXPECT_EQ(position.piece_on(e2), std::nullopt);
  EXPECT_EQ(position.pieces(Colour::white, Piece::knight), set_of({b1, f3}));
  EXPECT_EQ(position.pieces(Colour::black), 0xffef'0010'0000'0000U);
  EXPECT_EQ(position.attacks_from(f1), set_of({g2, e2, d3, c4, b5, a6}));
  EXPECT_EQ(position.attacks_from(e2), 0U);
  EXPECT_EQ(position.attackers(Colour::white, e2), set_of({d1, e1, f1}));
}

TEST(LibraryChess, HashesTranspositionsAlike) {
  const auto hash = game_of({"e4", "e5", "Nf3"}).position().hash();
  EXPECT_EQ(game_of({"Nf3", "e5", "e4"}).position().hash(), hash);
  EXPECT_NE(game_of({"e4", "e5", "Nh3"}).position().hash(), hash);
}

TEST(LibraryChess, RefusesWithTheCauseAndChangesNothing) {
  Game game = game_of({"d4", "e6", "Nc3", "Bb4"});
  const Position before = game.position();
  EXPECT_THAT([&] { game.play("Nd5"); },
              Refuses(Code::illegal_action, "pinned to its king (see b4)"));
  EXPECT_THAT([&] { game.play("\x1b[2J"); }, Refuses(Code::illegal_action, "\"\uFFFD[2J\" is not"));
  const Move stale = game.moves().front();
  EXPECT_THAT([&] { game.play(stale); }, Refuses(Code::illegal_action, "d2 to d4"));
  EXPECT_THAT([&] { return before.san(stale); }, Refuses(Code::illegal_action, "d2 to d4"));
  EXPECT_FALSE(before.is_legal(stale));
  EXPECT_EQ(game.position(), before);
  EXPECT_EQ(game.moves().size(), 4U);

  EXPECT_THAT([] { game_of({"d4", "d5", "Nf3", "a6", "Nd2"}); },
              Refuses(Code::ambiguous_action, "b1, f3"));
  EXPECT_THAT([] { game_of({"e4", "f5", "Qh5+"}).play(Move{}); },
              Refuses(Code::illegal_action, "cannot pass"));
  EXPECT_THAT([] { return Position::from_fen("8/8/8"); },
              Refuses(Code::bad_position, "8 ranks, not 3"));
  EXPECT_THAT([] { return Position::from_fen("8/8/8/8/8/8/8/K7 w"); },
              Refuses(Code::bad_position, "one king"));
  EXPECT_THAT([] { return Position::chess960(960); }, Refuses(Code::bad_position, "0 to 959"));
  EXPECT_EQ(Position::chess960(0).fen(),
            "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1");
}

TEST(LibraryChess, NamesEachEnding) {
  using enum Result::Reason;
  const auto reason_at = [](std::string_view fen) {
    return Game(Position::from_fen(fen)).result().value().reason;
  };
  const auto mate = game_of({"f3", "e5", "g4", "Qh4"}).result().value();
  EXPECT_EQ(mate.reason, checkmate);
  EXPECT_EQ(mate.winner, Colour::black);
  EXPECT_EQ(reason_at("k7/2Q5/1K6/8/8/8/8/8 b"), stalemate);
  EXPECT_EQ(reason_at("k7/8/1K6/8/8/8/8/B7 b"), insufficient_material);
  EXPECT_EQ(reason_at("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w"), dead_position);
  EXPECT_EQ(reason_at("k7/8/8/8/8/8/8/1R2K3 w - - 100 80"), fifty_moves);

  Game game = game_of({"Nf3", "Nf6", "Ng1", "Ng8", "Nf3", "Nf6", "Ng1"});
  EXPECT_FALSE(game.result());
  game.play("Ng8");
  EXPECT_EQ(game.result().value().reason, repetition);
  EXPECT_EQ(game.result().value().winner, std::nullopt);
}

TEST(LibraryEngine, FindsAMateAndReportsEachDepth) {
  const Game game(Position::from_fen("6k1/5ppp/8/8/8/8/8/R3K3 w"));
  std::vector<int> depths;
  const auto note = [&](const Analysis& so_far) { depths.push_back(so_far.lines.front().depth); };
  const Analysis found = Engine().search(game, {.depth = 3, .lines = 2, .on_progress = note});
  ASSERT_EQ(found.lines.size(), 2U);
  EXPECT_EQ(game.position().san(found.lines[0].moves.front()), "Ra8#");
  EXPECT_EQ(found.lines[0].mate, 1);
  EXPECT_GT(found.lines[0].centipawns, 30'000);
  EXPECT_THAT(depths, ElementsAre(1, 2, 3));
  EXPECT_TRUE(Engine().search(game_of({"f3", "e5", "g4", "Qh4"})).lines.empty());
}

TEST(LibraryEngine, SeesARepetitionInTheGameSoFar) {
  const Game game = game_of({"Qb2", "Kg8", "Qa2", "Kh7", "Qb2", "Kg8", "Qa2"},
                            Position::from_fen("8/7k/8/8/8/8/Q7/4K3 w"));
  const auto score_in = [](const Game& so_far) {
    return Engine(1).search(so_far, {.depth = 4}).lines.front().centipawns;
  };
  EXPECT_LT(score_in(Game(game.position())), -500);
  EXPECT_NEAR(score_in(game), 0, 5);
}

TEST(LibraryEngine, GivesEachThreadTheSameAnswer) {
  const Game game(Position::from_fen(kiwipete));
  const auto think = [&](Analysis& answer) { answer = Engine(1).search(game, {.depth = 7}); };
  Analysis one;
  Analysis other;
  {
    const std::jthread helper(think, std::ref(other));
    think(one);
  }
  EXPECT_EQ(one.nodes, other.nodes);
  EXPECT_EQ(one.lines.front().moves, other.lines.front().moves);

  Engine engine(1);
  EXPECT_EQ(engine.search(game, {.depth = 7}).nodes, one.nodes);
  EXPECT_NE(engine.search(game, {.depth = 7}).nodes, one.nodes);
  engine.forget();
  EXPECT_EQ(engine.search(game, {.depth = 7}).nodes, one.nodes);
}

TEST(LibraryEngine, StopsWhenAskedAndRefusesBadLimits) {
  std::stop_source stop;
  const Search search{.stop = stop.get_token(), .on_progress = [&](const Analysis& so_far) {
                        if (so_far.lines.front().depth == 3) stop.request_stop();
                      }};
  const Game game;
  EXPECT_TRUE(game.position().is_legal(Engine(1).search(game, search).lines.front().moves[0]));
  EXPECT_THAT([&] { return Engine(1).search(game, {.depth = 0}); },
              Refuses(Code::bad_request, "above zero"));
  EXPECT_THAT([] { return Engine(0); }, Refuses(Code::bad_request, "1 to 65536"));
}

TEST(LibraryEngine, PlaysAGameBetweenLevels) {
  Game game;
  while (!game.result()) {
    game.play(computer_move(game, game.position().turn() == Colour::white ? 6 : 1, 7));
  }
  EXPECT_EQ(game.result()->winner, Colour::white);
  EXPECT_THAT([&] { return computer_move(game, 1); }, Refuses(Code::game_over, "over"));
  EXPECT_THAT([] { return computer_move(Game(), 13); }, Refuses(Code::bad_request, "1 to 12"));
}

}  // namespace
}  // namespace parlour::chess
