#include <fstream>
#include <parlour/pgn.hpp>
#include <sstream>

#include "library/refusals.hpp"

namespace parlour::chess {
namespace {

using ::testing::HasSubstr;

std::vector<PgnGame> games_in(const std::string& bytes) {
  std::istringstream stream(bytes);
  PgnReader reader(stream);
  std::vector<PgnGame> games;
  while (auto game = reader.next()) games.push_back(std::move(*game));
  return games;
}

TEST(LibraryPgn, ReadsOnPastABadGame) {
  const auto games = games_in(
      "[White \"Ren\xe9\"]\r\n\r\n1. e4 {best} (1. d4 d5) e5 1-0\r\n\r\n"
      "[White \"Bad\"]\r\n\r\n1. e4 e5\r\n2. Ke3 *\r\n\r\n1. d4 -- 2. c4 *");
  ASSERT_EQ(games.size(), 3U);
  EXPECT_EQ(games[0].tags.at("White"), "René");
  EXPECT_EQ(games[0].result, "1-0");
  EXPECT_EQ(games[0].game.moves().size(), 2U);
  EXPECT_FALSE(games[0].error);
  EXPECT_EQ(games[1].tags.at("White"), "Bad");
  EXPECT_THAT(games[1].error.value().what(), HasSubstr("Game 2, line 8: \"Ke3\" is refused"));
  EXPECT_THAT(write_pgn(games[2].game), HasSubstr("1. d4 -- 2. c4 *"));
}

TEST(LibraryPgn, ReadsUtf16AndMixedEncodings) {
  for (const bool big_endian : {false, true}) {
    for (const std::u16string mark : {u"", u"\ufeff"}) {
      std::string bytes;
      for (const char16_t unit : mark + u"[White \"Réti € 🙂\"] 1. ♘f3 *") {
        bytes += {static_cast<char>(big_endian ? unit >> 8 : unit),
                  static_cast<char>(big_endian ? unit : unit >> 8)};
      }
      EXPECT_EQ(games_in(bytes).at(0).tags.at("White"), "Réti € 🙂");
    }
  }
  EXPECT_EQ(games_in("[White \"Réti, R\xe9ti \x80 \x81\"] *").at(0).tags.at("White"),
            "Réti, Réti € \uFFFD");
}

TEST(LibraryPgn, ABadVariationIsAWarning) {
  const PgnGame read = games_in("1. e4 (1. e5) e5 *").at(0);
  EXPECT_EQ(read.game.moves().size(), 2U);
  EXPECT_THAT(read.warnings.at(0).what(), HasSubstr("\"e5\" is refused"));
}

TEST(LibraryPgn, ReadsOnlyAsFarAsItMust) {
  std::string text;
  for (int game = 0; game < 20'000; ++game) text += "[Event \"x\"]\n\n1. e4 e5 2. Nf3 *\n\n";
  std::istringstream stream(text);
  stream.exceptions(std::ios::failbit | std::ios::badbit);
  PgnReader reader(stream);
  ASSERT_TRUE(reader.next());
  EXPECT_LT(stream.tellg(), 100'000);
  int rest = 0;
  while (const auto read = reader.next()) rest += read->game.moves().size() == 3 ? 1 : 0;
  EXPECT_EQ(rest, 19'999);
  EXPECT_FALSE(reader.next());
}

TEST(LibraryPgn, RefusesWhatIsNotAnOpenText) {
  std::ifstream missing("no such file.pgn");
  EXPECT_THAT([&] { return PgnReader(missing).next(); },
              Refuses(Error::Code::bad_request, "cannot be read"));
  EXPECT_THAT([] { games_in("PK\x03\x04 and so on"); },
              Refuses(Error::Code::bad_request, "not plain text"));
  EXPECT_TRUE(games_in("").empty());
}

TEST(LibraryPgn, ReadsBackWhatItWrites) {
  Game game(Position::from_fen("6k1/5ppp/8/8/8/8/8/R3K3 w"));
  EXPECT_THAT(write_pgn(game, {{"Result", "0-1"}}), HasSubstr("[Result \"0-1\"]"));
  game.play("Ra8");
  const auto read = games_in(write_pgn(game, {{"White", "A \"B\"]\n[C"}, {"Result", "0-1"}}));
  ASSERT_EQ(read.size(), 1U);
  EXPECT_EQ(read[0].result, "1-0");
  EXPECT_EQ(read[0].tags.at("White"), "A \"B\"] [C");
  EXPECT_EQ(read[0].game.position(), game.position());
}

}  // namespace
}  // namespace parlour::chess
