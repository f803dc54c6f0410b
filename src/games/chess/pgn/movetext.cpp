#include "games/chess/pgn/movetext.hpp"

#include <algorithm>
#include <utility>

#include "base/strings.hpp"
#include "games/chess/notation/read_move.hpp"
#include "games/chess/pgn/comment.hpp"
#include "games/chess/pgn/plain_move.hpp"
#include "games/chess/pgn/resuming.hpp"
#include "games/chess/pgn/spellings.hpp"
#include "games/chess/pgn/tags.hpp"

namespace parlour::chess::pgn {
namespace {

/// A word is read again after each move or mark that is taken off it, so its size must be bounded.
constexpr std::size_t longest_word = 500;

/// Whether a comment that runs to the end of its game has what could be left of a move.
bool may_hide_move(std::string_view comment) {
  return std::ranges::any_of(split_on_spaces(comment), [](std::string_view word) {
    return word.find_first_of("12345678-") != std::string_view::npos && !word.ends_with(']') &&
           !read_outcome(word);
  });
}

/// Every token is understood, kept as a comment, or named in a fault.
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
    if (!outer_.empty()) refuse_game(fault_at(line_.opened_at, Kind::unclosed_variation));
    if (spoken_after_ == line_.last) report_.spoken_outcome = spoken_.outcome;
  }

 private:
  using Kind = GameFault::Kind;

  struct Line {
    Position now;
    Position before_last_move;
    NodeIndex last = 0;
    bool has_move = false;
    std::size_t opened_at = 0;
    NodeIndex first_node = 0;
  };

  // Moves and other words.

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

  [[gnu::noinline]] void read_unusual_word(std::string_view word) {
    if (depth_ == 0 && line_.has_move && looks_like_fen(word) && in_.line_ends_before(start_) > 0) {
      return end_at(start_);
    }
    if (word.size() > longest_word) return fail(Kind::not_a_move);
    word = word.substr(0, undecorated_size(word));
    in_.go_to(start_ + word.size());
    const std::string plain = in_plain_type(word);
    if (const auto outcome = read_outcome(plain)) return read_result(*outcome);
    if (depth_ == 0 && !line_.has_move && in_.at_line_end()) {
      if (const auto outcome = read_forfeit(plain)) return read_result(*outcome);
    }
    if (depth_ == 0 && starts_prose(plain)) return read_prose();
    if (looks_descriptive(plain)) return fail(Kind::descriptive);
    if (!report_.foreign && looks_like_move(word) && !foreign_letter_in(word).empty()) {
      report_.foreign = GameFault{Kind::foreign_letter, start_, std::string(word)};
    }
    if (report_.fault || is_redundant(plain)) return;
    if (is_null_move(plain)) {
      return line_.now.in_check() ? fail(Kind::null_move_in_check) : play(Move::null());
    }
    if (const auto glyph = read_glyph(plain); glyph && !(plain == "N" && is_parted_knight())) {
      return add_glyph(*glyph);
    }
    if (depth_ == 0 && SpokenResult::knows(plain)) return hear(word);
    read_unusual_move(plain);
  }

  /// Whether the `N` just read is a knight parted from its square, and no novelty.
  [[nodiscard]] bool is_parted_knight() const {
    Scanner ahead = in_.probe();
    ahead.skip_annotations();
    return read_move(line_.now, "N" + std::string(ahead.take_word())).fault !=
           MoveFault::unreadable;
  }

  void read_unusual_move(std::string move) {
    const std::string_view word = in_.since(start_);
    const bool bracketed_promotion =
        in_.peek() == '(' && is_capital(in_.peek(1)) && in_.peek(2) == ')';
    if (bracketed_promotion) {
      move += in_.peek(1);
      in_.skip(3);
    }
    const std::size_t glyph_size = trailing_glyph_size(move);
    const auto glyph = read_glyph(std::string_view(move).substr(move.size() - glyph_size));
    move.resize(move.size() - glyph_size);
    if (move.ends_with('.') || move.ends_with(':')) move.pop_back();
    if (style_.language != nullptr) {
      auto english = in_english(move, *style_.language);
      if (!english) return fail(looks_like_move(move) ? Kind::foreign_letter : Kind::not_a_move);
      move = std::move(*english);
    }
    FoundMove found = read_move(line_.now, move);
    if (found.fault == MoveFault::unreadable) {
      // Among small letters, `B6` is more likely a bishop's move that has lost its file.
      const bool capitals = is_in_capitals(move);
      const bool doubtful = capitals && !seen_capitals_ && game_.nodes.size() > 2 &&
                            move.find('B') != std::string::npos;
      const auto spellings = doubtful ? std::vector<std::string>() : usual_spellings(move);
      seen_capitals_ = seen_capitals_ || (capitals && !spellings.empty());
      for (const std::string& spelling : spellings) {
        const FoundMove other = read_move(line_.now, spelling);
        if (other && found && other.move != found.move) return fail(Kind::two_meanings);
        if (other) found = other;
      }
      if (capitals && !spellings.empty()) move = spellings.back();
    }
    if (found) {
      play(found.move);
      if (glyph) add_glyph(*glyph);
      return;
    }
    // Only move numbers can show that a word was rightly taken for two moves.
    if (number_end_ > 0 && style_.language == nullptr) {
      if (const JoinedMove first = first_of_joined(line_.now, word); first.size > 0) {
        in_.go_to(start_ + first.size);
        return play(first.move);
      }
    }
    if (!parse_move(move)) return fail(Kind::not_a_move);
    GameFault fault = fault_at(start_, Kind::bad_move, in_.since(start_));
    fault.move = std::move(move);
    fail(std::move(fault));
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

  // Move numbers.

  void read_number() {
    constexpr int far_too_large = 200'000'000;
    std::size_t digits = 0;
    int number = 0;
    for (; is_digit(in_.peek(digits)); ++digits) {
      number = std::min(number, far_too_large) * 10 + (in_.peek(digits) - '0');
    }
    if ((in_.peek(digits) != '.' || number == 0) && !is_odd_move_number()) return;
    if (number == 1 && starts_another_game()) return end_at(start_);
    in_.skip(digits);
    while (in_.peek() == '.') in_.skip(1);
    if (in_.peek() == ':' || (in_.peek() == ')' && depth_ == 0)) in_.skip(1);
    const bool first = number_end_ == 0;
    number_start_ = start_;
    number_end_ = in_.at();
    if (depth_ == 0 && number > 1) past_move_one_ = true;
    if (number != due().number) read_other_number(number, first);
  }

  /// Reads the token itself if it is no move number.
  [[gnu::noinline]] bool is_odd_move_number() {
    for (const std::string_view spaced : {"1 - 0", "0 - 1", "1 – 0", "0 – 1", "1 : 0", "0 : 1"}) {
      if (!in_.rest().starts_with(spaced)) continue;
      in_.skip(spaced.size());
      read_result(spaced.front() == '1' ? Outcome::white_wins : Outcome::black_wins);
      return false;
    }
    if (style_.double_forfeit && trimmed(in_.probe().take_line()) == "0-0") {
      in_.take_word();
      read_result(Outcome::unknown);
      return false;
    }
    if (in_.at_move_number()) return true;
    read_word();
    return false;
  }

  [[gnu::noinline]] void read_other_number(int number, bool first) {
    // The moves from a set-up are often counted from 1, whatever its FEN says, or the reverse.
    if (first && style_.set_up) {
      number_shift_ += number - due().number;
      return;
    }
    const bool midway = first && depth_ == 0 && !line_.has_move;
    GameFault fault =
        fault_at(start_, midway ? Kind::starts_midway : Kind::wrong_number, std::to_string(number));
    fault.due_number = due().number;
    fail(std::move(fault));
  }

  [[nodiscard]] Due due() const { return due_in(line_); }
  [[nodiscard]] Due due_in(const Line& line) const {
    return {line.now, line.now.move_number() + number_shift_};
  }

  /// A game with no tags may follow one with no result.
  [[nodiscard]] bool starts_another_game() const {
    if (depth_ > 0 || (!line_.has_move && number_end_ == 0)) return false;
    const auto number = in_.probe().take_move_number();
    const bool needs_no_gap = !style_.tagged && (past_move_one_ || due().number > 1);
    return number && number->dots <= 1 && in_.line_ends_before(start_) > (needs_no_gap ? 0 : 1);
  }

  // Signs and brackets.

  void read_punctuation(char mark) {
    switch (mark) {
      case '{': return read_comment();
      case ';': return read_semicolon();
      case '(': return open_variation();
      case ')': return close_variation();
      case '$': return read_numbered_glyph();
      case '!':
      case '?': return read_judgement();
      case ',':
      case '.': return in_.skip(1);
      case ']':
      case '}': in_.skip(1); return fail(Kind::stray_bracket);
      default: return read_unusual_sign(mark);
    }
  }

  [[gnu::noinline]] void read_unusual_sign(char mark) {
    const int line_ends = in_.line_ends_before(start_);
    if (mark == '%' && line_ends > 0) {
      in_.take_line();
    } else if (depth_ == 0 && line_.has_move && line_ends > 0 && at_rule()) {
      read_prose();
    } else if (in_.skip_markup(in_emphasis_) || in_.skip_dots() > 0) {
      return;
    } else if (mark == '[') {
      read_square_bracket();
    } else if (const std::size_t size = emoji_size(in_.probe().rest()); size > 0) {
      in_.skip(size);
      note(in_.since(start_));
    } else {
      read_word();
    }
  }

  void read_square_bracket() {
    if (in_.at_tag() || (in_.line_ends_before(start_) > 1 && at_unquoted_tag(in_))) {
      return end_at(start_);
    }
    const std::size_t size = in_.probe().rest().find(']');
    if (in_.at_command() && size != std::string_view::npos) {
      in_.skip(size + 1);
      if (start_ > number_end_ + 1) command_end_ = in_.at();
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
    // On a score sheet, this is the offer of a draw.
    if (constexpr std::string_view offer = "(=)"; in_.rest().starts_with(offer)) {
      in_.skip(offer.size());
      return note(offer);
    }
    in_.skip(1);
    ++depth_;
    if (depth_ > deepest_variation) fail(Kind::too_deep);
    if (report_.fault) return;
    outer_.push_back(line_);
    line_ = {.now = line_.before_last_move,
             .before_last_move = line_.before_last_move,
             .last = game_.nodes[line_.last].parent,
             .opened_at = start_,
             .first_node = static_cast<NodeIndex>(game_.nodes.size())};
    if (!outer_.back().has_move) fail(Kind::variation_without_move);
  }

  void close_variation() {
    in_.skip(1);
    if (depth_ == 0) return fail(Kind::stray_bracket);
    if (report_.fault) {
      --depth_;
      return;
    }
    // What a variation without moves has to say is said of the move before it.
    const Notes notes = leave_variation();
    note(notes.before);
    for (const std::uint8_t glyph : notes.glyphs) add_glyph(glyph);
  }

  Notes leave_variation() {
    --depth_;
    line_ = outer_.back();
    outer_.pop_back();
    return std::exchange(awaiting_move_, {});
  }

  // Comments and prose.

  void read_comment() {
    in_.skip(1);
    if (in_.skip_to_brace() != '}') return read_broken_comment();
    note(in_.since(start_ + 1));
    in_.skip(1);
  }

  /// One that has an opening brace inside it, or no closing one.
  [[gnu::noinline]] void read_broken_comment() {
    const std::size_t brace = in_.at();
    in_.go_to(start_);
    const bool closed = in_.take_comment().has_value();
    const std::size_t end = in_.at();
    if (closed && in_.skip_to_brace() == '}') return end_comment(in_.at() + 1, false);
    in_.go_to(start_ + 1);
    const auto next =
        report_.fault ? std::nullopt : find_due_move(in_, due(), std::min(brace, end));
    if (next) return end_comment(*next, true);
    if (closed) return end_comment(end, false);
    in_.go_to(end);
    if (depth_ == 0 && line_.has_move && !may_hide_move(in_.since(start_))) {
      end_comment(end, true);
    } else {
      refuse_game(fault_at(start_, Kind::unclosed_comment));
    }
    end_at(end);
  }

  void end_comment(std::size_t end, bool guessed) {
    in_.go_to(end);
    std::string_view text = in_.since(start_);
    if (text.starts_with('{')) text.remove_prefix(1);
    if (text.ends_with('}')) text.remove_suffix(1);
    note(text);
    if (guessed) warn(fault_at(start_, Kind::broken_comment));
  }

  /// Whether the token is part of a comment that has lost its opening brace, which is then read.
  bool read_unopened_comment() {
    Scanner ahead = in_.probe();
    const bool at_end = in_.since(start_) == "}";
    if (!at_end && ahead.skip_to_brace() != '}') return false;
    ahead.skip(at_end ? 0 : 1);
    const bool after_command = at_end && command_end_ > 0 && start_ <= command_end_ + 1;
    if (!after_command && !at_due_move(ahead, due())) return false;
    end_comment(in_.at() + ahead.at(), true);
    return true;
  }

  /// Some people part their moves with semicolons.
  void read_semicolon() {
    const bool joined = start_ > 0 && !is_space(in_.since(start_ - 1).front());
    in_.skip(1);
    if (!joined || in_.at_line_end() || !at_due_move(in_, due())) note(in_.take_line());
  }

  /// The start of a mail's signature, the end of a block of code, or a line drawn across the page.
  [[nodiscard]] bool at_rule() const {
    Scanner ahead = in_.probe();
    const std::string word = in_plain_type(ahead.take_word());
    if (word.size() < 2 || word.find_first_not_of("-_=`") != std::string::npos) return false;
    return word != "--" || !at_movetext(ahead);
  }

  /// After a blank line, with a word that no movetext has.
  [[nodiscard]] bool starts_prose(std::string_view word) const {
    if (in_.line_ends_before(start_) < 2 || std::ranges::any_of(word, is_digit) ||
        looks_like_move(word) || looks_descriptive(word) || is_null_move(word) ||
        read_glyph(word)) {
      return false;
    }
    const auto is_legal_here = [&](const std::string& move) {
      return static_cast<bool>(read_move(line_.now, move));
    };
    if (std::ranges::any_of(usual_spellings(word), is_legal_here)) return false;
    return !SpokenResult::knows(word) ||
           !std::ranges::all_of(split_on_spaces(in_.probe().take_line()), SpokenResult::knows);
  }

  void read_prose() {
    in_.go_to(start_);
    const Prose prose = measure_prose(in_, due());
    if (prose.kind == Prose::Kind::after_game) return end_at(start_);
    if (prose.kind == Prose::Kind::between_moves) return end_comment(prose.end, false);
    in_.take_word();
    fail(Kind::not_a_move);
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

  // The end.

  void hear(std::string_view word) {
    if (std::exchange(spoken_after_, line_.last) != line_.last) spoken_ = {};
    spoken_.hear(word, line_.now.turn());
    note(word);
  }

  void read_result(Outcome outcome) {
    if (depth_ > 0) {
      Scanner ahead = in_.probe();
      ahead.skip_comments();
      // Some programs end a variation with a result, and some people put the game's in brackets.
      if (ahead.peek() == ')') {
        if (outer_.size() != 1 || line_.has_move) return;
        spoken_.outcome = outcome;
        spoken_after_ = outer_.back().last;
        return note(in_.since(start_));
      }
      if (find_variation_end(in_)) return fail(Kind::after_result);
    } else if (moves_follow_result(in_, due())) {
      return fail(Kind::after_result);
    }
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

  void end_at(std::size_t place) { end_ = place; }

  // Faults.

  [[nodiscard]] GameFault fault_at(std::size_t offset, Kind kind,
                                   std::string_view word = {}) const {
    return {.kind = kind, .offset = offset, .word = std::string(word), .position = line_.now};
  }

  [[gnu::noinline]] void fail(Kind kind) {
    if (!report_.fault) fail(fault_at(start_, kind, in_.since(start_)));
  }

  /// It costs only the variation or comment that it is in, if the end of that can be told.
  void fail(GameFault fault) {
    if (report_.fault) return;
    if (fault.kind >= Kind::too_deep) return refuse_game(std::move(fault));
    const bool stray = fault.kind == Kind::not_a_move || fault.kind == Kind::stray_bracket;
    if (stray && read_unopened_comment()) return;
    if (outer_.empty()) return refuse_game(std::move(fault));
    if (const auto end = find_variation_end(in_)) return drop_variation(*end, std::move(fault));
    // It is never closed, but the line outside may go on from the number just read.
    fault = fault_at(line_.opened_at, Kind::unclosed_variation);
    const std::size_t here = in_.at();
    in_.go_to(number_start_);
    if (line_.has_move && number_start_ > line_.opened_at && start_ <= number_end_ + 1 &&
        at_due_move(in_, due_in(outer_.back()))) {
      return drop_variation(number_start_, std::move(fault));
    }
    in_.go_to(here);
    refuse_game(std::move(fault));
  }

  /// Keeps its text as a comment. A remark in round brackets loses nothing by that.
  void drop_variation(std::size_t end, GameFault fault) {
    in_.go_to(end);
    std::string text(in_.since(line_.opened_at));
    const bool remark = !line_.has_move && !mentions_move(text) && fault.kind != Kind::descriptive;
    game_.nodes.resize(line_.first_node);
    game_.notes.erase(game_.notes.lower_bound(line_.first_node), game_.notes.end());
    leave_variation();
    // Its clocks and evaluations are not those of the move that it now follows.
    std::erase(text, '%');
    note(text);
    if (!remark) warn(std::move(fault));
  }

  void warn(GameFault fault) {
    if (report_.warnings.size() == most_warnings) {
      return refuse_game(fault_at(fault.offset, Kind::too_many_warnings));
    }
    if (!report_.fault) report_.warnings.push_back(std::move(fault));
  }

  void refuse_game(GameFault fault) {
    if (report_.fault) return;
    report_.fault = std::move(fault);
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
  std::size_t number_start_ = 0;
  std::size_t number_end_ = 0;
  std::size_t command_end_ = 0;  ///< Of one outside braces, where no move is awaited.
  int number_shift_ = 0;         ///< From the position's move numbers to the text's.
  bool past_move_one_ = false;
  bool seen_capitals_ = false;
  bool in_emphasis_ = false;
  SpokenResult spoken_;
  NodeIndex spoken_after_ = 0;
  std::optional<std::size_t> end_;
};

}  // namespace

void read_movetext(Scanner& in, const MovetextStyle& style, Game& game, MovetextReport& report) {
  MovetextReader(in, style, game, report).read();
}

}  // namespace parlour::chess::pgn
