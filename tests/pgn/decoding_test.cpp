#include "base/platform_text.hpp"
#include "reading.hpp"

namespace parlour::chess::pgn {
namespace {

const std::string sample = "[White \"Réti – “Š” € 🙂\"]";
const std::u16string wide_sample = u"[White \"Réti – “Š” € 🙂\"]";

TEST(TextDecoding, ReadsEveryEncodingAlike) {
  EXPECT_EQ(to_utf8(sample), sample);
  EXPECT_EQ(to_utf8("\xef\xbb\xbf" + sample), sample);
  for (const bool big_endian : {false, true}) {
    EXPECT_EQ(to_utf8(as_utf16(wide_sample, big_endian)), sample);
    EXPECT_EQ(to_utf8(as_utf16(u"\ufeff" + wide_sample, big_endian)), sample);
  }
  EXPECT_EQ(to_utf8("R\xe9ti \x96 \x93\x8a\x94 \x80 \x9f"), "Réti – “Š” € Ÿ");
}

TEST(TextDecoding, ReadsCodePagesAmongMovesAndEnglishTags) {
  const std::string moves = "\n[Result \"*\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 *\n";
  const std::pair<std::string, std::string> files[] = {
      {"[White \"Mu\xf1oz, Jos\xe9\"]", "[White \"Muñoz, José\"]"},
      {"[White \"\xc8\xe2\xe0\xed\xee\xe2\xe0, \xcc\xe0\xf0\xe8\xff\"]",
       "[White \"Иванова, Мария\"]"},
      {"[White \"\xe9\xd7\xc1\xce\xcf\xd7\xc1, \xed\xc1\xd2\xc9\xd1\"]",
       "[White \"Иванова, Мария\"]"},
      {"{B\xedl\xfd obsazuje st\xf8"
       "ed a p\xf8ipravuje v\xfdvin}",
       "{Bílý obsazuje střed a připravuje vývin}"},
      {"{the café in the end}", "{the café in the end}"}};
  for (const auto& [bytes, text] : files) {
    EXPECT_EQ(to_utf8(repeated(moves, 500).append(bytes).append(moves)).substr(500 * moves.size()),
              text + moves);
  }
}

TEST(TextDecoding, ReadsAFileJoinedFromUtf8AndWindows1252) {
  const std::string western = "[White \"Mu\xf1oz, Jos\xe9\"]\n";
  const std::string read = "[White \"Muñoz, José\"]\n";
  EXPECT_EQ(to_utf8(western + sample), read + sample);
  EXPECT_EQ(to_utf8(repeated(sample, 1000) + western), repeated(sample, 1000) + read);
}

TEST(TextDecoding, NeverGivesInvalidUtf8) {
  EXPECT_EQ(to_utf8("\xef\xbb\xbf"
                    "a \xed\xa0"),
            "a í\u00a0");
  EXPECT_EQ(to_utf8(as_utf16(u"\ufeffa\xd800 \xdc00", false) + "b"), "a\uFFFD \uFFFD\uFFFD");
  EXPECT_EQ(to_utf8(""), "");
}

TEST(TextDecoding, IsTheSameWhereverThePiecesAreCut) {
  const std::string text = repeated(sample, 30);
  std::u16string wide;
  for (int time = 0; time < 30; ++time) wide += wide_sample;
  for (const std::string& bytes : {text, as_utf16(wide, false), as_utf16(wide, true)}) {
    for (const std::size_t piece : {1, 2, 3, 5, 511}) {
      Encoding encoding = Encoding::ascii;
      std::string held;
      std::string decoded;
      for (std::size_t at = 0; at < bytes.size(); at += piece) {
        held += bytes.substr(at, piece);
        held.erase(0, decode_text(held, at + piece >= bytes.size(), encoding, decoded));
      }
      EXPECT_EQ(decoded, text);
    }
  }
}

TEST(TextFolding, IgnoresLetterCaseAndUnicodeForm) {
  EXPECT_EQ(case_folded("ZOE\u0308"), "zoë");
  EXPECT_EQ(case_folded("Weiß ＡΣ"), "weiss aσ");
}

TEST(TextDecoding, FindsTheBytesBehindAText) {
  EXPECT_EQ(encoded_size("\x80\xe9x", Encoding::western, 5), 2);
  EXPECT_EQ(encoded_size(as_utf16(u"a🙂b", true), Encoding::utf16be, 5), 6);
}

}  // namespace
}  // namespace parlour::chess::pgn
