#include "games/chess/pgn/scanner.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace parlour::chess::pgn {
namespace {

constexpr std::string_view ellipsis = "…";
constexpr std::string_view opening_quote = "“";
constexpr std::string_view closing_quote = "”";

/// The size of the space outside ASCII that `text` starts with, or 0.
std::size_t wide_space(std::string_view text) {
  constexpr std::array<std::string_view, 10> spaces{"\u00a0", "\ufeff", "\u2002", "\u2003",
                                                    "\u2009", "\u200b", "\u200e", "\u2028",
                                                    "\u202f", "\u3000"};
  for (const std::string_view space : spaces) {
    if (text.starts_with(space)) return space.size();
  }
  return 0;
}

/// The first of the `Wanted` characters at or after `from`, or the end. Eight bytes at a time.
template <char... Wanted>
std::size_t find_any(std::string_view text, std::size_t from) {
  constexpr std::uint64_t ones = 0x0101010101010101;
  if constexpr (std::endian::native == std::endian::little) {
    for (std::uint64_t bytes = 0; from + sizeof bytes <= text.size(); from += sizeof bytes) {
      std::memcpy(&bytes, text.data() + from, sizeof bytes);
      const auto zeros = [](std::uint64_t word) { return (word - ones) & ~word & (ones << 7); };
      const std::uint64_t found = (zeros(bytes ^ (ones * Wanted)) | ...);
      if (found != 0) return from + static_cast<std::size_t>(std::countr_zero(found)) / 8;
    }
  }
  while (from < text.size() && ((text[from] != Wanted) && ...)) ++from;
  return from;
}

constexpr auto word_enders = [] {
  std::array<bool, 256> enders{};
  for (int space = 0; space <= ' '; ++space) enders[space] = true;
  for (const char mark : std::string_view("{}()[];,$!?*"))
    enders[static_cast<unsigned char>(mark)] = true;
  return enders;
}();

constexpr auto tag_name_characters = [] {
  std::array<bool, 256> allowed{};
  for (int code = 0; code < 256; ++code) {
    const auto c = static_cast<char>(code);
    allowed[code] = is_letter(c) || is_digit(c) || c == '_' || c == '-';
  }
  return allowed;
}();

}  // namespace

void Scanner::skip_wide_spaces() {
  while (!done()) {
    const std::size_t size = is_space(peek()) ? 1 : is_ascii(peek()) ? 0 : wide_space(rest());
    if (size == 0) return;
    at_ += size;
  }
}

void Scanner::skip_blanks() {
  while (true) {
    const char c = peek();
    const std::size_t size = c == ' ' || c == '\t' ? 1 : is_ascii(c) ? 0 : wide_space(rest());
    if (size == 0) return;
    at_ += size;
  }
}

int Scanner::skip_dots() {
  for (int dots = 0;;) {
    skip_blanks();
    if (peek() == '.') {
      ++dots;
      ++at_;
    } else if (rest().starts_with(ellipsis)) {
      dots += 3;
      at_ += ellipsis.size();
    } else {
      return dots;
    }
  }
}

std::string_view Scanner::take_line() {
  const std::size_t start = at_;
  at_ = find_any<'\n', '\r'>(text_, at_);
  return since(start);
}

std::string_view Scanner::take_word() {
  const std::size_t start = at_;
  while (!word_enders[static_cast<unsigned char>(peek())] &&
         (is_ascii(peek()) || wide_space(rest()) == 0)) {
    ++at_;
  }
  if (at_ == start && !done()) at_ += std::max<std::size_t>(1, wide_space(rest()));
  return since(start);
}

std::optional<std::string_view> Scanner::take_comment() {
  const std::size_t start = at_ + 1;
  while (true) {
    const std::size_t from = at_ + 1;
    at_ = find_any<'{', '}'>(text_, from);
    if (peek() == '}') return text_.substr(start, at_++ - start);
    // A comment may quote tags, or hold a brace. One that does both has run into another game.
    if (Scanner inside(text_.substr(from, at_ - from)); inside.skip_to_game()) {
      go_to(from + inside.at());
      return std::nullopt;
    }
    if (done()) return std::nullopt;
  }
}

void Scanner::skip_comments() {
  while (true) {
    skip_spaces();
    const std::size_t start = at_;
    if (peek() == ';' || peek() == '%') {
      take_line();
    } else if (peek() != '{' || !take_comment()) {
      return go_to(start);
    }
  }
}

bool Scanner::skip_to_game() {
  while (!done()) {
    take_line();
    skip_spaces();
    if (at_tag() || (rest().starts_with("1.") && line_ends_before(at_) > 1)) return true;
  }
  return false;
}

bool Scanner::at_move_number() const {
  Scanner ahead = probe();
  while (is_digit(ahead.peek())) ahead.skip(1);
  if (ahead.at() == 0 || rest().starts_with("0000") || rest().starts_with("0.5")) return false;
  return is_space(ahead.peek()) || is_letter(ahead.peek()) || ahead.skip_dots() > 0;
}

std::string_view Scanner::take_tag_name() {
  ++at_;
  if (!is_letter(peek())) skip_blanks();
  const std::size_t start = at_;
  while (tag_name_characters[static_cast<unsigned char>(peek())]) ++at_;
  const std::string_view name = since(start);
  if (peek() == ' ') ++at_;
  if (peek() != '"') skip_blanks();
  return name;
}

bool Scanner::at_tag() const {
  if (peek() != '[') return false;
  Scanner ahead = probe();
  return !ahead.take_tag_name().empty() &&
         (ahead.peek() == '"' || ahead.rest().starts_with(opening_quote));
}

std::optional<TagPair> Scanner::take_tag() {
  const std::string_view name = take_tag_name();
  const auto value = peek() == '"' ? take_quoted_value() : take_loose_value();
  if (value && !name.empty()) return TagPair{name, *value};
  take_line();
  return std::nullopt;
}

/// Many programs escape neither quotes nor backslashes, so only `"]` ends a value. An escaped one
/// does so if the line has no other.
std::optional<std::string_view> Scanner::take_quoted_value() {
  const std::size_t start = ++at_;
  std::optional<std::string_view> if_no_other;
  std::size_t its_end = 0;
  while (true) {
    at_ = find_any<'"', '\\', '\n', '\r'>(text_, at_);
    if (done() || is_line_end(peek())) break;
    const bool escaped = peek() == '\\';
    if (escaped && text_.substr(++at_, 1) != "\"") {
      if (peek() == '\\') ++at_;
      continue;
    }
    const std::string_view value = since(start);
    if (++at_; peek() != ']') skip_blanks();
    if (peek() != ']') continue;
    ++at_;
    if (!escaped) return value;
    if_no_other = value;
    its_end = at_;
  }
  if (if_no_other) go_to(its_end);
  return if_no_other;
}

/// With a word processor's quotes, or none.
std::optional<std::string_view> Scanner::take_loose_value() {
  const std::size_t start = at_;
  at_ = find_any<']', '\n', '\r'>(text_, at_);
  if (peek() != ']') return std::nullopt;
  std::string_view value = since(start);
  ++at_;
  while (value.ends_with(' ')) value.remove_suffix(1);
  if (value.starts_with(opening_quote)) {
    value.remove_prefix(opening_quote.size());
    if (value.ends_with(closing_quote)) value.remove_suffix(closing_quote.size());
  }
  return value;
}

int Scanner::line_ends_before(std::size_t place) const {
  std::size_t first = place;
  while (first > 0 && is_space(text_[first - 1])) --first;
  return static_cast<int>(count_lines(text_.substr(first), place - first)) + (first == 0 ? 1 : 0);
}

std::size_t count_lines(std::string_view text, std::size_t size) {
  if (size == 0) return 0;
  const std::size_t followed = std::min(size, text.size() - 1);
  std::size_t lines = followed < size && is_line_end(text.back()) ? 1 : 0;
  // Sums that fit in a byte, and no branches, let the compiler take many characters at once.
  constexpr std::size_t stretch = 240;
  for (std::size_t start = 0; start < followed; start += stretch) {
    std::uint8_t found = 0;
    const std::size_t stop = std::min(followed, start + stretch);
    for (std::size_t at = start; at < stop; ++at) {
      found += static_cast<int>(text[at] == '\n') |
               (static_cast<int>(text[at] == '\r') & static_cast<int>(text[at + 1] != '\n'));
    }
    lines += found;
  }
  return lines;
}

}  // namespace parlour::chess::pgn
