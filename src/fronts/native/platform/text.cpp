#include <sodium.h>
#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>
#include <unicode/ucsdet.h>

#include <algorithm>
#include <span>
#include <stdexcept>

#include "fronts/decoding/conversion.hpp"

namespace parlour {
namespace {

/// ICU fails only for want of memory or of its own data.
void require_success(UErrorCode status) {
  if (U_FAILURE(status) != 0) throw std::runtime_error(std::string("ICU: ") + u_errorName(status));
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

icu::LocalUConverterPointer converter_for(Encoding encoding) {
  if (encoding != Encoding::utf8 && encoding != Encoding::western) return open_converter(encoding);
  auto converter = open_converter(Encoding::utf8);
  UErrorCode status = U_ZERO_ERROR;
  ucnv_setToUCallBack(converter.getAlias(), read_as_western, nullptr, nullptr, nullptr, &status);
  return converter;
}

}  // namespace

std::vector<EncodingGuess> guess_encodings(const std::string& sample) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_setText(detector.getAlias(), sample.data(), static_cast<int>(sample.size()), &status);
  require_success(status);
  int count = 0;
  const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
  std::vector<EncodingGuess> guesses;
  for (const UCharsetMatch* match : std::span(matches, count)) {
    guesses.push_back({ucsdet_getName(match, &status), ucsdet_getConfidence(match, &status)});
  }
  return guesses;
}

std::size_t convert_text(std::string_view bytes, bool last, Encoding encoding, std::string& text) {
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
