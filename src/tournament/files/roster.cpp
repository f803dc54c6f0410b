#include <algorithm>
#include <map>

#include "base/split.hpp"
#include "base/strings.hpp"
#include "games/common/catalogue.hpp"
#include "tournament/files/lines.hpp"
#include "tournament/files/spreadsheets.hpp"

namespace parlour::tournament {
namespace {

/// Far longer than any name. The rest of a longer cell is not looked at.
constexpr std::size_t longest_cell = 4096;

struct RosterRow {
  int line = 1;
  std::vector<std::string> cells;

  [[nodiscard]] std::string cell(std::optional<int> column) const {
    return column && *column < std::ssize(cells) ? cells[*column] : "";
  }
  [[nodiscard]] auto filled() const {
    return std::ranges::count_if(cells, [](const std::string& one) { return !one.empty(); });
  }
};
using RosterRows = std::vector<RosterRow>;

/// The columns that matter. A name is the first two, joined.
struct RosterColumns {
  std::optional<int> name;
  std::optional<int> surname;
  std::optional<int> rating;
};

/// With single spaces, of the ordinary kind, and without the apostrophe that marks a cell as text.
std::string tidy_cell(std::string cell) {
  for (const std::string_view space : {"\u00A0", "\u202F", "\u200B", "\uFEFF", "\n", "\t"}) {
    for (auto at = cell.find(space); at != std::string::npos; at = cell.find(space, at)) {
      cell.replace(at, space.size(), " ");
    }
  }
  std::string tidy;
  for (const auto word : split_on_spaces(cell)) tidy.append(tidy.empty() ? "" : " ").append(word);
  if (tidy.starts_with('\'') && tidy.find_first_of("=+-@0123456789") == 1) tidy.erase(0, 1);
  return tidy;
}

/// The length of the quoted cell that `text` begins with, if its quotes are a spreadsheet's.
std::optional<std::size_t> quoted_length(std::string_view text, char separator) {
  if (!text.starts_with('"')) return std::nullopt;
  std::size_t end = text.find('"', 1);
  while (end != std::string_view::npos && text.substr(end).starts_with("\"\"")) {
    end = text.find('"', end + 2);
  }
  if (end == std::string_view::npos) return std::nullopt;
  const std::size_t next = text.find_first_not_of(' ', end + 1);
  if (next != std::string_view::npos && text[next] != separator && text[next] != '\n') return {};
  return end + 1;
}

/// Empty rows are left out.
RosterRows split_rows(std::string_view text, char separator) {
  RosterRows rows;
  const std::string ends{separator, '\n'};
  RosterRow row;
  for (int line = 1; !text.empty();) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    const auto quoted = quoted_length(text, separator);
    const std::size_t end = std::min(text.find_first_of(ends, quoted.value_or(0)), text.size());
    std::string cell(quoted ? text.substr(1, *quoted - 2) : text.substr(0, end));
    line += static_cast<int>(std::ranges::count(cell, '\n'));
    cell.resize(std::min(cell.size(), longest_cell));
    for (auto at = cell.find('"'); quoted && at != std::string::npos; at = cell.find('"', at + 1)) {
      cell.erase(at, 1);
    }
    row.cells.push_back(tidy_cell(std::move(cell)));
    const bool ends_row = end + 1 >= text.size() || text[end] == '\n';
    text.remove_prefix(std::min(end + 1, text.size()));
    if (!ends_row) continue;
    if (row.filled() > 0) rows.push_back(std::move(row));
    row = {.line = ++line};
  }
  return rows;
}

/// By whichever separator splits the most rows. A comma may be part of a name, so it comes last.
RosterRows rows_of(std::string_view text) {
  RosterRows best;
  std::ptrdiff_t most = -1;
  for (const char separator : {'\t', ';', '|', ','}) {
    RosterRows rows = split_rows(text, separator);
    const auto split = std::ranges::count_if(rows, [](auto& row) { return row.cells.size() > 1; });
    if (split <= most) continue;
    most = split;
    best = std::move(rows);
  }
  std::erase_if(best, [](const RosterRow& row) {
    return row.cells[0].starts_with("sep=") || row.cells[0].starts_with("```");
  });
  return best;
}

struct Headings {
  std::vector<std::string> all;
  /// Each language's first, such as "name". The others may be somebody's name too, as Player is.
  std::vector<std::string> sure;
};

/// In every language, since a school's spreadsheet need not be in its teacher's.
const Headings& headings_for(const std::string& what) {
  static const auto known = [] {
    std::map<std::string, Headings> found;
    for (const std::string& language : languages()) {
      const InLanguage speaking(language);
      for (const char* sort : {"name", "first_name", "surname", "rating", "total"}) {
        const std::string list = case_folded(say({"roster.headings", {{"value", sort}}}));
        found[sort].sure.push_back(list.substr(0, list.find(',')));
        for (const std::string_view word : split_at(',', list)) found[sort].all.emplace_back(word);
      }
    }
    return found;
  }();
  return known.at(what);
}

std::optional<int> column_headed(const RosterRow& row, const std::vector<std::string>& words) {
  std::vector<std::string> cells;
  for (const std::string& cell : row.cells) {
    std::erase_if(cells.emplace_back(case_folded(cell)), [](char letter) {
      return std::string_view(" _-:*").find(letter) != std::string_view::npos;
    });
  }
  const auto word = std::ranges::find_first_of(words, cells);
  if (word == words.end()) return std::nullopt;
  return static_cast<int>(std::ranges::find(cells, *word) - cells.begin());
}

RosterColumns headed_columns(const RosterRow& row) {
  const auto headed = [&](const char* what) { return column_headed(row, headings_for(what).all); };
  RosterColumns columns{headed("first_name"), headed("surname"), headed("rating")};
  // Beside a first name, "Name" is the surname.
  if (const auto name = headed("name"); !columns.name || !columns.surname) {
    (columns.name ? columns.surname : columns.name) = name;
  }
  return columns;
}

bool may_be_name(const std::string& cell) {
  return !cell.empty() && cell.find('@') == std::string::npos &&
         std::ranges::count_if(cell, [](char one) { return one > '9' || (one & 0x80) != 0; }) >
             std::ranges::count_if(cell, [](char one) { return one >= '0' && one <= '9'; });
}

/// The first column of names. If they are single words, the next column of words is of surnames,
/// unless it mostly repeats itself, as a class does.
RosterColumns guessed_columns(const RosterRows& rows) {
  const auto mostly = [&](int column, auto fits) {
    const auto fitting =
        std::ranges::count_if(rows, [&](const RosterRow& row) { return fits(row.cell(column)); });
    return 2 * fitting > std::ssize(rows);
  };
  constexpr int columns_searched = 16;
  for (int column = 0; column < columns_searched; ++column) {
    if (!mostly(column, may_be_name)) continue;
    const auto is_word = [](const std::string& cell) {
      return cell.find(' ') == std::string::npos;
    };
    const auto is_surname = [](const std::string& cell) {
      return may_be_name(cell) && cell.size() > 1 &&
             cell.find_first_of("0123456789") == std::string::npos;
    };
    std::map<std::string, int> next;
    for (const RosterRow& row : rows) ++next[row.cell(column + 1)];
    const bool has_surnames =
        mostly(column, is_word) && mostly(column + 1, is_surname) && 2 * next.size() > rows.size();
    return {column, has_surnames ? std::optional(column + 1) : std::nullopt};
  }
  return {};
}

/// The rows above a heading are dropped, so one doubtful word must have only a title above it.
bool is_heading(const RosterRows& rows, RosterRows::const_iterator row) {
  const RosterColumns columns = headed_columns(*row);
  if (!columns.name && !columns.surname) return false;
  const auto is_sure = [&](const char* what) {
    return column_headed(*row, headings_for(what).sure).has_value();
  };
  if ((columns.name && columns.surname) || columns.rating || is_sure("name") ||
      is_sure("first_name")) {
    return true;
  }
  const auto is_narrower = [&](const RosterRow& other) { return other.filled() < row->filled(); };
  if (row == rows.begin()) return true;
  return std::all_of(rows.begin(), row, is_narrower) && row + 1 != rows.end() &&
         !is_narrower(row[1]);
}

/// In a list of one column, a comma belongs to the name.
void rejoin_names(RosterRows& rows) {
  for (RosterRow& row : rows) {
    for (std::size_t at = 1; at < row.cells.size(); ++at) {
      if (may_be_name(row.cells[at])) row.cells[0] += ", " + row.cells[at];
    }
    row.cells.resize(1);
  }
}

/// Makes one column of a list that was typed along a line, or with a comma in a few of its names.
void straighten(RosterRows& rows) {
  const auto plain = std::ranges::count_if(rows, [](auto& row) { return row.cells.size() == 1; });
  if (2 * plain > std::ssize(rows)) return rejoin_names(rows);
  // Two would be one person's first name and surname.
  if (rows.size() != 1 || std::ranges::count_if(rows[0].cells, may_be_name) < 3) return;
  const RosterRow only = std::move(rows[0]);
  rows.clear();
  for (const std::string& cell : only.cells) {
    if (may_be_name(cell)) rows.push_back({only.line, {cell}});
  }
}

/// Takes the headings out of `rows`, with any title above them.
RosterColumns find_columns(RosterRows& rows) {
  constexpr std::ptrdiff_t rows_searched = 20;
  const auto end = rows.begin() + std::min(rows_searched, std::ssize(rows));
  auto heading = end;
  for (auto row = rows.begin(); row != end; ++row) {
    // A title may be such a word too, but it stands alone.
    if (is_heading(rows, row) && (heading == end || row->filled() > heading->filled())) {
      heading = row;
    }
  }
  if (heading == end) {
    straighten(rows);
    return guessed_columns(rows);
  }
  const RosterRow found = *heading;
  rows.erase(rows.begin(), heading + 1);
  std::erase_if(rows, [&](const RosterRow& row) { return row.cells == found.cells; });
  if (found.cells.size() == 1) rejoin_names(rows);
  return headed_columns(found);
}

/// Without the "3." or the dash that a typed list puts before it.
std::string without_bullet(const std::string& name) {
  const std::string mark = name.substr(0, name.find(' '));
  const std::size_t digits = mark.find_first_not_of("0123456789");
  const bool is_number =
      mark.size() > 1 && digits + 1 == mark.size() && (mark.back() == '.' || mark.back() == ')');
  const bool is_bullet = is_number || mark == "-" || mark == "*" || mark == "•";
  return is_bullet ? name.substr(std::min(mark.size() + 1, name.size())) : name;
}

/// No rating is in thousands or has a fraction that matters, so 1,500 and 1500.0 are both clear.
Checked<int> read_rating(const std::string& written, int line) {
  std::string cell = case_folded(written);
  if (cell.find_first_of("0123456789") == std::string::npos) return 0;
  if (cell.size() >= 5 && std::string_view(",.' ").find(cell[1]) != std::string_view::npos) {
    cell.erase(1, 1);
  }
  const auto rating = parse_int(std::string_view(cell).substr(0, cell.find_first_of(".,?")));
  if (rating && *rating >= 0 && *rating <= highest_rating) return *rating;
  return refuse(Fault::bad_request, "roster.bad_rating",
                {{"line", line}, {"value", printable(written)}, {"most", highest_rating}});
}

}  // namespace

Checked<std::vector<Player>> read_roster(std::string_view bytes) {
  if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF\x11\xE0") ||
      bytes.starts_with("%PDF")) {
    return refuse(Fault::bad_request, "roster.not_text");
  }
  if (bytes.size() > longest_roster) {
    return refuse(Fault::too_large, "input.too_long", {{"limit", longest_roster}});
  }
  RosterRows rows = rows_of(plain_text(bytes));
  const RosterColumns columns = find_columns(rows);
  std::vector<Player> players;
  std::map<std::string, int> lines;
  const std::vector<std::string>& totals = headings_for("total").all;
  for (const RosterRow& row : rows) {
    const std::string name =
        without_bullet(tidy_cell(row.cell(columns.name) + " " + row.cell(columns.surname)));
    if (name.empty() || std::ranges::count(totals, case_folded(name)) > 0) continue;
    const auto rating = read_rating(row.cell(columns.rating), row.line);
    if (!rating) return pass_on(rating);
    if (const auto [other, is_new] = lines.emplace(case_folded(name), row.line); !is_new) {
      return refuse(Fault::bad_request, "roster.name_twice",
                    {{"name", printable(name)}, {"line", row.line}, {"other", other->second}});
    }
    players.push_back({.name = name, .rating = *rating});
    if (players.size() > most_players) {
      return refuse(Fault::too_large, "tournament.too_many_players", {{"limit", most_players}});
    }
  }
  if (players.empty()) return refuse(Fault::bad_request, "roster.no_names");
  return players;
}

}  // namespace parlour::tournament
