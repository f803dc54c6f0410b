#include "fronts/terminal/screen/layout.hpp"

#include <algorithm>

namespace parlour::terminal {
namespace {

constexpr int usual_board_rows = 20;
constexpr int narrowest_panel = 19;
constexpr int widest_panel = 48;
constexpr int gutter = 2;
constexpr Ink title_ink{230, 94, true};
constexpr Ink problem_ink{231, 124};
constexpr Ink bold_ink{.bold = true};
constexpr Ink faint_ink{.faint = true};

struct InkedLine {
  std::string text;
  Ink ink;
};
using InkedLines = std::vector<InkedLine>;

void add_wrapped(InkedLines& lines, const Look& look, std::string_view text, int width, Ink ink) {
  for (std::string& part : look.wrap(text, width)) lines.push_back({std::move(part), ink});
}

void keep_last(InkedLines& lines, int count) {
  lines.erase(lines.begin(), lines.end() - std::clamp<std::ptrdiff_t>(count, 0, std::ssize(lines)));
}

void write_lines(TextGrid& canvas, int x, int y, const InkedLines& lines) {
  for (const InkedLine& line : lines) canvas.write(x, y++, line.text, line.ink);
}

/// The last `count` lines of what has been told from entry `from` on. Stale news is faint.
InkedLines story_lines(const Frame& frame, const Look& look, std::size_t from, int width,
                       int count) {
  InkedLines lines;
  for (std::size_t index = frame.transcript.size(); index-- > from;) {
    if (frame.transcript[index].kind != Entry::Kind::told) continue;
    InkedLines entry;
    add_wrapped(entry, look, frame.transcript[index].text, width,
                index >= frame.fresh_from ? Ink{} : faint_ink);
    if (std::cmp_greater(lines.size() + entry.size(), count)) break;
    lines.insert(lines.begin(), entry.begin(), entry.end());
  }
  return lines;
}

void write_player(TextGrid& canvas, int left, int y, int width, const PlayerLine& player) {
  const Look& look = canvas.look();
  const Ink ink = player.is_awaited ? bold_ink : Ink{};
  if (player.is_awaited) canvas.write(left, y, look.either("▸", ">"), ink);
  const std::string badge = look.colour ? " " + player.badge.glyph + " " : player.badge.glyph;
  int x = canvas.write(left + 2, y, badge, player.badge.ink) + 1;

  int right = left + width;
  for (const std::string& figure : {player.clock, player.badge.standing}) {
    if (figure.empty()) continue;
    right -= look.width_of(figure);
    canvas.write(right--, y, figure, ink);
  }
  x = canvas.write_within(x, y, right - x, player.name, ink) + 1;
  if (player.note.empty()) return;
  // Where there is colour to set it apart, its brackets can make room for it.
  std::string note = "(" + player.note + ")";
  if (look.colour && x + look.width_of(note) > right) note = player.note;
  if (x + look.width_of(note) <= right) canvas.write(x, y, note, faint_ink);
}

/// Returns the row after the last.
int write_players(TextGrid& canvas, int left, int y, const Frame& frame) {
  const int width = std::min(canvas.width() - left - 1, widest_panel);
  for (const PlayerLine& player : frame.players) write_player(canvas, left, y++, width, player);
  return y;
}

void write_title(TextGrid& canvas, const Frame& frame) {
  const Look& look = canvas.look();
  const std::string keys = say({"terminal.keys"});
  const int keys_at = canvas.width() - look.width_of(keys) - 1;
  canvas.fill(0, 0, canvas.width(), 1, title_ink.back);
  canvas.write_within(1, 0, keys_at - 2, frame.title, title_ink);
  canvas.write(keys_at, 0, keys, {.fore = title_ink.fore});
}

InkedLines answers_and_prompt(const Frame& frame, const Look& look, int width) {
  InkedLines lines;
  for (const Entry& entry : frame.transcript.subspan(frame.fresh_from)) {
    if (entry.kind == Entry::Kind::told) continue;
    add_wrapped(lines, look, entry.text, width,
                entry.kind == Entry::Kind::problem ? problem_ink : Ink{});
  }
  for (const std::string& text : frame.prompt) {
    add_wrapped(lines, look, text, width, &text == frame.prompt.data() ? bold_ink : Ink{});
  }
  return lines;
}

}  // namespace

bool has_room_for_answers(const Frame& frame, const Look& look, int columns, int rows) {
  const auto fresh = frame.transcript.subspan(frame.fresh_from);
  return std::ranges::count(fresh, Entry::Kind::file, &Entry::kind) == 0 &&
         std::ssize(answers_and_prompt(frame, look, columns - 1)) < rows;
}

TextGrid lay_out(const Frame& frame, const Look& look, int columns, int rows) {
  constexpr int rows_besides_board = 3;
  TextGrid canvas(look, columns, rows);
  write_title(canvas, frame);
  TextGrid board = frame.board(rows - rows_besides_board);
  if (board.width() + gutter + widest_panel / 2 > columns) {
    board = frame.board(std::min(rows - rows_besides_board, usual_board_rows));
  }
  const int top = board.height() + rows_besides_board + 3 <= rows ? 2 : 1;
  canvas.paste(0, top, board);

  // A long answer covers the board until the next line is typed.
  InkedLines below = answers_and_prompt(frame, look, columns - 1);
  keep_last(below, rows - 1);
  const int board_end = top + board.height();
  const bool has_sheet = !frame.score_sheet.empty();
  if (has_sheet) {
    const int spare = rows - board_end - static_cast<int>(below.size());
    const InkedLines told = story_lines(frame, look, frame.game_from, columns - 1, spare);
    below.insert(below.begin(), told.begin(), told.end());
  }
  const int below_top = rows - static_cast<int>(below.size());

  const int left = board.width() + gutter;
  const int width = std::min(columns - left - 1, widest_panel);
  const int panel_top = write_players(canvas, left, 2, frame) + 1;
  const int room = std::min(board_end, below_top) - panel_top;
  InkedLines panel;
  for (const std::string& line : frame.score_sheet) panel.push_back({line, {}});
  if (!has_sheet) panel = story_lines(frame, look, frame.game_from, std::max(width, 1), room);
  keep_last(panel, room);
  write_lines(canvas, left, panel_top, panel);

  // The stump of a board is only clutter.
  const int wiped_top = below_top < top + board.height() / 2 ? 1 : below_top;
  canvas.fill(0, wiped_top, columns, rows - wiped_top, Ink::unset);
  write_lines(canvas, 0, below_top, below);
  return canvas;
}

TextGrid board_with_players(const Frame& frame, const Look& look, int columns) {
  const TextGrid board =
      frame.board(columns >= least_columns ? usual_board_rows : usual_board_rows / 2);
  const bool beside = board.width() + gutter + narrowest_panel < columns;
  const int count = static_cast<int>(frame.players.size());
  TextGrid canvas(look, std::max(columns, board.width()),
                  beside ? std::max(board.height(), count + 1) : board.height() + count);
  canvas.paste(0, 0, board);
  write_players(canvas, beside ? board.width() + gutter : 0, beside ? 1 : board.height(), frame);
  return canvas;
}

}  // namespace parlour::terminal
