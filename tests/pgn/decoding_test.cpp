#include "base/text_decoding.hpp"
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

TEST(TextDecoding, ReadsWindows1252MixedWithUtf8) {
  EXPECT_EQ(to_utf8("Réti, R\xe9ti, Maróczy, Mar\xf3"
                    "czy \xe9"),
            "Réti, Réti, Maróczy, Maróczy é");
}

TEST(TextDecoding, NeverGivesInvalidUtf8) {
  EXPECT_EQ(to_utf8("\xc0\xaf \xed\xa0\x80 \x81"), "À¯ í\u00a0€ \uFFFD");
  EXPECT_EQ(to_utf8(as_utf16(u"\ufeffa\xd800 \xdc00", false) + "b"), "a\uFFFD \uFFFD\uFFFD");
  EXPECT_EQ(to_utf8(""), "");
}

TEST(TextDecoding, IsTheSameWhereverThePiecesAreCut) {
  const std::string text = repeated(sample, 30);
  std::u16string wide;
  for (int time = 0; time < 30; ++time) wide += wide_sample;
  for (const std::string& bytes : {text, as_utf16(wide, false), as_utf16(wide, true)}) {
    for (const std::size_t piece : {1, 2, 3, 5, 511}) {
      TextDecoder decoder;
      std::string decoded;
      for (std::size_t at = 0; at < bytes.size(); at += piece)
        decoder.decode(bytes.substr(at, piece), decoded);
      decoder.finish(decoded);
      EXPECT_EQ(decoded, text);
    }
  }
}

TEST(TextDecoding, FindsTheBytesBehindAText) {
  EXPECT_EQ(encoded_size("\x80\xe9x", Encoding::utf8, 5), 2);
  EXPECT_EQ(encoded_size(as_utf16(u"a🙂b", true), Encoding::utf16_be, 5), 6);
}

}  // namespace
}  // namespace parlour::chess::pgn
