#include "fronts/terminal/screen/display.hpp"

#include <iostream>

#include "fronts/terminal/screen/layout.hpp"

namespace parlour::terminal {
namespace {

// ECMA-48, and xterm's second screen, which a terminal that has none ignores.
constexpr std::string_view take_screen = "\x1b[?1049h\x1b[2J";
constexpr std::string_view leave_screen = "\x1b[?1049l";
constexpr std::string_view wipe_row = "\r\x1b[K";
constexpr std::string_view save_cursor = "\0337";
constexpr std::string_view restore_cursor = "\0338";

std::string at_wiped_row(std::size_t row) {
  return "\x1b[" + std::to_string(row + 1) + ";1H\x1b[K";
}

}  // namespace

bool Display::show(const Frame& frame) {
  const Size size = terminal_size();
  if (console_.can_edit && !console_.words_only && size.columns >= least_columns &&
      size.rows >= least_rows) {
    if (has_room_for_answers(frame, console_.look, size.columns, size.rows - 1)) {
      return paint(frame, size);
    }
    // A long answer scrolls until the next line is typed, with no board to push it away.
    if (!painted_.empty()) prompt_shown_.clear();
    board_shown_ = frame.board_number;
  }
  return scroll(frame);
}

bool Display::paint(const Frame& frame, Size size) {
  const TextGrid canvas = lay_out(frame, console_.look, size.columns, size.rows - 1);
  const bool afresh = std::ssize(painted_) != canvas.height();
  if (afresh) {
    step_aside();
    painted_.resize(canvas.height());
  }
  std::string changes;
  for (int row = 0; row < canvas.height(); ++row) {
    std::string text = canvas.row(row);
    if (text == painted_[row]) continue;
    changes += at_wiped_row(row) + text;
    painted_[row] = std::move(text);
  }
  if (afresh) {
    std::cout << take_screen << changes << at_wiped_row(painted_.size());
  } else if (!changes.empty()) {
    std::cout << save_cursor << changes << restore_cursor;
  }
  std::cout.flush();
  entries_shown_ = frame.transcript.size();
  board_shown_ = -1;
  return afresh;
}

bool Display::scroll(const Frame& frame) {
  const Look& look = console_.look;
  std::string text;
  for (const Entry& entry : frame.transcript.subspan(entries_shown_)) {
    text += look.fit(entry.text) + '\n';
  }
  entries_shown_ = frame.transcript.size();
  const bool has_moved = board_shown_ != frame.board_number;
  if (!frame.is_passing && (has_moved || prompt_shown_ != frame.prompt)) {
    if (has_moved) text += board_text(frame);
    for (const std::string& line : frame.prompt) text += look.fit(line) + '\n';
    if (console_.words_only && !frame.time_left.empty()) text += frame.time_left + '\n';
    board_shown_ = frame.board_number;
    prompt_shown_ = frame.prompt;
  }
  if (text.empty()) return false;
  step_aside();
  std::cout << text << std::flush;
  return true;
}

std::string Display::board_text(const Frame& frame) const {
  if (console_.words_only) return "";
  const TextGrid canvas = board_with_players(frame, console_.look, terminal_size().columns);
  std::string text = "\n";
  for (int row = 0; row < canvas.height(); ++row) text += canvas.row(row) + '\n';
  return text;
}

void Display::end_line() {
  std::cout << (painted_.empty() ? "\n" : at_wiped_row(painted_.size())) << std::flush;
}

void Display::step_aside() {
  if (!painted_.empty()) std::cout << leave_screen;
  if (console_.can_edit) std::cout << wipe_row << std::flush;
  painted_.clear();
}

void Display::finish(const Frame& frame, const std::vector<std::string>& farewell) {
  const bool had_screen = !painted_.empty();
  step_aside();
  if (had_screen) std::cout << board_text(frame);
  for (const std::string& line : farewell) std::cout << console_.look.fit(line) << '\n';
  std::cout.flush();
}

}  // namespace parlour::terminal
