#include "games/common/words.hpp"

#include <gtest/gtest.h>

#include <set>
#include <sstream>

#include "base/strings.hpp"
#include "support/files.hpp"

namespace parlour {
namespace {

TEST(Words, ChoosesFormsAndFillsSlots) {
  const Json catalogue = R"({
    "colour": {"by": "value", "red": "Red", "green": "Green"},
    "squares": {"by": "value", "0": "no squares", "one": "one square", "other": "{value} squares"},
    "ahead": "{who:colour}: {n:squares}", "hello": "Hello, {name}!"})"_json;
  EXPECT_EQ(say({"ahead", {{"who", "red"}, {"n", 0}}}, catalogue), "Red: no squares");
  EXPECT_EQ(say({"ahead", {{"who", "red"}, {"n", 1}}}, catalogue), "Red: one square");
  EXPECT_EQ(say({"ahead", R"({"who": ["red", "green", "red"], "n": 3})"_json}, catalogue),
            "Red, Green and Red: 3 squares");
  EXPECT_EQ(say({"hello", {{"name", "{who:colour}"}}}, catalogue), "Hello, {who:colour}!");
  EXPECT_THROW((void)say({"hello"}, catalogue), std::out_of_range);
}

TEST(Words, ReachesIntoParametersAndSaysOtherEntries) {
  const Json catalogue = R"({"path": "{move.path.length} by {move.side:players}. {:taken}",
    "taken": {"by": "taken.piece", "absent": "None.", "other": "A {taken.piece}."},
    "won": {"by": "won", "other": "No"}})"_json;
  Json params = R"({"move": {"path": [4, 5], "side": 0}, "players": {"0": "{Ann}"}})"_json;
  EXPECT_EQ(say({"path", params}, catalogue), "2 by {Ann}. None.");
  params["taken"]["piece"] = "rook";
  EXPECT_EQ(say({"path", params}, catalogue), "2 by {Ann}. A rook.");
  EXPECT_THROW((void)say({"won"}, catalogue), std::out_of_range);
}

TEST(Words, EveryKeyIsInTheCatalogueOnceAndEveryKeyInTheSourceIsThere) {
  std::set<std::string> keys;
  std::set<std::string> families;
  for (const auto& file : std::filesystem::directory_iterator(testing::fixture("../words/en"))) {
    const Json part = Json::parse(testing::read_file(file));
    for (const auto& entry : part.items()) {
      EXPECT_TRUE(keys.insert(entry.key()).second) << entry.key();
      if (entry.value().is_string() &&
          entry.value().get<std::string>().find('{') == std::string::npos) {
        EXPECT_EQ(say({entry.key()}), entry.value().get<std::string>());
      }
      families.insert(entry.key().substr(0, entry.key().find('.')));
    }
  }
  int found = 0;
  for (const auto& file :
       std::filesystem::recursive_directory_iterator(testing::fixture("../src"))) {
    if (file.path().extension() != ".cpp") continue;
    std::istringstream source(testing::read_file(file));
    for (std::string piece; std::getline(source, piece, '"');) {
      const auto dot = piece.find('.');
      if (dot == std::string::npos || !families.contains(piece.substr(0, dot)) ||
          piece.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789._") != std::string::npos ||
          piece.ends_with('.') || piece.ends_with('_') || piece.ends_with(".json")) {
        continue;
      }
      ++found;
      EXPECT_TRUE(keys.contains(piece)) << piece << " in " << file;
    }
  }
  EXPECT_GT(found, 100);
}

TEST(Words, QuotedTextCannotSteerATerminal) {
  EXPECT_EQ(printable("Zoë 🎲"), "Zoë 🎲");
  EXPECT_EQ(printable("a\x1b[2J\n"), "a\uFFFD[2J\uFFFD");
  EXPECT_EQ(printable("\xc2\x9b\xff\xc0\xaf\xed\xa0\x80"),
            "\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD");
  EXPECT_EQ(printable("ééé", 2), "éé…");
}

}  // namespace
}  // namespace parlour
