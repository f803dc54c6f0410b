#include <sstream>

#include "base/strings.hpp"
#include "games/chess/notation/fen.hpp"
#include "reading.hpp"
#include "support/cases.hpp"
#include "support/files.hpp"
#include "support/programs.hpp"

namespace parlour::chess::pgn {
namespace {

using namespace parlour::testing;

Ran convert(std::string_view text, const std::string& to) {
  return run_parlour({"chess", "pgn", "-", "--to", to}, text);
}

std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

TEST(PgnCommand, ReadsTheWorkedCases) {
  for (const Json& example : read_cases("pgn/cases.jsonl")) {
    ASSERT_EQ(example.at("encoding"), "utf-8");
    const Ran ran =
        run_parlour({"chess", "pgn", "-", "--json"}, example.at("pgn").get<std::string>());
    EXPECT_EQ(ran.status, 0) << ran.err;
    EXPECT_TRUE(contains(Json::parse(ran.out), example.at("expect")));
  }
}

/// As Windows saves Russian.
std::string in_windows_1251(std::string_view text) {
  std::string bytes;
  while (!text.empty()) {
    const Character letter = first_character(text).value();
    bytes += static_cast<char>(letter.size == 1 ? letter.code : letter.code - U'А' + 0xc0);
    text.remove_prefix(letter.size);
  }
  return bytes;
}

TEST(PgnCommand, ReadsGamesAsPeopleTypeThem) {
  for (const Json& example : read_cases("pgn/as_typed.jsonl")) {
    const std::string text = example.at("pgn");
    const Ran ran = run_parlour({"chess", "pgn", "-", "--json"},
                                example.at("encoding") == "cp1251" ? in_windows_1251(text) : text);
    EXPECT_EQ(ran.status, example.at("expect").contains("error") ? 1 : 0) << text << ran.err;
    ASSERT_EQ(lines_of(ran.out).size(), 1) << text;
    EXPECT_TRUE(contains(Json::parse(ran.out), example.at("expect"))) << text;
  }
}

TEST(PgnCommand, ReportsABadVariationAndKeepsItsGame) {
  const Ran ran = convert("1. e4\n(1. Ke2) e5 *", "uci");
  EXPECT_EQ(ran.status, 0);
  EXPECT_EQ(ran.out, "e2e4 e7e5\n");
  EXPECT_THAT(ran.err,
              ::testing::StartsWith("parlour: Game 1, line 2: A variation cannot be played"));
}

TEST(PgnCommand, ReportsABadGameAndConvertsTheRest) {
  const std::string text =
      "1. e4 e5 *\n\n1. d4\nd4 *\n\n1. Sf3 Sf6 2. e3 e6 3. Le2 Le6 *\n\n1. \x1b[2J 1. c4 *";
  const Ran ran = convert(text, "UCI");
  EXPECT_EQ(ran.status, 1);
  EXPECT_EQ(ran.out, "e2e4 e7e5\nc2c4\n");
  EXPECT_THAT(lines_of(ran.err),
              ::testing::ElementsAre(
                  ::testing::StartsWith("parlour: Game 2, line 4, move 1... d4: "),
                  ::testing::StartsWith(
                      "parlour: Game 3, line 6, move 3... Le6, read with German piece letters: ")));
  EXPECT_EQ(convert(text, "none").out, "");
  EXPECT_EQ(lines_of(convert(text, "fen").out).at(1),
            "rnbqkbnr/pppppppp/8/8/2P5/8/PP1PPPPP/RNBQKBNR b KQkq - 0 1");
  const auto results = lines_of(run_parlour({"chess", "pgn", "-", "--json"}, text).out);
  EXPECT_TRUE(contains(Json::parse(results.at(1)),
                       {{"number", 2}, {"error", {{"code", "illegal_action"}, {"line", 4}}}}));
}

TEST(PgnCommand, ReadsUtf16) {
  EXPECT_THAT(convert(as_utf16(u"\ufeff[White \"Réti\"]\r\n1. ♘f3", false), "pgn").out,
              ::testing::AllOf(::testing::HasSubstr("Réti"), ::testing::HasSubstr("1. Nf3 *")));
}

TEST(PgnCommand, KeepsAFilesControlCharactersOffTheTerminal) {
  const Ran ran =
      convert("[White \"\x1b]0;x\a\"]\n1. e4 {\x1b[2J\u009b} *\n[Variant \"\x1b[2J\"] *", "pgn");
  EXPECT_THAT(ran.out, ::testing::HasSubstr("1. e4 {[2J} *"));
  EXPECT_EQ((ran.out + ran.err).find_first_of("\x1b\a"), std::string::npos);
}

TEST(PgnCommand, SaysWhyThereIsNothingToRead) {
  const ScratchFolder folder;
  const auto expect_failure = [](const Ran& ran, const char* cause) {
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, ::testing::HasSubstr(cause));
  };
  expect_failure(run_parlour({"chess", "pgn", folder.path() / "none.pgn"}), "No such file");
  expect_failure(run_parlour({"chess", "pgn", folder.path()}), "Is a directory");
  expect_failure(convert("Dear Ann,", "pgn"), "No chess game");
  expect_failure(convert("\x1f\x8b\x08", "pgn"), "gzip");
  EXPECT_EQ(convert("", "xml").status, 2);
}

/// pgn-extract ends each game that has moves with a comment that holds its last position.
Ran extract_positions(const std::filesystem::path& peer, std::string_view text) {
  return run_program(peer, {"--quiet", "-F", "-C", "-V", "-w1000000", "--allownullmoves"}, text);
}

/// Boards are compared, since pgn-extract keeps an en passant square that no capture can use, and
/// does not count a pass towards fifty moves.
void expect_same_positions(const Ran& extracted, const std::vector<Entry>& entries) {
  std::vector<std::string> fens;
  for (const std::string& line : lines_of(extracted.out)) {
    const std::size_t start = line.rfind("{ \"");
    if (start != std::string::npos)
      fens.push_back(line.substr(start + 3, line.rfind('"') - start - 3));
  }
  std::size_t compared = 0;
  for (const Entry& entry : entries) {
    if (entry.game.nodes.size() == 1) continue;
    const Position last = entry.game.last_position();
    const std::string& fen = fens.at(compared++);
    EXPECT_TRUE(std::get<Position>(read_fen(fen, last.variant())).board() == last.board())
        << fen << " is not " << write_fen(last);
  }
  EXPECT_EQ(compared, fens.size());
}

TEST(PgnPublicFiles, EndWherePgnExtractSaysAndExportCleanly) {
  const auto folder = public_data("pgn");
  const auto peer = find_peer("pgn-extract");
  if (!folder || !peer) GTEST_SKIP() << "Needs PARLOUR_TEST_DATA and pgn-extract";
  // pgn-extract loses games in these, so it is given only our export of them.
  const std::map<std::string, std::size_t> beyond_the_peer{{"wcc_2023.pgn", 3},
                                                           {"castling.pgn", 1}};
  std::vector<std::filesystem::path> files(std::filesystem::directory_iterator(*folder), {});
  files.push_back(*public_data("epd/mate_in_2.pgn"));
  for (const auto& file : files) {
    SCOPED_TRACE(file);
    const Ran ran = run_parlour({"chess", "pgn", file});
    if (file.filename() == "antichess-programfox.pgn") {
      EXPECT_THAT(lines_of(ran.err),
                  ::testing::AllOf(::testing::SizeIs(2),
                                   ::testing::Each(::testing::HasSubstr("“Antichess”"))));
      continue;
    }
    EXPECT_EQ(ran.status, 0) << ran.err;
    const auto entries = read_games(ran.out);
    std::string again;
    for (const Entry& entry : entries) again += write_game(entry.game);
    EXPECT_TRUE(again == ran.out);
    const Ran checked = extract_positions(*peer, ran.out);
    // These puzzles end in mate but give no result, which pgn-extract remarks on.
    if (file.filename() != "mate_in_2.pgn") {
      EXPECT_THAT(checked.err, ::testing::Not(::testing::HasSubstr("Line number")));
    }
    expect_same_positions(checked, entries);
    if (const auto known = beyond_the_peer.find(file.filename()); known != beyond_the_peer.end()) {
      EXPECT_EQ(entries.size(), known->second);
    } else {
      expect_same_positions(extract_positions(*peer, read_file(file)), entries);
    }
  }
}

}  // namespace
}  // namespace parlour::chess::pgn
