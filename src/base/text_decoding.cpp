#include "base/text_decoding.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace parlour {
namespace {

constexpr char32_t replacement_character = 0xfffd;
constexpr std::size_t detection_size = 512;
constexpr std::size_t longest_sequence = 4;

struct Decoded {
  char32_t code;
  std::size_t size;
};

bool is_surrogate(char32_t code) {
  return code >= 0xd800 && code <= 0xdfff;
}

Decoded from_windows_1252(unsigned char byte) {
  // The rest agrees with Unicode.
  constexpr std::u32string_view from_0x80 =
      U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  return {byte >= 0x80 && byte < 0xa0 ? from_0x80[byte - 0x80] : char32_t{byte}, 1};
}

Decoded first_in_utf8(std::string_view bytes) {
  const auto lead = static_cast<unsigned char>(bytes.front());
  const auto size = static_cast<std::size_t>(std::countl_one(lead));
  if (size < 2 || size > std::min(longest_sequence, bytes.size())) return from_windows_1252(lead);
  char32_t code = lead & (0x7fU >> size);
  for (const char byte : bytes.substr(1, size - 1)) {
    if ((byte & 0xc0) != 0x80) return from_windows_1252(lead);
    code = (code << 6) | static_cast<char32_t>(byte & 0x3f);
  }
  constexpr std::array<char32_t, 5> least_for_size{0, 0, 0x80, 0x800, 0x10000};
  const bool valid = code >= least_for_size[size] && code <= 0x10ffff && !is_surrogate(code);
  return valid ? Decoded{code, size} : from_windows_1252(lead);
}

Decoded first_in_utf16(std::string_view bytes, Encoding encoding) {
  const std::size_t high = encoding == Encoding::utf16_le ? 1 : 0;
  const auto unit = [&](std::size_t at) -> char32_t {
    return static_cast<unsigned char>(bytes[at + high]) << 8 |
           static_cast<unsigned char>(bytes[at + 1 - high]);
  };
  if (bytes.size() < 2) return {replacement_character, 1};
  const char32_t first = unit(0);
  if (!is_surrogate(first)) return {first, 2};
  if (first >= 0xdc00 || bytes.size() < 4 || (unit(2) & 0xfc00) != 0xdc00) {
    return {replacement_character, 2};
  }
  return {0x10000 + ((first & 0x3ff) << 10) + (unit(2) & 0x3ff), 4};
}

Decoded first_in(std::string_view bytes, Encoding encoding) {
  return encoding == Encoding::utf8 ? first_in_utf8(bytes) : first_in_utf16(bytes, encoding);
}

std::size_t utf8_size(char32_t code) {
  return code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
}

void append_utf8(char32_t code, std::string& text) {
  const std::size_t size = utf8_size(code);
  constexpr std::array<char32_t, 5> lead_for_size{0, 0, 0xc0, 0xe0, 0xf0};
  text += static_cast<char>(lead_for_size[size] | (code >> (6 * (size - 1))));
  for (std::size_t rest = size - 1; rest > 0; --rest) {
    text += static_cast<char>(0x80 | ((code >> (6 * (rest - 1))) & 0x3f));
  }
}

std::size_t leading_ascii(std::string_view bytes) {
  std::size_t size = 0;
  for (std::array<std::uint64_t, 4> words{}; size + sizeof words <= bytes.size();
       size += sizeof words) {
    std::memcpy(words.data(), bytes.data() + size, sizeof words);
    if (((words[0] | words[1] | words[2] | words[3]) & 0x8080808080808080) != 0) break;
  }
  while (size < bytes.size() && (bytes[size] & 0x80) == 0) ++size;
  return size;
}

/// Stops short of the end, unless it is the `last`, since a sequence may be cut there.
std::size_t decode_some(std::string_view bytes, Encoding encoding, bool last, std::string& text) {
  std::string_view rest = bytes;
  while (true) {
    if (encoding == Encoding::utf8) {
      const std::size_t ascii = leading_ascii(rest);
      text.append(rest.substr(0, ascii));
      rest.remove_prefix(ascii);
    }
    if (rest.size() < (last ? 1 : longest_sequence)) return bytes.size() - rest.size();
    const Decoded decoded = first_in(rest, encoding);
    append_utf8(decoded.code, text);
    rest.remove_prefix(decoded.size);
  }
}

}  // namespace

DetectedEncoding detect_encoding(std::string_view start_of_file) {
  if (start_of_file.starts_with("\xef\xbb\xbf")) return {Encoding::utf8, 3};
  if (start_of_file.starts_with("\xff\xfe")) return {Encoding::utf16_le, 2};
  if (start_of_file.starts_with("\xfe\xff")) return {Encoding::utf16_be, 2};
  // Latin letters in UTF-16 leave every other byte zero.
  const std::string_view sample = start_of_file.substr(0, detection_size);
  std::array<std::size_t, 2> zeros{};
  for (std::size_t at = 0; at < sample.size(); ++at) zeros[at % 2] += sample[at] == 0 ? 1 : 0;
  const auto [fewer, more] = std::minmax(zeros[0], zeros[1]);
  if (more * 8 <= sample.size() || more <= fewer * 4) return {Encoding::utf8, 0};
  return {zeros[1] > zeros[0] ? Encoding::utf16_le : Encoding::utf16_be, 0};
}

void TextDecoder::decode(std::string_view bytes, std::string& text) {
  if (encoding_ && held_.empty()) {
    held_ = bytes.substr(decode_some(bytes, *encoding_, false, text));
    return;
  }
  held_ += bytes;
  if (encoding_ || held_.size() >= detection_size) drain(false, text);
}

void TextDecoder::finish(std::string& text) {
  drain(true, text);
}

void TextDecoder::drain(bool last, std::string& text) {
  if (!encoding_) {
    const DetectedEncoding detected = detect_encoding(held_);
    encoding_ = detected.encoding;
    held_.erase(0, detected.mark_size);
  }
  held_.erase(0, decode_some(held_, *encoding_, last, text));
}

std::size_t encoded_size(std::string_view bytes, Encoding encoding, std::size_t text_size) {
  std::size_t size = 0;
  for (std::size_t made = 0; made < text_size && size < bytes.size();) {
    const Decoded decoded = first_in(bytes.substr(size), encoding);
    made += utf8_size(decoded.code);
    size += decoded.size;
  }
  return size;
}

std::string to_utf8(std::string_view bytes) {
  std::string text;
  TextDecoder decoder;
  decoder.decode(bytes, text);
  decoder.finish(text);
  return text;
}

std::string map_characters(std::string_view text, char32_t (*replace)(char32_t)) {
  std::string mapped;
  while (!text.empty()) {
    const Decoded decoded = first_in_utf8(text);
    append_utf8(replace(decoded.code), mapped);
    text.remove_prefix(decoded.size);
  }
  return mapped;
}

}  // namespace parlour
