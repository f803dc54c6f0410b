#include <sodium.h>
#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>
#include <unicode/ucsdet.h>

#include <algorithm>
#include <span>
#include <stdexcept>

#include "base/platform_text.hpp"

namespace parlour {
namespace {

constexpr std::size_t longest_character = 4;
/// ICU's detector looks no further.
constexpr std::size_t sample_size = 8000;

/// ICU fails only for want of memory or of its own data.
void require_success(UErrorCode status) {
  if (U_FAILURE(status) != 0) throw std::runtime_error(std::string("ICU: ") + u_errorName(status));
}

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

/// The candidate that ICU ranks first. Unicode is known by its form, so it outranks a code page,
/// which is a guess from how often letters occur.
Encoding detect(std::string_view bytes) {
  const std::string sample = sample_of(bytes);
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_setText(detector.getAlias(), sample.data(), static_cast<int>(sample.size()), &status);
  require_success(status);
  int count = 0;
  const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
  std::pair best{0, Encoding::western};
  for (const UCharsetMatch* match : std::span(matches, count)) {
    const auto* known = std::ranges::find(
        candidates, std::string_view(ucsdet_getName(match, &status)), &Candidate::detected);
    const int confidence = ucsdet_getConfidence(match, &status);
    if (known == candidates.end() || confidence < known->least_confidence) continue;
    const int rank = known->least_confidence > 0 ? confidence + 100 : confidence;
    if (rank > best.first) best = {rank, known->encoding};
  }
  return best.second;
}

icu::LocalUConverterPointer open_converter(Encoding encoding) {
  UErrorCode status = U_ZERO_ERROR;
  const std::string name(encoding_names[static_cast<std::size_t>(encoding)]);
  icu::LocalUConverterPointer converter(ucnv_open(name.c_str(), &status));
  require_success(status);
  return converter;
}

void read_as_western(const void* /*context*/, UConverterToUnicodeArgs* arguments, const char* bytes,
                     std::int32_t count, UConverterCallbackReason reason, UErrorCode* status) {
  if (reason > UCNV_IRREGULAR) return;
  *status = U_ZERO_ERROR;
  thread_local const auto western = open_converter(Encoding::western);
  const icu::UnicodeString letters(bytes, count, western.getAlias(), *status);
  ucnv_cbToUWriteUChars(arguments, letters.getBuffer(), letters.length(), 0, status);
}

/// Files of games are often joined from both UTF-8 and Windows-1252, so those two are read as one.
icu::LocalUConverterPointer converter_for(Encoding encoding) {
  if (encoding != Encoding::utf8 && encoding != Encoding::western) return open_converter(encoding);
  auto converter = open_converter(Encoding::utf8);
  UErrorCode status = U_ZERO_ERROR;
  ucnv_setToUCallBack(converter.getAlias(), read_as_western, nullptr, nullptr, nullptr, &status);
  return converter;
}

std::size_t convert(std::string_view bytes, bool last, Encoding encoding, std::string& text) {
  const auto from = converter_for(encoding);
  const auto to = open_converter(Encoding::utf8);
  std::array<char, 1 << 14> room{};
  std::array<UChar, 1 << 10> pivot{};
  UChar* pivot_read = pivot.data();
  UChar* pivot_written = pivot.data();
  const char* source = bytes.data();
  UErrorCode status = U_ZERO_ERROR;
  do {
    status = U_ZERO_ERROR;
    char* target = room.data();
    ucnv_convertEx(to.getAlias(), from.getAlias(), &target, room.data() + room.size(), &source,
                   bytes.data() + bytes.size(), pivot.data(), &pivot_read, &pivot_written,
                   pivot.data() + pivot.size(), 0, static_cast<UBool>(last), &status);
    text.append(room.data(), target);
  } while (status == U_BUFFER_OVERFLOW_ERROR);
  require_success(status);
  return bytes.size() - ucnv_toUCountPending(from.getAlias(), &status);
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
  return convert(bytes, last, encoding, text);
}

std::size_t encoded_size(std::string_view bytes, Encoding encoding, std::size_t text_size) {
  if (encoding == Encoding::ascii) return std::min(text_size, bytes.size());
  const auto from = converter_for(encoding);
  const char* source = bytes.data();
  const char* const end = bytes.data() + bytes.size();
  UErrorCode status = U_ZERO_ERROR;
  for (std::size_t made = 0; made < text_size && source < end && U_SUCCESS(status) != 0;) {
    const UChar32 code = ucnv_getNextUChar(from.getAlias(), &source, end, &status);
    made += U8_LENGTH(code);
  }
  return source - bytes.data();
}

std::string case_folded(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* normaliser = icu::Normalizer2::getNFKCCasefoldInstance(status);
  require_success(status);
  std::string folded;
  icu::StringByteSink<std::string> sink(&folded);
  normaliser->normalizeUTF8(0, {text.data(), static_cast<int>(text.size())}, sink, nullptr, status);
  require_success(status);
  return folded;
}

std::optional<std::string> from_base64(std::string_view text) {
  std::string bytes(text.size(), '\0');
  std::size_t size = 0;
  if (sodium_base642bin(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(), text.data(),
                        text.size(), " \r\n", &size, nullptr,
                        sodium_base64_VARIANT_ORIGINAL) != 0) {
    return std::nullopt;
  }
  bytes.resize(size);
  return bytes;
}

}  // namespace parlour
