#include "games/chess/pgn/scanner.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "base/strings.hpp"

namespace parlour::chess::pgn {
namespace {

constexpr std::string_view ellipsis = "…";

/// As word processors and other languages have them, and as programs and pages escape them.
constexpr auto quotation_marks =
    std::to_array<std::string_view>({"\"", "“", "”", "„", "‟", "«", "»", "″", "＂",   "''",
                                     "'",  "‘", "’", "‚", "‹", "›", "`", "´", "\\\"", "&quot;"});

std::size_t opening_quote_size(std::string_view text) {
  const auto mark = std::ranges::find_if(
      quotation_marks, [&](std::string_view quote) { return text.starts_with(quote); });
  return mark == quotation_marks.end() ? 0 : mark->size();
}

std::optional<std::string_view> between_quotes(std::string_view text) {
  const std::size_t opening = opening_quote_size(text);
  text.remove_prefix(opening);
  std::size_t closing = 0;
  for (const std::string_view quote : quotation_marks) {
    if (text.ends_with(quote)) closing = std::max(closing, quote.size());
  }
  if (opening == 0 || closing == 0) return std::nullopt;
  return trimmed(text.substr(0, text.size() - closing));
}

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

void Scanner::skip_unusual_spaces() {
  bool starts_line = line_ends_before(at_) > 0;
  while (!done()) {
    starts_line = starts_line || is_line_end(peek());
    const bool narrow = is_space(peek()) || (peek() == '>' && starts_line);
    const std::size_t size = narrow ? 1 : is_ascii(peek()) ? 0 : wide_space(rest());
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
    const std::size_t from = ++at_;
    if (skip_to_brace() == '}') return text_.substr(start, at_++ - start);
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

void Scanner::skip_annotations() {
  for (bool in_emphasis = false;;) {
    skip_comments();
    if (peek() == '$') {
      for (++at_; is_digit(peek());) ++at_;
    } else if (peek() == '!' || peek() == '?' || peek() == ',' || peek() == '.') {
      ++at_;
    } else if (!skip_markup(in_emphasis)) {
      return;
    }
  }
}

bool Scanner::skip_markup(bool& in_emphasis) {
  const char mark = peek();
  std::size_t size = 1;
  if (mark == '*' || mark == '_' || mark == '`' || mark == '"') {
    while (peek(size) == mark) ++size;
    // A lone mark has a partner, or else it may have taken the place of a piece's letter.
    if (size == 1 && in_emphasis && !is_space(text_[at_ - 1])) {
      in_emphasis = false;
    } else if (size == 1) {
      const std::string_view near = probe().rest();
      const std::size_t partner = near.find(mark, 1);
      if (partner == std::string_view::npos || is_space(near[1]) || is_space(near[partner - 1]))
        return false;
      in_emphasis = true;
    }
  } else if (mark == '<' || mark == '[') {
    constexpr std::size_t longest_element = 8;
    while (size < longest_element && (is_letter(peek(size)) || peek(size) == '/')) ++size;
    if (size == 1 || peek(size) != (mark == '<' ? '>' : ']')) return false;
    ++size;
  } else if (mark != '|' && (mark != '\\' || is_letter(peek(1)))) {
    return false;
  }
  at_ += size;
  return true;
}

char Scanner::skip_to_brace() {
  at_ = find_any<'{', '}'>(text_, at_);
  return peek();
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
  const bool zeros = ahead.since(0).find_first_not_of('0') == std::string_view::npos;
  if (zeros && (!rest().starts_with("0.") || rest().starts_with("0.5"))) return false;
  const char after = ahead.peek();
  return is_space(after) || is_letter(after) || after == ')' || after == ',' ||
         (after == ':' && !is_digit(ahead.peek(1))) || ahead.skip_dots() > 0;
}

std::optional<MoveNumber> Scanner::take_move_number() {
  if (!at_move_number()) return std::nullopt;
  const std::size_t start = at_;
  while (is_digit(peek())) ++at_;
  const int value = parse_int(since(start)).value_or(0);
  const int dots = skip_dots();
  if (peek() == ')' || peek() == ':') ++at_;
  return MoveNumber{value, dots};
}

bool Scanner::at_line_end() const {
  Scanner ahead = probe();
  ahead.skip_blanks();
  return ahead.done() || is_line_end(ahead.peek());
}

std::string_view Scanner::take_tag_name() {
  ++at_;
  if (!is_letter(peek())) skip_blanks();
  const std::size_t start = at_;
  while (tag_name_characters[static_cast<unsigned char>(peek())]) ++at_;
  std::string_view name = since(start);
  if (peek() == ' ') ++at_;
  if (peek() == '"') return name;
  // As in `[White Elo "1500"]`, which must not be taken for White's name.
  Scanner ahead = probe();
  while (tag_name_characters[static_cast<unsigned char>(ahead.peek())] || ahead.peek() == ' ') {
    ahead.skip(1);
  }
  const std::string_view value = ahead.rest().substr(0, ahead.rest().find_first_of("]\r\n"));
  if (ahead.since(0).ends_with(' ') && between_quotes(trimmed(value))) {
    at_ += ahead.at();
    name = trimmed(since(start));
  }
  if (peek() == ':' || peek() == '=') ++at_;
  skip_blanks();
  return name;
}

bool Scanner::at_tag() const {
  if (peek() != '[') return false;
  Scanner ahead = probe();
  const std::string_view name = ahead.take_tag_name();
  if (name.empty() || ahead.peek() == '"') return !name.empty();
  // An apostrophe is no quotation mark.
  return !ahead.since(0).ends_with(name) && opening_quote_size(ahead.rest()) > 0;
}

std::optional<TagPair> Scanner::take_tag() {
  if (peek() == '[') {
    const std::string_view name = take_tag_name();
    const std::size_t start = at_;
    auto value = peek() == '"' ? take_quoted_value() : std::nullopt;
    if (!value) {
      go_to(start);
      value = take_loose_value();
    }
    if (value && !name.empty()) return TagPair{name, *value};
  }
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
    if (!escaped && peek() == '[' && at_tag()) return std::nullopt;
    if (peek() != ']') continue;
    ++at_;
    if (!escaped) return value;
    if_no_other = value;
    its_end = at_;
  }
  if (if_no_other) go_to(its_end);
  return if_no_other;
}

/// With other quotation marks, or none.
std::optional<std::string_view> Scanner::take_loose_value() {
  const std::size_t start = at_;
  at_ = find_any<']', '\n', '\r'>(text_, at_);
  if (peek() != ']') return std::nullopt;
  const std::string_view value = trimmed(since(start));
  ++at_;
  if (value.find('[') != std::string_view::npos) return std::nullopt;
  const auto quoted = between_quotes(value);
  return quoted || value.starts_with('"') ? quoted : value;
}

int Scanner::line_ends_before(std::size_t place) const {
  std::size_t first = place;
  while (first > 0 && (is_space(text_[first - 1]) || text_[first - 1] == '>')) --first;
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
