#include "games/chess/pgn/passage.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "games/chess/pgn/comment.hpp"
#include "games/chess/pgn/language_choice.hpp"
#include "games/chess/pgn/resuming.hpp"
#include "games/chess/pgn/tags.hpp"

namespace parlour::chess::pgn {
namespace {

/// After a first move that cannot be read: the reply, `2.` and a move show that it is a game.
bool at_second_move(Scanner ahead) {
  ahead.skip_annotations();
  if (!looks_like_move(ahead.take_word())) return false;
  ahead.skip_annotations();
  const auto number = ahead.take_move_number();
  return number && number->value == 2 && looks_like_move(ahead.take_word());
}

/// Where a tag comes twice the later counts, and the earlier is kept as a comment.
void keep_tags(std::span<const TagPair> pairs, Game& game) {
  for (const TagPair& pair : pairs) {
    std::string name(pair.name);
    std::erase(name, ' ');
    const std::size_t before = game.tags.size();
    set_tag(game.tags, name, without_escapes(pair.value));
    if (game.tags.size() > before) continue;
    const TagPair* earlier = find_tag({pairs.data(), &pair}, pair.name);
    if (earlier == nullptr || earlier->value == pair.value) continue;
    add_to_comment(game.notes[0].comment, name + ": " + without_escapes(earlier->value));
  }
}

/// A number and a move, or two moves, or a move that is all there is.
bool at_moves(const Scanner& in) {
  Scanner ahead = in.probe();
  bool in_emphasis = false;
  while (ahead.skip_markup(in_emphasis)) {
  }
  const bool numbered = ahead.take_move_number().has_value();
  if (numbered) ahead.skip_annotations();
  const std::string_view word = ahead.take_word();
  const std::string_view first = word.substr(0, undecorated_size(word));
  if (!looks_like_move(first)) {
    const bool joined =
        first.size() > 3 && std::ranges::count_if(first, is_digit) > 1 &&
        (looks_like_move(first.substr(0, 2)) || looks_like_move(first.substr(0, 3)));
    const bool descriptive = looks_descriptive(in_plain_type(first));
    if (!descriptive) return numbered && (joined || is_null_move(first) || at_second_move(ahead));
  }
  ahead.skip_annotations();
  const std::string_view second = ahead.take_word();
  return numbered || second.empty() || looks_like_move(second) || looks_descriptive(second) ||
         read_outcome(second);
}

/// Passes the word that an engine's command has between a position and its moves.
bool skip_moves_keyword(Scanner& in) {
  constexpr std::string_view keyword = "moves ";
  if (!in.rest().starts_with(keyword)) return false;
  in.skip(keyword.size());
  return true;
}

bool at_fen(const Scanner& in) {
  return looks_like_fen(in.probe().take_word());
}

/// In the middle of a line, only the plainest signs count.
bool at_game_within_line(const Scanner& in) {
  if (!in.at_tag()) {
    return ((in.rest().starts_with("1.") || in.rest().starts_with("1)")) && at_moves(in)) ||
           at_fen(in);
  }
  Scanner ahead = in.probe();
  if (!ahead.take_tag()) return false;
  ahead.skip_blanks();
  return ahead.at_line_end() || ahead.at_tag();
}

Passage skip_text(Scanner& in) {
  if (in.peek() == '{') {
    in.take_comment();
    return Passage::text;
  }
  if (in.peek() == ';' || in.peek() == '%') {
    in.take_line();
    return Passage::text;
  }
  do {
    bool in_emphasis = false;
    const bool opening = !in.skip_markup(in_emphasis) && in.take_word() == "startpos";
    in.skip_blanks();
    if (opening && skip_moves_keyword(in)) return Passage::text;
    if (at_game_within_line(in)) return Passage::text_within_line;
  } while (!in.done() && !is_line_end(in.peek()));
  return Passage::text;
}

std::string_view take_bare_fen(Scanner& in) {
  const std::string_view first = in.probe().take_word();
  in.skip(first.size() - fen_in(first).size());
  const std::size_t start = in.at();
  std::size_t end = start;
  for (int field = 0; field < 6; ++field) {
    in.skip_blanks();
    if (in.done() || is_line_end(in.peek())) break;
    const std::string_view word = in.take_word();
    const bool is_move_number = is_digit(word.front()) && word.find('.') != std::string_view::npos;
    if (word == "moves" || (field > 0 && first.find_first_of("_%+") != std::string_view::npos))
      break;
    if (field >= 4 ? !std::ranges::all_of(word, is_digit) : is_move_number) break;
    end = in.at();
  }
  in.go_to(end);
  return in.since(start);
}

/// A sentence ahead of a game, such as "1.e4 openings, collected by Ann", only mentions moves.
bool only_mentions_moves(const MovetextReport& report, const Game& game, std::string_view text,
                         bool mid_line) {
  constexpr std::size_t longest_mention = 12;
  const std::size_t moves = game.nodes.size() - 1;
  if (report.has_result || moves > longest_mention) return false;
  if (!report.fault) return mid_line && moves > 0 && moves <= 2;
  using enum GameFault::Kind;
  const GameFault& fault = *report.fault;
  const bool sentence_goes_on =
      fault.kind == not_a_move && std::ranges::none_of(fault.word, is_digit);
  if (mid_line) return sentence_goes_on || fault.kind == stray_bracket;
  return sentence_goes_on && !mentions_move(text.substr(fault.offset));
}

}  // namespace

Passage PassageReader::read(Scanner& in, bool mid_line, Game& game, MovetextReport& report) {
  in.skip_spaces();
  if (in.at() > 0) return Passage::text;
  const bool tagged = in.at_tag() || at_unquoted_tag(in) || at_unopened_tag(in);
  if (!tagged && !at_fen(in)) {
    if (in.peek() == '{') in.skip_comments();
    const bool has_moves = at_moves(in);
    if (!has_moves && in.at() > 0) return Passage::text;
    if (!has_moves) return skip_text(in);
    in.go_to(0);
  }
  report = read_game(in, tagged, game);
  const bool mention = pairs_.empty() && !tagged && !in.done() &&
                       only_mentions_moves(report, game, in.since(0), mid_line);
  return mention ? Passage::text : Passage::game;
}

MovetextReport PassageReader::read_game(Scanner& in, bool tagged, Game& game) {
  const std::string_view text = in.rest();
  pairs_.clear();
  game.tags.clear();
  game.notes.clear();
  game.nodes.resize(1);
  game.outcome = Outcome::unknown;

  MovetextReport report;
  bool has_movetext = true;
  if (tagged) {
    report.fault = read_tag_section(in, pairs_);
  } else if (at_fen(in)) {
    pairs_.push_back({"FEN", take_bare_fen(in)});
    in.skip_blanks();
    // The rest of its line is moves, or else a remark such as EPD's operations.
    if (!skip_moves_keyword(in) && !at_moves(in)) {
      std::string remark;
      add_to_comment(remark, in.take_line());
      if (!remark.empty()) game.notes[0].comment = std::move(remark);
    }
    in.skip_spaces();
    has_movetext = at_moves(in);
  }
  auto start = starting_position(pairs_, text);
  if (const auto* position = std::get_if<Position>(&start)) {
    game.start = *position;
  } else if (!report.fault) {
    report.fault = std::get<GameFault>(std::move(start));
  }
  if (has_movetext) read_moves(in, tagged, game, report);
  if (detail_ == Detail::everything) keep_tags(pairs_, game);
  return report;
}

void PassageReader::read_moves(Scanner& in, bool tagged, Game& game, MovetextReport& report) {
  const TagPair* result = find_tag(pairs_, "Result");
  const MovetextStyle style{.keeps_notes = detail_ == Detail::everything,
                            .double_forfeit = result != nullptr && result->value == "0-0",
                            .tagged = tagged,
                            .set_up = find_tag(pairs_, "FEN") != nullptr};
  const bool sound_so_far = !report.fault;
  const std::size_t start = in.at();
  read_movetext(in, style, game, report);
  if (sound_so_far && report.foreign) choose_language(in, start, style, game, report);
  if (game.outcome == Outcome::unknown && result != nullptr) {
    game.outcome = read_forfeit(in_plain_type(result->value)).value_or(Outcome::unknown);
  }
  if (game.outcome == Outcome::unknown) game.outcome = report.spoken_outcome;
}

}  // namespace parlour::chess::pgn
