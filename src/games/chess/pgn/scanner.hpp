// The characters of PGN: spaces, lines, words, comments and tag pairs.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace parlour::chess::pgn {

/// No decision looks further than this past `Scanner::reach()`.
constexpr std::size_t lookahead = 512;

constexpr bool is_digit(char c) {
  return c >= '0' && c <= '9';
}
constexpr bool is_capital(char c) {
  return c >= 'A' && c <= 'Z';
}
constexpr bool is_letter(char c) {
  return is_capital(c) || (c >= 'a' && c <= 'z');
}
constexpr bool is_line_end(char c) {
  return c == '\n' || c == '\r';
}
constexpr bool is_ascii(char c) {
  return (c & 0x80) == 0;
}
constexpr bool is_space(char c) {
  return static_cast<unsigned char>(c) <= ' ';
}

struct TagPair {
  std::string_view name;
  std::string_view value;  ///< With its escapes.
};

struct MoveNumber {
  int value;
  int dots;
};

/// A place in UTF-8 text. Past the end it reads zeros.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : text_(text) {}

  [[nodiscard]] std::size_t at() const { return at_; }
  /// The furthest place looked at. If that is near the end, more text could change the reading.
  [[nodiscard]] std::size_t reach() const { return std::max(reach_, at_); }
  [[nodiscard]] bool done() const { return at_ == text_.size(); }
  [[nodiscard]] char peek(std::size_t ahead = 0) const {
    return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0';
  }
  [[nodiscard]] std::string_view rest() const { return {text_.data() + at_, text_.size() - at_}; }
  [[nodiscard]] std::string_view since(std::size_t start) const {
    return {text_.data() + start, at_ - start};
  }
  /// For trying what comes next without moving.
  [[nodiscard]] Scanner probe() const { return Scanner(rest().substr(0, lookahead)); }

  void skip(std::size_t count) { at_ += count; }
  void go_to(std::size_t place) {
    reach_ = reach();
    at_ = place;
  }

  /// Control characters, a word processor's spaces and the `>` of a quoted mail count too.
  void skip_spaces() {
    while (!done() && is_space(text_[at_])) ++at_;
    if (!is_ascii(peek()) || peek() == '>') skip_unusual_spaces();
  }
  /// Only spaces and tabs.
  void skip_blanks();
  /// Spaces, both kinds of comment and `%` lines, up to anything else or an unclosed comment.
  void skip_comments();
  /// Those, and the signs, NAGs and markup that may stand between two moves.
  void skip_annotations();
  /// One mark of Markdown, HTML or a forum, if one comes next. A lone `*` is a result unless it
  /// opens or closes an emphasis.
  bool skip_markup(bool& in_emphasis);
  /// Gives the brace, or zero at the end.
  char skip_to_brace();
  /// To the next line that starts with a tag, or with `1.` after a blank line, if there is one.
  bool skip_to_game();
  /// The dots after a move number, and the spaces among them. Gives the number of dots.
  int skip_dots();
  std::optional<MoveNumber> take_move_number();
  /// Up to the line's end.
  std::string_view take_line();
  /// Up to a space or to punctuation that has a meaning of its own. Never empty before the end.
  std::string_view take_word();
  /// From `{`. If it is never closed, gives nothing and stops where the next game seems to start.
  std::optional<std::string_view> take_comment();
  /// From `[`. If the pair is broken, gives nothing and stops at the line's end.
  std::optional<TagPair> take_tag();

  /// Whether `[Name "` comes next, with any kind of quotation mark.
  [[nodiscard]] bool at_tag() const;
  /// Whether only blanks are left on the line.
  [[nodiscard]] bool at_line_end() const;
  /// Whether `[%` or the diagram sign `[#` comes next.
  [[nodiscard]] bool at_command() const {
    return peek() == '[' && (peek(1) == '%' || peek(1) == '#');
  }
  /// Whether digits come next that are no part of a result, of castling or of `0000`.
  [[nodiscard]] bool at_move_number() const;
  /// How many lines end in the spaces just before `place`. The start of the text counts as one.
  [[nodiscard]] int line_ends_before(std::size_t place) const;

 private:
  void skip_unusual_spaces();
  std::string_view take_tag_name();
  std::optional<std::string_view> take_quoted_value();
  std::optional<std::string_view> take_loose_value();

  std::string_view text_;
  std::size_t at_ = 0;
  std::size_t reach_ = 0;
};

/// How many lines end, by LF, CRLF or CR, in the first `size` bytes.
[[nodiscard]] std::size_t count_lines(std::string_view text, std::size_t size);

}  // namespace parlour::chess::pgn
