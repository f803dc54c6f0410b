#include "games/chess/pgn/resuming.hpp"

#include "games/chess/notation/read_move.hpp"
#include "games/chess/pgn/symbols.hpp"

namespace parlour::chess::pgn {
namespace {

/// Past this, moves that follow are refused as a game that starts midway.
constexpr std::size_t longest_prose = 4'000;

/// Takes the scanner back at the end of a scope. It remembers how far it went.
class Bookmark {
 public:
  explicit Bookmark(Scanner& in) : in_(in), at_(in.at()) {}
  Bookmark(const Bookmark&) = delete;
  Bookmark& operator=(const Bookmark&) = delete;
  ~Bookmark() { in_.go_to(at_); }

  [[nodiscard]] std::size_t at() const { return at_; }

 private:
  Scanner& in_;
  std::size_t at_;
};

std::string_view next_word(Scanner& in) {
  in.skip_annotations();
  return in.take_word();
}

/// What comes next, if it is at most two moves and then a numbered move or a result.
struct Sequel {
  int moves = 0;
  int number = 0;
  bool result = false;
};

Sequel sequel_at(const Scanner& in) {
  Scanner ahead = in.probe();
  for (int moves = 0; moves <= 2; ++moves) {
    ahead.skip_annotations();
    if (const auto number = ahead.take_move_number()) {
      const std::string_view word = next_word(ahead);
      return looks_like_move(word) || is_null_move(word) ? Sequel{moves, number->value} : Sequel{};
    }
    const std::string_view word = ahead.take_word();
    if (read_outcome(in_plain_type(word))) return {moves, 0, moves > 0 || ahead.at_line_end()};
    if (!looks_like_move(word)) break;
  }
  return {};
}

bool is_near(int number, Due due) {
  return number > 1 && (number == due.number || number == due.number + 1);
}

}  // namespace

bool at_movetext(const Scanner& in) {
  Scanner ahead = in.probe();
  ahead.skip_spaces();
  if (std::string_view("{()$!?").find(ahead.peek()) != std::string_view::npos) return true;
  ahead.take_move_number();
  const std::string_view word = next_word(ahead);
  return looks_like_move(word) || is_null_move(word) || read_outcome(word);
}

bool at_due_move(const Scanner& in, Due due) {
  Scanner ahead = in.probe();
  ahead.skip_spaces();
  const bool black = due.position.turn() == Colour::black;
  if (const auto number = ahead.take_move_number()) {
    return number->value == due.number && (number->dots > 1) == black &&
           looks_like_move(next_word(ahead));
  }
  if (!black || !read_move(due.position, ahead.take_word())) return false;
  ahead.skip_annotations();
  const auto next = ahead.take_move_number();
  return next && next->value == due.number + 1;
}

std::optional<std::size_t> find_due_move(Scanner& in, Due due, std::size_t end) {
  const Bookmark start(in);
  for (in.skip_spaces(); in.at() < end; in.skip_spaces()) {
    if (at_due_move(in, due)) return in.at();
    in.take_word();
  }
  return std::nullopt;
}

bool moves_follow_result(Scanner& in, Due due) {
  const Bookmark start(in);
  const bool same_line = !in.at_line_end();
  in.skip_annotations();
  while (in.peek() == '(') {
    in.skip(1);
    const auto end = find_variation_end(in);
    if (!end) return false;
    in.go_to(*end);
    in.skip_annotations();
  }
  if (in.peek() == '[' && !in.at_command()) return false;
  if (!same_line) return is_near(sequel_at(in).number, due);
  if (read_move(due.position, in.probe().take_word())) return true;
  // Whatever else is on the line, up to another game.
  for (Scanner ahead = in.probe(); !ahead.at_tag(); ahead.skip_blanks()) {
    const int number = sequel_at(ahead).number;
    if (number != 0 || ahead.at_line_end()) return is_near(number, due);
    ahead.take_word();
  }
  return false;
}

std::optional<std::size_t> find_variation_end(Scanner& in) {
  const Bookmark start(in);
  for (std::size_t depth = 1; depth > 0;) {
    in.skip_comments();
    if (in.done() || in.peek() == '{' || in.at_tag()) return std::nullopt;
    const std::string_view word = in.take_word();
    if (word == "(") ++depth;
    if (word == ")") --depth;
    if (!read_outcome(word)) continue;
    if (in.skip_comments(); in.peek() != ')') return std::nullopt;
  }
  return in.at();
}

Prose measure_prose(Scanner& in, Due due) {
  using enum Prose::Kind;
  const Bookmark start(in);
  bool mixed = false;
  while (in.at() - start.at() < longest_prose) {
    in.take_word();
    in.skip_spaces();
    if (in.done() || in.at_tag()) break;
    const Sequel sequel = sequel_at(in);
    const bool starts_line = in.line_ends_before(in.at()) > 0;
    if (sequel.number == 1 || (starts_line && looks_like_fen(in.probe().take_word()))) {
      if (at_due_move(in, due)) return {between_moves, in.at()};
      break;
    }
    if (starts_line && (sequel.number > 1 || sequel.result)) return {between_moves, in.at()};
    if (in.line_ends_before(in.at()) > 1 && is_letter(in.peek()) && at_movetext(in)) break;
    mixed = mixed || is_near(sequel.number, due) ||
            (sequel.result && read_move(due.position, in.probe().take_word()));
  }
  return {mixed ? mixed_with_moves : after_game};
}

bool mentions_move(std::string_view text) {
  for (Scanner in(text); !in.done(); in.skip_spaces()) {
    in.take_move_number();
    if (looks_like_move(in.take_word())) return true;
  }
  return false;
}

}  // namespace parlour::chess::pgn
