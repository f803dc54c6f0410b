#include "games/chess/pgn/movetext.hpp"

#include <algorithm>
#include <utility>

#include "base/strings.hpp"
#include "games/chess/notation/read_move.hpp"
#include "games/chess/pgn/comment.hpp"
#include "games/chess/pgn/plain_move.hpp"

namespace parlour::chess::pgn {
namespace {

class MovetextReader {
 public:
  MovetextReader(Scanner& in, const MovetextStyle& style, Game& game, MovetextReport& report)
      : in_(in), style_(style), game_(game), report_(report), line_{game.start, game.start} {}

  void read() {
    while (!end_ && (in_.skip_spaces(), !in_.done())) {
      start_ = in_.at();
      const char next = in_.peek();
      if (is_letter(next)) {
        read_move_or_word();
      } else if (is_digit(next)) {
        read_number();
      } else {
        read_punctuation(next);
      }
    }
    if (end_) in_.go_to(*end_);
    if (!outer_.empty()) fail_at(line_.opened_at, Kind::unclosed_variation);
  }

 private:
  using Kind = GameFault::Kind;

  struct Line {
    Position now;
    Position before_last_move;
    NodeIndex last = 0;
    bool has_move = false;
    std::size_t opened_at = 0;
  };

  [[gnu::always_inline]] void read_move_or_word() {
    if (report_.fault || style_.language != nullptr) return read_word();
    const PlainMove plain = read_plain_move(line_.now.board(), in_.rest());
    if (plain.size == 0) return read_word();
    in_.skip(plain.size);
    play(plain.move);
  }

  void read_word() {
    const std::string_view word = in_.take_word();
    // `P` may be an English pawn or a Dutch knight.
    if (!report_.fault && style_.language == nullptr && word.front() != 'P') {
      if (const FoundMove found = read_move(line_.now, word)) return play(found.move);
    }
    read_unusual_word(word);
  }

  void read_number() {
    std::size_t digits = 1;
    while (is_digit(in_.peek(digits))) ++digits;
    const char after = in_.peek(digits);
    if (after != '.' || in_.peek() == '0') {
      for (const std::string_view spaced : {"1 - 0", "0 - 1"}) {
        if (!in_.rest().starts_with(spaced)) continue;
        in_.skip(spaced.size());
        return read_result(spaced.front() == '1' ? Outcome::white_wins : Outcome::black_wins);
      }
      if (style_.double_forfeit && trimmed(in_.probe().take_line()) == "0-0") {
        in_.take_word();
        return read_result(Outcome::unknown);
      }
      if (!in_.at_move_number()) return read_word();
    }
    const bool is_one = digits == 1 && in_.peek() == '1';
    if (is_one && starts_another_game()) return end_at(start_);
    if (depth_ == 0 && !is_one && in_.peek() != '0') past_move_one_ = true;
    in_.skip(digits);
    while (in_.peek() == '.') in_.skip(1);
    number_end_ = in_.at();
  }

  /// A game with no tags may follow one with no result.
  [[nodiscard]] bool starts_another_game() const {
    if (depth_ > 0 || (!line_.has_move && number_end_ == 0)) return false;
    Scanner ahead = in_.probe();
    ahead.skip(1);
    return ahead.skip_dots() == 1 && in_.line_ends_before(start_) > (past_move_one_ ? 0 : 1);
  }

  void read_punctuation(char mark) {
    switch (mark) {
      case '{': return read_comment();
      case ';': return note(in_.take_line().substr(1));
      case '(': return open_variation();
      case ')': return close_variation();
      case '[': return read_square_bracket();
      case '$': return read_numbered_glyph();
      case '!':
      case '?': return read_judgement();
      case ',':
      case '.': return in_.skip(1);
      case ']':
      case '}': in_.skip(1); return fail(Kind::stray_bracket);
      default: break;
    }
    if (mark == '%' && in_.line_ends_before(start_) > 0) {
      in_.take_line();
    } else if (mark == '\\' && in_.peek(1) == '$') {
      in_.skip(1);  // Left over from a page or a program that the game was copied out of.
    } else if (in_.skip_dots() == 0) {
      read_word();
    }
  }

  [[gnu::noinline]] void read_unusual_word(std::string_view word) {
    const std::string plain = in_plain_type(word);
    if (const auto outcome = read_outcome(plain)) return read_result(*outcome);
    if (depth_ == 0 && starts_other_text(word)) return end_at(start_);
    if (!report_.foreign && looks_like_move(word) && !foreign_letter_in(word).empty()) {
      report_.foreign = GameFault{Kind::foreign_letter, start_, std::string(word)};
    }
    if (report_.fault || is_redundant(plain)) return;
    if (is_null_move(plain)) {
      return line_.now.in_check() ? fail(Kind::null_move_in_check) : play(Move::null());
    }
    // Straight after a number, `N` is a knight parted from its square, not a novelty.
    const bool follows_number = start_ <= number_end_ + 1 && number_end_ > 0;
    if (const auto glyph = read_glyph(plain); glyph && !(follows_number && plain == "N")) {
      return add_glyph(*glyph);
    }
    read_unusual_move(plain);
  }

  /// Prose after a blank line, or a FEN on a line of its own, ends a game that has no result.
  [[nodiscard]] bool starts_other_text(std::string_view word) const {
    if (!line_.has_move) return false;
    const int line_ends = in_.line_ends_before(start_);
    if (looks_like_fen(word)) return line_ends > 0;
    return line_ends > 1 && std::ranges::none_of(word, is_digit) && !looks_like_move(word) &&
           !is_null_move(word) && !read_glyph(word) && !parse_move(word);
  }

  void read_unusual_move(std::string move) {
    const bool bracketed_promotion =
        in_.peek() == '(' && is_capital(in_.peek(1)) && in_.peek(2) == ')';
    if (bracketed_promotion) {
      move += in_.peek(1);
      in_.skip(3);
    }
    const std::size_t glyph_size = trailing_glyph_size(move);
    const auto glyph = read_glyph(std::string_view(move).substr(move.size() - glyph_size));
    move.resize(move.size() - glyph_size);
    if (move.ends_with('.')) move.pop_back();
    if (style_.language != nullptr) {
      auto english = in_english(move, *style_.language);
      if (!english) return fail(looks_like_move(move) ? Kind::foreign_letter : Kind::not_a_move);
      move = std::move(*english);
    }
    const FoundMove found = read_move(line_.now, move);
    if (found) {
      play(found.move);
      if (glyph) add_glyph(*glyph);
    } else if (found.fault == MoveFault::unreadable) {
      fail(Kind::not_a_move);
    } else {
      fail(Kind::bad_move);
      report_.fault->move = std::move(move);
    }
  }

  void play(Move move) {
    if (game_.nodes.size() > most_game_moves) return fail(Kind::too_many_moves);
    line_.before_last_move = line_.now;
    line_.now.play_unchecked(move);
    line_.last = game_.add(line_.last, move);
    if (!line_.has_move && awaiting_move_ != Notes{}) {
      game_.notes[line_.last] = std::exchange(awaiting_move_, {});
    }
    line_.has_move = true;
  }

  void read_result(Outcome outcome) {
    Scanner ahead = in_.probe();
    ahead.skip_comments();
    // Some programs end a variation with a result, as they would a game.
    if (depth_ > 0 && ahead.peek() == ')') return;
    game_.outcome = outcome;
    report_.has_result = true;
    std::size_t end = in_.at();
    if (in_.skip_blanks(); in_.peek() == '{' && depth_ == 0) {
      const auto remark = in_.take_comment();
      if (remark) note(*remark);
      if (remark) end = in_.at();
    }
    end_at(end);
  }

  void read_comment() {
    if (const auto comment = in_.take_comment()) return note(*comment);
    fail_at(start_, Kind::unclosed_comment);
    end_at(in_.at());
  }

  void read_square_bracket() {
    if (in_.at_tag()) return end_at(start_);
    const std::size_t size = in_.probe().rest().find(']');
    if (in_.at_command() && size != std::string_view::npos) {
      in_.skip(size + 1);
      return note(in_.since(start_));
    }
    in_.skip(1);
    if (is_letter(in_.peek())) in_.take_word();
    fail(Kind::not_a_move);
  }

  void read_numbered_glyph() {
    in_.skip(1);
    while (is_digit(in_.peek())) in_.skip(1);
    const int number = parse_int(in_.since(start_ + 1)).value_or(-1);
    if (number < 0 || number > UINT8_MAX) return fail(Kind::not_a_move);
    add_glyph(static_cast<std::uint8_t>(number));
  }

  void read_judgement() {
    while (in_.peek() == '!' || in_.peek() == '?') in_.skip(1);
    add_glyph(*read_glyph(in_.since(start_).substr(0, 2)));
  }

  void open_variation() {
    in_.skip(1);
    ++depth_;
    if (!line_.has_move) fail(Kind::variation_without_move);
    if (depth_ > deepest_variation) fail(Kind::too_deep);
    if (report_.fault) return;
    outer_.push_back(line_);
    line_ = {line_.before_last_move, line_.before_last_move, game_.nodes[line_.last].parent, false,
             start_};
  }

  void close_variation() {
    in_.skip(1);
    if (depth_ == 0) return fail(Kind::stray_bracket);
    --depth_;
    if (report_.fault) return;
    line_ = outer_.back();
    outer_.pop_back();
    // What a variation without moves has to say is said of the move before it.
    note(std::exchange(awaiting_move_, {}).before);
  }

  void note(std::string_view text) {
    if (!style_.keeps_notes || report_.fault) return;
    if (depth_ > 0 && !line_.has_move) return add_to_comment(awaiting_move_.before, text);
    Notes& notes = game_.notes[line_.last];
    add_to_comment(notes.comment, text);
    if (notes == Notes{}) game_.notes.erase(line_.last);
  }

  void add_glyph(std::uint8_t glyph) {
    if (!style_.keeps_notes || report_.fault) return;
    (line_.has_move ? game_.notes[line_.last] : awaiting_move_).add_glyph(glyph);
  }

  void end_at(std::size_t place) { end_ = place; }

  void fail(Kind kind) { fail_at(start_, kind, in_.since(start_)); }

  [[gnu::noinline]] void fail_at(std::size_t offset, Kind kind, std::string_view word = {}) {
    if (report_.fault) return;
    report_.fault =
        GameFault{.kind = kind, .offset = offset, .word = std::string(word), .position = line_.now};
    if (style_.language != nullptr) end_at(in_.at());
  }

  Scanner& in_;
  const MovetextStyle& style_;
  Game& game_;
  MovetextReport& report_;
  Line line_;
  std::vector<Line> outer_;
  std::size_t depth_ = 0;  ///< Still counted after a fault, when `outer_` is not kept.
  Notes awaiting_move_;
  std::size_t start_ = 0;  ///< Of the token being read.
  std::size_t number_end_ = 0;
  bool past_move_one_ = false;
  std::optional<std::size_t> end_;
};

}  // namespace

void read_movetext(Scanner& in, const MovetextStyle& style, Game& game, MovetextReport& report) {
  MovetextReader(in, style, game, report).read();
}

}  // namespace parlour::chess::pgn
