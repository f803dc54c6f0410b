#include <gmock/gmock.h>

#include <sstream>

#include "chess/positions.hpp"
#include "games/chess/engine/evaluator.hpp"
#include "net/steps/self_play.hpp"
#include "net/steps/training.hpp"
#include "net/steps/tuner.hpp"

namespace parlour::chess {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::Not;

Score afresh(const Board& board, const Net& net = built_in_net()) {
  NetEvaluator evaluator(net, net_paths().front());
  evaluator.begin(board);
  return evaluator.evaluate(0, board);
}

TEST(Net, EveryPathUpdatesToWhatThePortableOneMakesAfresh) {
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    const RandomGame game = random_game(seed, {.chess960 = seed % 2 == 0}, most_plies);
    for (const NetPath& path : net_paths()) {
      NetEvaluator evaluator(built_in_net(), path);
      evaluator.begin(game.positions[0].board());
      Random random(seed);
      for (int ply = 1; ply < std::ssize(game.positions); ++ply) {
        evaluator.follow(ply, game.positions[ply - 1].board(), game.moves[ply - 1]);
        if (random.below(4) > 0) continue;  // The search, too, skips some.
        const Board& board = game.positions[ply].board();
        ASSERT_EQ(evaluator.evaluate(ply, board), afresh(board)) << path.name << ' ' << seed;
      }
    }
  }
}

TEST(Net, SeesNoDifferenceBetweenTheColoursOrTheWings) {
  for (const Position& position : random_game(4, {}, 120).positions) {
    const Board& board = position.board();
    Board mirrored{.turn = opponent(board.turn)};
    for (const Square square : SquaresOf(board.occupied())) {
      mirrored.toggle(opponent(board.colour_on(square)), board.piece_on(square),
                      bit(static_cast<Square>(63 - index_of(square))));
    }
    EXPECT_EQ(afresh(mirrored), afresh(board)) << write_fen(position);
  }
}

TEST(Net, PrefersMoreMaterial) {
  const auto without = [](Square square) {
    Board board = Position().board();
    board.toggle(Colour::black, board.piece_on(square), bit(square));
    return afresh(board);
  };
  EXPECT_LT(std::abs(afresh(Position().board())), Net::pawn);
  EXPECT_GT(without(Square::f7), afresh(Position().board()));
  EXPECT_GT(without(Square::g8), without(Square::f7));
  EXPECT_GT(without(Square::d8), without(Square::g8));
}

std::vector<int> relations_in(const char* fen) {
  const Relations relations(position_of(fen).board());
  return {relations.found().begin(), relations.found().end()};
}

TEST(Net, IsToldOfAPinAndAPassedPawn) {
  const int pinned_knight = relation::pin + static_cast<int>(Piece::knight);
  EXPECT_THAT(relations_in("4k3/4n3/8/8/8/8/8/4RK2 w"), Contains(pinned_knight));
  EXPECT_THAT(relations_in("4k3/4n3/8/8/8/8/8/4RK2 b"),
              Contains(relation::per_side + pinned_knight));
  EXPECT_THAT(relations_in("4k3/4n3/4p3/8/8/8/8/4RK2 w"), Not(Contains(pinned_knight)));
  const int free_on_the_fifth = relation::passer + 3 * 4;
  EXPECT_THAT(relations_in("7k/2p5/8/P7/8/8/8/4K3 w"), Contains(free_on_the_fifth));
  EXPECT_THAT(relations_in("7k/1p6/8/P7/8/8/8/4K3 w"), Not(Contains(free_on_the_fifth)));
}

TEST(Net, IsToldOfAForkADiscoveryAndARace) {
  EXPECT_THAT(relations_in("r3k3/8/8/3N4/8/8/8/4K3 w"), Contains(relation::menace + 2 * 2));
  EXPECT_THAT(relations_in("r2bk3/8/8/3N4/8/8/8/4K3 w"), Not(Contains(relation::menace + 2 * 2)));
  const int rook_behind_own_knight = relation::line_up + 12 + static_cast<int>(Piece::knight);
  EXPECT_THAT(relations_in("4k3/8/8/8/4N3/8/8/4RK2 w"), Contains(rook_behind_own_knight));
  const int outruns_from_the_fifth = relation::passer_support + 3 * 32 + 16;
  EXPECT_THAT(relations_in("4k3/8/8/P7/8/8/8/7K w"), Contains(outruns_from_the_fifth));
  EXPECT_THAT(relations_in("4k3/8/8/P7/8/8/8/7K b"),
              Contains(relation::per_side + outruns_from_the_fifth - 16));
}

/// As version 1 is laid out: 301 relations for each side, after the other weights.
TEST(NetFile, OfVersionOneHasEachWeightInItsPlace) {
  constexpr std::size_t first_relation = 768 * 128 + 128 + 8 * 2 * 128 + 8;
  std::vector<std::int16_t> words(first_relation + 2 * 301 * 128);
  words[768 * 128] = 255;
  words[768 * 128 + 128] = 64;
  words[first_relation + 300 * 128] = 7;
  words[first_relation + 301 * 128 + 1] = 9;
  std::string bytes("Parlour net\n\x01\0\x80\0", 16);
  for (const int word : words) bytes += {static_cast<char>(word), static_cast<char>(word >> 8)};
  const auto net = std::get<0>(read_net(bytes));
  EXPECT_EQ(net->relation_weights[(relation::space + 7) * 128], 7);
  EXPECT_EQ(net->relation_weights[relation::per_side * 128 + 1], 9);
  EXPECT_EQ(afresh(position_of("4k3/8/8/8/8/8/P7/4K3 w").board(), *net), Net::score_scale);
}

TEST(NetFile, ReadsBackAndNamesWhatIsWrong) {
  const std::string bytes = write_net(built_in_net());
  EXPECT_LT(bytes.size(), 2'000'000);
  EXPECT_EQ(write_net(*std::get<0>(read_net(bytes))), bytes);
  const auto fault_with = [&](std::size_t at, char byte) {
    std::string changed = bytes;
    changed[at] = byte;
    return std::get<std::string>(read_net(changed));
  };
  EXPECT_THAT(fault_with(0, 'x'), HasSubstr("not a net"));
  EXPECT_THAT(fault_with(12, 3), HasSubstr("version 3"));
  EXPECT_THAT(fault_with(14, 1), HasSubstr("width"));
  EXPECT_THAT(std::get<std::string>(read_net(bytes.substr(0, 999))), HasSubstr("cut short"));
  EXPECT_THAT(std::get<std::string>(read_net(bytes + "x")), HasSubstr("goes on"));
}

std::vector<Sample> own_samples(int games, std::uint64_t seed) {
  Engine engine({.hash_megabytes = 1, .simple_evaluation = true});
  Random random(seed);
  std::stringstream file;
  for (int game = 0; game < games; ++game) {
    write_training_game(file, play_training_game(engine, 20, random));
  }
  file << "G1";  // As if the generator had been stopped here.
  std::vector<Sample> samples;
  for (TrainingGame game; read_training_game(file, game); --games) add_samples(game, 0, samples);
  EXPECT_EQ(games, 0);
  return samples;
}

double error_of(const std::vector<Sample>& samples, auto evaluate) {
  double total = 0;
  for (const Sample& sample : samples) {
    total += std::pow(share_for(evaluate(sample.board())) - sample.target(), 2);
  }
  return total / static_cast<double>(samples.size());
}

TEST(NetTraining, TakesAScoreForTheShareThatItGoesOnToWin) {
  Engine engine({.hash_megabytes = 1});
  Random random(1);
  double promised = 0;
  double won = 0;
  for (int played = 0; played < 400; ++played) {
    // As strong as the games that the net learns from. Weaker ones throw more leads away.
    const TrainingGame game = play_training_game(engine, 300, random);
    for (std::size_t ply = 0; ply < game.moves.size(); ++ply) {
      const Score score = game.moves[ply].score;
      if (std::abs(score) > 500) continue;
      const double lead = share_for(ply % 2 == 0 ? score : -score) - 0.5;
      promised += lead * lead;
      won += lead * (game.white_half_points - 1) / 2;
    }
  }
  EXPECT_NEAR(won / promised, 1, 0.2);
}

TEST(NetTraining, LearnsWhatHoldsInOtherGamesAndSurvivesRounding) {
  std::vector<Sample> samples = own_samples(100, 1);
  const std::vector<Sample> unseen = own_samples(20, 2);
  Random random(1);
  Learner learner(128, random);
  const double before = learner.error(unseen);
  train(learner, samples, {.epochs = 8, .batch = 128, .rate = 0.004F}, random, [](int, double) {});
  EXPECT_LT(learner.error(unseen), 0.7 * before);
  const auto net = learner.quantised();
  const double rounded = error_of(unseen, [&](const Board& board) { return afresh(board, *net); });
  EXPECT_NEAR(rounded, learner.error(unseen), 0.05 * rounded);
}

TEST(NetTraining, AWiderNetStartsFromWhatTheNarrowOneKnewAndUsesItsRoom) {
  std::vector<Sample> samples = own_samples(5, 3);
  Random random(1);
  const std::size_t width = built_in_net().width + Net::relation_width;
  Learner learner(built_in_net(), width, random);
  const auto widened = learner.quantised();
  EXPECT_EQ(widened->width, width);
  for (const Sample& sample : samples) {
    ASSERT_EQ(afresh(sample.board(), *widened), afresh(sample.board()));
  }
  train(learner, samples, {.epochs = 2, .batch = 32}, random, [](int, double) {});
  const auto trained = learner.quantised();
  const auto added =
      std::span(trained->output_weights).subspan(built_in_net().width, Net::width_step);
  EXPECT_THAT(std::vector(added.begin(), added.end()), Contains(Not(0)));
}

TEST(NetTraining, CanBeScaledToKeepTheWorthOfMaterial) {
  const std::vector<Sample> samples = own_samples(5, 3);
  Random random(1);
  const auto shrunk = Learner(built_in_net(), built_in_net().width, random).quantised(0.8F);
  EXPECT_NEAR(worth_of_material(*shrunk, samples) / worth_of_material(built_in_net(), samples), 0.8,
              0.02);
}

TEST(NetTraining, ResumedFromACheckpointEndsAsIfUnbroken) {
  const std::vector<Sample> played = own_samples(5, 3);
  std::ostringstream saved;
  const auto net_after = [&](const std::string& checkpoint, const std::string& run) {
    std::vector<Sample> samples = played;
    Random random(1);
    Learner learner(128, random);
    std::istringstream file(checkpoint);
    const int done = checkpoint.empty() ? 0 : read_checkpoint(file, run, learner);
    const auto on_epoch = [&](int epoch, double /*error*/) {
      if (epoch == 1) write_checkpoint(saved, run, epoch, learner);
    };
    train(learner, samples, {.epochs = 2, .batch = 32}, random, on_epoch, done);
    return write_net(*learner.quantised());
  };
  const std::string unbroken = net_after("", "a run");
  const std::string checkpoint = saved.str();
  EXPECT_TRUE(net_after(checkpoint, "a run") == unbroken);
  EXPECT_EQ(saved.view().size(), checkpoint.size());
  EXPECT_THROW(net_after(checkpoint, "another"), std::runtime_error);
  EXPECT_THROW(net_after(checkpoint.substr(0, 999), "a run"), std::runtime_error);
}

TEST(NetTraining, BlendsAScoreWithThoseAfterIt) {
  const Move e4(Move::Kind::double_step, Square::e2, Square::e4);
  const Move e5(Move::Kind::double_step, Square::e7, Square::e5);
  std::vector<Sample> samples;
  add_samples({.white_half_points = 2, .moves = {{e4, 0}, {e5, 0}}}, 0.5, samples);
  ASSERT_EQ(samples.size(), 2);
  EXPECT_FLOAT_EQ(samples[0].target(), 0.625);
  EXPECT_FLOAT_EQ(samples[1].target(), 0.25);
  EXPECT_THROW(add_samples({.moves = {{e5, 0}}}, 0, samples), std::runtime_error);
}

TEST(NetTraining, CountsLittleOfALaterBlunder) {
  const Move e4(Move::Kind::double_step, Square::e2, Square::e4);
  const Move e5(Move::Kind::double_step, Square::e7, Square::e5);
  std::vector<Sample> samples;
  add_samples({.white_half_points = 0, .moves = {{e4, 0}, {e5, 9'000}}}, 0.5, samples);
  EXPECT_NEAR(samples.at(0).target(), 0.445, 1e-6);
}

TEST(NetTraining, TheTunerMendsASpoiledWeight) {
  std::vector<Sample> samples;
  for (const Position& position : random_game(1, {}, 150).positions) {
    samples.emplace_back(position.board(), share_for(simple_evaluation(position.board())));
  }
  const auto error_with = [&](const SimpleWeights& weights) {
    return error_of(samples, [&](const Board& board) { return simple_evaluation(board, weights); });
  };
  SimpleWeights spoiled = tuned_weights;
  spoiled[tempo_term] = {90, 90};
  EXPECT_LT(error_with(tune_simple_evaluation(samples, spoiled)), error_with(spoiled) / 4);
}

}  // namespace
}  // namespace parlour::chess
