#include "games/chess/pgn/passage.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "games/chess/pgn/language_choice.hpp"
#include "games/chess/pgn/tags.hpp"

namespace parlour::chess::pgn {
namespace {

/// A number and a move, or two moves, or a move that is all there is.
bool at_moves(const Scanner& in) {
  Scanner ahead = in.probe();
  const bool numbered = ahead.at_move_number();
  if (numbered) {
    while (is_digit(ahead.peek())) ahead.skip(1);
    ahead.skip_dots();
    ahead.skip_comments();
  }
  const std::string_view first = ahead.take_word();
  if (!looks_like_move(first)) return numbered && is_null_move(first);
  while (ahead.peek() == '!' || ahead.peek() == '?' || ahead.peek() == ',') ahead.skip(1);
  ahead.skip_comments();
  const std::string_view second = ahead.take_word();
  return numbered || second.empty() || looks_like_move(second) || read_outcome(second);
}

bool at_fen(const Scanner& in) {
  return looks_like_fen(in.probe().take_word());
}

/// In the middle of a line, only the plainest signs count.
bool at_game_within_line(const Scanner& in) {
  if (!in.at_tag()) return (in.rest().starts_with("1.") && at_moves(in)) || at_fen(in);
  Scanner ahead = in.probe();
  if (!ahead.take_tag()) return false;
  ahead.skip_blanks();
  return ahead.done() || is_line_end(ahead.peek()) || ahead.at_tag();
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
    in.take_word();
    in.skip_blanks();
    if (at_game_within_line(in)) return Passage::text_within_line;
  } while (!in.done() && !is_line_end(in.peek()));
  return Passage::text;
}

/// Leaves out the operations that follow the fourth field in EPD.
std::string_view take_bare_fen(Scanner& in) {
  const std::size_t start = in.at();
  std::size_t end = start;
  for (int field = 0; field < 6; ++field) {
    in.skip_blanks();
    if (in.done() || is_line_end(in.peek())) break;
    const std::string_view word = in.take_word();
    const bool is_move_number = is_digit(word.front()) && word.find('.') != std::string_view::npos;
    if (field >= 4 ? !std::ranges::all_of(word, is_digit) : is_move_number) break;
    end = in.at();
  }
  in.go_to(end);
  const std::string_view fen = in.since(start);
  in.skip_blanks();
  if (!at_moves(in)) in.take_line();
  return fen;
}

std::optional<GameFault> fault_if_midway(const Scanner& in) {
  Scanner ahead = in;
  ahead.skip_comments();
  const std::size_t start = ahead.at();
  if (!ahead.at_move_number()) return std::nullopt;
  while (is_digit(ahead.peek())) ahead.skip(1);
  if (parse_int(ahead.since(start)) == 1) return std::nullopt;
  return GameFault{GameFault::Kind::starts_midway, start, std::string(ahead.since(start))};
}

/// A sentence ahead of a game, such as "1.e4 openings, collected by Ann", only mentions moves.
bool only_mentions_moves(const MovetextReport& report, const Game& game, bool mid_line) {
  constexpr std::size_t longest_mention = 12;
  if (report.has_result || game.nodes.size() > 1 + longest_mention) return false;
  return mid_line || (report.fault && report.fault->kind == GameFault::Kind::not_a_move &&
                      std::ranges::none_of(report.fault->word, is_digit));
}

}  // namespace

Passage PassageReader::read(Scanner& in, bool mid_line, Game& game,
                            std::optional<GameFault>& fault) {
  in.skip_spaces();
  if (in.at() > 0) return Passage::text;
  const bool tagged = in.at_tag();
  if (!tagged && !at_fen(in)) {
    if (in.peek() == '{') in.skip_comments();
    const bool has_moves = at_moves(in);
    if (!has_moves && in.at() > 0) return Passage::text;
    if (!has_moves) return skip_text(in);
    in.go_to(0);
  }
  MovetextReport report = read_game(in, game);
  if (!tagged && !in.done() && only_mentions_moves(report, game, mid_line)) return Passage::text;
  fault = std::move(report.fault);
  return Passage::game;
}

MovetextReport PassageReader::read_game(Scanner& in, Game& game) {
  const std::string_view text = in.rest();
  pairs_.clear();
  game.tags.clear();
  game.notes.clear();
  game.nodes.resize(1);
  game.outcome = Outcome::unknown;

  MovetextReport report;
  bool has_movetext = true;
  if (in.at_tag()) {
    report.fault = read_tag_section(in, pairs_);
  } else if (at_fen(in)) {
    pairs_.push_back({"FEN", take_bare_fen(in)});
    in.skip_spaces();
    has_movetext = at_moves(in);
  } else {
    report.fault = fault_if_midway(in);
  }
  auto start = starting_position(pairs_, text);
  if (const auto* position = std::get_if<Position>(&start)) {
    game.start = *position;
  } else if (!report.fault) {
    report.fault = std::get<GameFault>(std::move(start));
  }
  if (has_movetext) read_moves(in, game, report);
  if (detail_ == Detail::everything) {
    for (const auto& [name, value] : pairs_) set_tag(game.tags, name, without_escapes(value));
  }
  return report;
}

void PassageReader::read_moves(Scanner& in, Game& game, MovetextReport& report) {
  const TagPair* result = find_tag(pairs_, "Result");
  const MovetextStyle style{.keeps_notes = detail_ == Detail::everything,
                            .double_forfeit = result != nullptr && result->value == "0-0"};
  const bool sound_so_far = !report.fault;
  const std::size_t start = in.at();
  read_movetext(in, style, game, report);
  if (sound_so_far && report.foreign) choose_language(in, start, style, game, report);
  if (game.outcome == Outcome::unknown && result != nullptr) {
    game.outcome = read_outcome(in_plain_type(trimmed(result->value))).value_or(Outcome::unknown);
  }
}

}  // namespace parlour::chess::pgn
