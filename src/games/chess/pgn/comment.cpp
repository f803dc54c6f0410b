#include "games/chess/pgn/comment.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "base/strings.hpp"
#include "games/chess/pgn/scanner.hpp"

namespace parlour::chess::pgn {
namespace {

constexpr auto nowhere = std::string_view::npos;
constexpr std::size_t square_mark_size = 3;
constexpr std::size_t arrow_mark_size = 5;

/// The size of the control character, line separator or direction mark that `text` starts with.
std::size_t control_size(std::string_view text) {
  const auto character = first_character(text);
  return character && character->is_control() ? character->size : 0;
}

/// Removes and gives what comes before the next `separator`.
std::string_view take_field(std::string_view& text, char separator) {
  const std::string_view field = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), field.size() + 1));
  return trimmed(field);
}

/// `12.5` as 12500.
std::optional<std::int64_t> read_thousandths(std::string_view text) {
  const std::string_view whole = take_field(text, '.');
  if (whole.empty() || whole.size() > 6 || !std::ranges::all_of(whole, is_digit) ||
      !std::ranges::all_of(text, is_digit)) {
    return std::nullopt;
  }
  std::string fraction(text);
  fraction.resize(3, '0');
  return std::int64_t{*parse_int(whole)} * 1000 + *parse_int(fraction);
}

std::string zero_padded(std::int64_t number, std::size_t width) {
  const std::string digits = std::to_string(number);
  return std::string(width - std::min(width, digits.size()), '0') + digits;
}

std::optional<std::chrono::milliseconds> read_clock(std::string_view text) {
  if (text.empty() || std::ranges::count(text, ':') > 2) return std::nullopt;
  std::chrono::milliseconds time{0};
  while (!text.empty()) {
    const auto part = read_thousandths(take_field(text, ':'));
    if (!part) return std::nullopt;
    time = time * 60 + std::chrono::milliseconds(*part);
  }
  return time;
}

std::string write_clock(std::chrono::milliseconds time) {
  const std::int64_t seconds = time.count() / 1000;
  std::string fraction = "." + zero_padded(time.count() % 1000, 3);
  while (fraction.ends_with('0') || fraction.ends_with('.')) fraction.pop_back();
  return std::to_string(seconds / 3600) + ":" + zero_padded(seconds / 60 % 60, 2) + ":" +
         zero_padded(seconds % 60, 2) + fraction;
}

std::optional<Evaluation> read_evaluation(std::string_view text) {
  std::string_view score = take_field(text, ',');
  const bool mate = score.starts_with('#');
  if (mate) score.remove_prefix(1);
  const int sign = score.starts_with('-') ? -1 : 1;
  if (score.starts_with('-') || score.starts_with('+')) score.remove_prefix(1);
  const auto thousandths = read_thousandths(score);
  const auto depth = parse_int(trimmed(text));
  if (!thousandths || (!text.empty() && depth.value_or(-1) < 0)) return std::nullopt;
  if (mate) {
    return Evaluation{Evaluation::Unit::moves_to_mate, sign * static_cast<int>(*thousandths / 1000),
                      depth};
  }
  // ChessBase writes whole centipawns and a depth, where others write pawns with a point.
  const int divisor = depth && score.find('.') == nowhere ? 1000 : 10;
  return Evaluation{Evaluation::Unit::centipawns, sign * static_cast<int>(*thousandths / divisor),
                    depth};
}

std::string write_evaluation(const Evaluation& evaluation) {
  const int size = std::abs(evaluation.amount);
  const std::string sign = evaluation.amount < 0 ? "-" : "";
  const std::string score =
      evaluation.unit == Evaluation::Unit::moves_to_mate
          ? "#" + sign + std::to_string(size)
          : sign + std::to_string(size / 100) + "." + zero_padded(size % 100, 2);
  return evaluation.depth ? score + "," + std::to_string(*evaluation.depth) : score;
}

bool read_marks(std::string_view text, std::vector<std::string>& marks) {
  std::vector<std::string> found;
  while (!text.empty()) found.emplace_back(take_field(text, ','));
  if (!std::ranges::all_of(found, is_mark)) return false;
  marks.insert(marks.end(), found.begin(), found.end());
  return true;
}

std::string marks_of_size(const std::vector<std::string>& marks, std::size_t size) {
  std::string list;
  for (const std::string& mark : marks) {
    if (mark.size() == size) list += (list.empty() ? "" : ",") + mark;
  }
  return list;
}

/// Whether the command, without its brackets, was understood.
bool read_command(std::string_view command, Comment& comment) {
  const std::string_view name = take_field(command, ' ');
  if (name == "clk" && !comment.clock) return (comment.clock = read_clock(command)).has_value();
  if (name == "eval" && !comment.evaluation) {
    return (comment.evaluation = read_evaluation(command)).has_value();
  }
  return (name == "cal" || name == "csl") && read_marks(command, comment.marks);
}

}  // namespace

Comment read_comment(std::string_view written) {
  Comment comment;
  while (true) {
    const std::size_t open = written.find("[%");
    const std::size_t close = written.find(']', open);
    if (close == nowhere) break;
    add_to_comment(comment.text, written.substr(0, open));
    const std::string_view command = written.substr(open, close + 1 - open);
    if (!read_command(command.substr(2, command.size() - 3), comment)) {
      add_to_comment(comment.commands, command);
    }
    written.remove_prefix(close + 1);
  }
  add_to_comment(comment.text, written);
  return comment;
}

std::string write_comment(const Comment& comment) {
  std::string written;
  const auto add_command = [&](const std::string& name, const std::string& value) {
    if (!value.empty()) add_to_comment(written, "[%" + name + " " + value + "]");
  };
  if (comment.evaluation) add_command("eval", write_evaluation(*comment.evaluation));
  if (comment.clock) add_command("clk", write_clock(*comment.clock));
  add_command("csl", marks_of_size(comment.marks, square_mark_size));
  add_command("cal", marks_of_size(comment.marks, arrow_mark_size));
  add_to_comment(written, comment.commands);
  add_to_comment(written, comment.text);
  return written;
}

bool is_mark(std::string_view text) {
  const auto square_at = [&](std::size_t at) {
    return text[at] >= 'a' && text[at] <= 'h' && text[at + 1] >= '1' && text[at + 1] <= '8';
  };
  const bool shaped =
      text.size() == square_mark_size || (text.size() == arrow_mark_size && square_at(3));
  return shaped && square_at(1) && std::string_view("GRYB").find(text.front()) != nowhere;
}

std::string without_controls(std::string_view text) {
  std::string safe;
  safe.reserve(text.size());
  while (!text.empty()) {
    const std::size_t control = control_size(text);
    safe += control > 0 ? ' ' : text.front();
    text.remove_prefix(std::max<std::size_t>(control, 1));
  }
  return safe;
}

void add_to_comment(std::string& comment, std::string_view more) {
  bool space_due = true;
  for (const char c : without_controls(more)) {
    if (c == ' ') {
      space_due = true;
      continue;
    }
    if (space_due && !comment.empty()) comment += ' ';
    space_due = false;
    comment += c == '{' ? '(' : c == '}' ? ')' : c;
  }
}

}  // namespace parlour::chess::pgn
