#include <set>

#include "chess/positions.hpp"
#include "games/chess/notation/read_move.hpp"
#include "games/chess/notation/write_move.hpp"
#include "games/chess/uci/book.hpp"
#include "support/files.hpp"
#include "uci/client.hpp"

namespace parlour::testing {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

constexpr auto from_book = "info string The move is from the book.";

/// Squares are counted from a1.
std::string book_entry(std::uint64_t key, int from, int to, int weight) {
  const std::uint64_t rest = std::uint64_t(from << 6 | to) << 48 | std::uint64_t(weight) << 32;
  std::string bytes;
  for (const std::uint64_t word : {key, rest}) {
    for (int shift = 56; shift >= 0; shift -= 8) bytes += static_cast<char>(word >> shift);
  }
  return bytes;
}

class UciBook : public ::testing::Test {
 protected:
  Lines open(const std::filesystem::path& path) {
    return client.answer_to("setoption name OwnBook value true\nsetoption name BookFile value " +
                            path.string());
  }

  static constexpr std::uint64_t start = 0x463b96181691fc9c;
  ScratchFolder scratch;
  std::filesystem::path file = scratch.path() / "my  bóok value.bin";
  Client client;
};

TEST(UciBookKeys, AreThoseOfTheFormatsDescription) {
  for (const auto& [fen, key] : std::initializer_list<std::pair<const char*, std::uint64_t>>{
           {"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", 0x463b96181691fc9c},
           {"rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3", 0x823c9b50fd114196},
           {"rnbqkbnr/ppp1p1pp/8/3pPp2/8/8/PPPP1PPP/RNBQKBNR w KQkq f6", 0x22a48b5a8e47ff78},
           {"rnbq1bnr/ppp1pkpp/8/3pPp2/8/8/PPPPKPPP/RNBQ1BNR w - -", 0x00fdd303c946bdd9},
           {"rnbqkbnr/p1pppppp/8/8/P6P/R1p5/1P1PPPP1/1NBQKBNR b Kkq -", 0x5c3f9b829b279560}}) {
    EXPECT_EQ(chess::uci::book_key(chess::position_of(fen).board()), key) << fen;
  }
}

TEST_F(UciBook, FollowsOneThatPolyglotMade) {
  const auto polyglot = find_peer("polyglot");
  if (!polyglot) GTEST_SKIP() << "polyglot is not installed";
  // With a double step beside a pinned pawn, en passant, an underpromotion, and both castlings.
  for (const std::string moves :
       {"d4 e5 d5 Qf6 Kd2 Qd6 Kd3 c5 a3 h6",
        "e4 Nc6 e5 b6 Nf3 Bb7 Bc4 e6 a4 Qe7 O-O O-O-O a5 d5 exd6 h5 axb6 h4 bxa7 h3 a8=N hxg2"}) {
    const std::string pgn = (scratch.path() / "game.pgn").string();
    write_file(pgn, "[Result \"1/2-1/2\"]\n\n" + moves + " 1/2-1/2\n");
    ASSERT_EQ(
        run_program(*polyglot, {"make-book", "-pgn", pgn, "-bin", file.string(), "-min-game", "1"})
            .status,
        0);
    EXPECT_THAT(open(file), ElementsAre());
    chess::Position position;
    std::string played = "position startpos moves";
    for (const std::string_view san : split_on_spaces(moves)) {
      const chess::Move move = chess::read_move(position, san).move;
      const std::string text = chess::write_uci(position, move);
      ASSERT_THAT(client.search(played + "\ngo depth 1"),
                  ElementsAre(from_book, "bestmove " + text))
          << played;
      played += " " + text;
      position.play_unchecked(move);
    }
  }
}

TEST_F(UciBook, PlaysByWeightAndOnlyWhatIsLegalAndWanted) {
  // e4, d4, a4 with no weight, and e5, which is not a move.
  write_file(file, book_entry(1, 0, 8, 1) + book_entry(start, 12, 28, 9) +
                       book_entry(start, 11, 27, 1) + book_entry(start, 8, 24, 0) +
                       book_entry(start, 12, 36, 500));
  chess::uci::Book book;
  ASSERT_EQ(book.open(file.string()), "");
  const chess::MoveList legal = chess::legal_moves({});
  std::multiset<chess::Square> played;
  for (int seed = 0; seed < 1'000; ++seed) {
    played.insert(book.choose(start, {legal.begin(), legal.end()}, seed).value().to());
  }
  EXPECT_NEAR(played.count(chess::Square::d4), 100, 30);
  EXPECT_EQ(played.count(chess::Square::d4) + played.count(chess::Square::e4), played.size());

  EXPECT_THAT(open('"' + file.string() + '"'), ElementsAre());
  EXPECT_THAT(client.search("go depth 1 searchmoves d2d4 a2a4"),
              ElementsAre(from_book, "bestmove d2d4"));
  for (const auto* lines : {"go depth 1 searchmoves a2a4", "go infinite\nstop",
                            "position startpos moves h2h4\ngo depth 1",
                            "position startpos\nsetoption name OwnBook value false\ngo depth 1"}) {
    EXPECT_THAT(client.search(lines), Not(Contains(from_book))) << lines;
  }
}

TEST_F(UciBook, NamesWhatIsWrongWithAFileAndSearchesInstead) {
  const std::string good = book_entry(start, 12, 28, 1);
  write_file(scratch.path() / "good", good);
  for (const auto& [bytes, fault] : std::initializer_list<std::pair<std::string, const char*>>{
           {"", "is empty"},
           {good + "\r\n", "cut short"},
           {good + book_entry(1, 0, 8, 1), "not a Polyglot book"}}) {
    write_file(file, bytes);
    EXPECT_THAT(open(scratch.path() / "good"), ElementsAre());
    EXPECT_THAT(open(file), ElementsAre(HasSubstr(fault)));
    EXPECT_THAT(client.search("go depth 1"), Not(Contains(from_book)));
  }
  EXPECT_THAT(open(scratch.path() / "lost.bin"), ElementsAre(HasSubstr("No such file")));
  EXPECT_THAT(open(scratch.path()), ElementsAre(HasSubstr("directory")));
  EXPECT_THAT(open("<empty>"), ElementsAre());
}

TEST(UciSyzygy, SaysWhenAFolderHasNoTables) {
  const ScratchFolder empty;
  Client client;
  EXPECT_THAT(client.answer_to("setoption name SyzygyPath value " + empty.path().string()),
              ElementsAre(HasSubstr("has no .rtbw files")));
  EXPECT_EQ(client.best_move("position fen k7/8/1K6/8/8/8/8/7R w\ngo depth 2"), "h1h8");
}

TEST(UciSyzygy, IsUsedUntilThePathIsEmptied) {
  const auto folder = public_data("syzygy");
  if (!folder) GTEST_SKIP() << "PARLOUR_TEST_DATA has no syzygy";
  Client client;
  const auto score = [&] {
    // With both limits the engine's own tables stay out of it.
    const Lines lines =
        client.search("position fen 8/8/3rk3/8/8/4K3/5Q2/8 w\ngo depth 2 movetime 99999");
    return std::stoi(Client::word_after("cp", lines.at(lines.size() - 2)));
  };
  for (int round = 0; round < 2; ++round) {
    EXPECT_THAT(client.answer_to("setoption name SyzygyPath value /nowhere:" + folder->string()),
                ElementsAre(HasSubstr("Found Syzygy tables")));
    EXPECT_GT(score(), 2'000);
    EXPECT_THAT(client.answer_to("setoption name SyzygyPath value <empty>"), ElementsAre());
    EXPECT_LT(score(), 2'000);
  }
}

}  // namespace
}  // namespace parlour::testing
