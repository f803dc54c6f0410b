#include <algorithm>

#include "fronts/decoding/conversion.hpp"

namespace parlour {
namespace {

constexpr std::size_t longest_character = 4;
/// ICU's detector looks no further.
constexpr std::size_t sample_size = 8000;

/// Where the first byte is that plain ASCII does not have. UTF-16 shows in its zeros.
std::size_t find_telling_byte(std::string_view bytes) {
  constexpr std::size_t block = 64;
  const auto tells = [](char byte) { return static_cast<signed char>(byte) <= 0; };
  std::size_t at = 0;
  for (; at + block <= bytes.size(); at += block) {
    unsigned char found = 0;
    for (std::size_t step = 0; step < block; ++step) found |= tells(bytes[at + step]) ? 1 : 0;
    if (found != 0) break;
  }
  while (at < bytes.size() && !tells(bytes[at])) ++at;
  return at;
}

/// The names and comments that are not ASCII. Among moves and English tags, they would be too few
/// for the detector to notice.
std::string sample_of(std::string_view bytes) {
  constexpr std::string_view bounds = "\"{}\r\n";
  std::string sample;
  while (sample.size() < sample_size) {
    const std::size_t telling = find_telling_byte(bytes);
    if (telling == bytes.size()) break;
    const std::size_t before = bytes.find_last_of(bounds, telling);
    const std::size_t start = before == std::string_view::npos ? 0 : before;
    const std::size_t end = std::min(bytes.find_first_of(bounds, telling), bytes.size());
    sample += bytes.substr(start, std::min(end, telling + sample_size) - start);
    bytes.remove_prefix(end);
  }
  return sample;
}

struct Candidate {
  std::string_view detected;
  Encoding encoding;
  /// Out of 100. Below this, ICU's Unicode detectors mean only that they cannot rule it out.
  int least_confidence = 0;
};

constexpr auto candidates = std::to_array<Candidate>({{"UTF-8", Encoding::utf8, 25},
                                                      {"UTF-16LE", Encoding::utf16le, 25},
                                                      {"UTF-16BE", Encoding::utf16be, 25},
                                                      {"ISO-8859-1", Encoding::western},
                                                      {"windows-1252", Encoding::western},
                                                      {"ISO-8859-2", Encoding::central},
                                                      {"windows-1250", Encoding::central},
                                                      {"windows-1251", Encoding::cyrillic},
                                                      {"KOI8-R", Encoding::koi8}});

/// The candidate that the detector ranks first. Unicode is known by its form, so it outranks a code
/// page, which is a guess from how often letters occur.
Encoding detect(std::string_view bytes) {
  std::pair best{0, Encoding::western};
  for (const auto& [name, confidence] : guess_encodings(sample_of(bytes))) {
    const auto known = std::ranges::find(candidates, name, &Candidate::detected);
    if (known == candidates.end() || confidence < known->least_confidence) continue;
    const int rank = known->least_confidence > 0 ? confidence + 100 : confidence;
    if (rank > best.first) best = {rank, known->encoding};
  }
  return best.second;
}

}  // namespace

std::size_t decode_text(std::string_view bytes, bool last, Encoding& encoding, std::string& text) {
  if (bytes.empty()) return 0;
  if (encoding == Encoding::ascii) {
    // A character that the end cuts in two would mislead the detector, as would half of UTF-16's.
    const std::size_t clear = bytes.size() - std::min(longest_character, bytes.size());
    const std::size_t whole = last ? bytes.size() : clear / 2 * 2;
    if (find_telling_byte(bytes) >= whole) {
      text += bytes.substr(0, whole);
      return whole;
    }
    encoding = detect(bytes);
  }
  return convert_text(bytes, last, encoding, text);
}

}  // namespace parlour
