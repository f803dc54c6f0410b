#include <algorithm>
#include <map>
#include <set>

#include "base/split.hpp"
#include "base/strings.hpp"
#include "tournament/files/lines.hpp"
#include "tournament/files/trf.hpp"

namespace parlour::tournament {
namespace {

/// One player's round. Letters are in lower case.
struct TrfEntry {
  int opponent = 0;
  char colour = '-';
  char result = ' ';

  [[nodiscard]] bool is_one_of(std::string_view results) const {
    return results.find(result) != std::string_view::npos;
  }
  [[nodiscard]] int points() const { return is_one_of("1+wfu") ? 2 : is_one_of("=dh") ? 1 : 0; }
  [[nodiscard]] bool is_forfeit() const { return is_one_of("+-"); }
  [[nodiscard]] bool was_paired() const { return opponent != 0 || result == 'u'; }
};

struct TrfPlayer {
  int line = 0;
  int number = 0;
  Player player;
  std::optional<int> points;
  std::vector<TrfEntry> entries;

  [[nodiscard]] TrfEntry in_round(int round) const {
    return round <= std::ssize(entries) ? entries[round - 1] : TrfEntry();
  }
};

struct TrfFile {
  std::string name;
  std::map<int, TrfPlayer> players;
  std::optional<int> rounds;
  std::set<std::pair<int, int>> absences;  ///< Round and number. Round 0 is whichever is next.
  bool top_is_white = true;
};

tl::unexpected<Refusal> flaw(int line, const std::string& key, Json params = Json::object()) {
  params["line"] = line;
  return refuse(Fault::bad_request, "trf." + key, std::move(params));
}

/// A line by its columns, which count from 1.
class Columns {
 public:
  /// Programs differ in whether a letter of several bytes takes one column.
  Columns(std::string_view line, bool by_bytes) : line_(line) {
    for (std::size_t at = 0; at < line.size(); ++at) {
      if (by_bytes || !continues_character(line[at])) starts_.push_back(at);
    }
  }

  [[nodiscard]] int count() const { return static_cast<int>(starts_.size()); }
  [[nodiscard]] std::string_view between(int first, int last) const {
    const auto start = [&](int at) { return at < count() ? starts_[at] : line_.size(); };
    return trimmed(line_.substr(start(first - 1), start(last) - start(first - 1)));
  }
  [[nodiscard]] bool is_blank(int column) const { return between(column, column).empty(); }

 private:
  std::string_view line_;
  std::vector<std::size_t> starts_;
};

std::optional<TrfEntry> read_trf_entry(const Columns& columns, int first) {
  for (const int gap : {-2, -1, 4, 6}) {
    if (!columns.is_blank(first + gap)) return std::nullopt;
  }
  const std::string_view number = columns.between(first, first + 3);
  const auto opponent = number.empty() ? 0 : parse_int(number);
  const std::string colour = lower_case(columns.between(first + 5, first + 5));
  const std::string result = lower_case(columns.between(first + 7, first + 7));
  if (!opponent || *opponent < 0) return std::nullopt;
  const TrfEntry entry{*opponent, colour.empty() ? '-' : colour[0],
                       result == "½"    ? '='
                       : result.empty() ? ' '
                                        : result[0]};
  const bool has_colour = entry.colour == 'w' || entry.colour == 'b';
  if (!has_colour && entry.colour != '-') return std::nullopt;
  // Older programs write a bye as a result against nobody.
  const bool fits = entry.opponent == 0 ? entry.is_one_of(" hfuz+-1=0")
                                        : entry.is_one_of(has_colour ? " 1=0+-wdl" : " +-");
  return fits ? std::optional(entry) : std::nullopt;
}

std::optional<int> read_half_points(std::string_view text) {
  const std::size_t mark = std::min(text.find_first_of(".,"), text.size());
  const auto whole = mark == 0 ? 0 : parse_int(text.substr(0, mark));
  const std::string_view rest = text.substr(std::min(mark + 1, text.size()));
  const bool is_half = rest == "5" || rest == "50";
  if (!whole || (!is_half && rest.find_first_not_of('0') != std::string_view::npos)) {
    return std::nullopt;
  }
  return 2 * *whole + (is_half ? 1 : 0);
}

Checked<TrfPlayer> read_trf_player(const Columns& columns, int line) {
  TrfPlayer read{.line = line, .number = parse_int(columns.between(5, 8)).value_or(0)};
  if (read.number < 1 || !columns.is_blank(4) || !columns.is_blank(9)) {
    return flaw(line, "bad_number", {{"value", printable(columns.between(4, 9))}});
  }
  read.player.name = printable(columns.between(15, 47));
  read.player.rating = parse_int(columns.between(49, 52)).value_or(0);
  const std::string_view points = columns.between(81, 84);
  if (!points.empty()) read.points = read_half_points(points);
  if ((!points.empty() && !read.points) || !columns.is_blank(80) || !columns.is_blank(85)) {
    return flaw(line, "bad_points", {{"value", printable(columns.between(80, 85))}});
  }
  for (int first = 92; !columns.between(first - 2, columns.count() + first).empty(); first += 10) {
    const auto round = read.entries.size() + 1;
    if (round > most_rounds) return flaw(line, "too_many_rounds", {{"limit", most_rounds}});
    const auto entry = read_trf_entry(columns, first);
    if (!entry) {
      return flaw(line, "bad_entry",
                  {{"round", round},
                   {"first", first},
                   {"last", first + 7},
                   {"value", printable(columns.between(first - 2, first + 7))}});
    }
    read.entries.push_back(*entry);
  }
  return read;
}

Checked<void> add_trf_player(std::string_view text, int line, TrfFile& file) {
  if (text.substr(0, text.find_last_not_of(" \t")).find('\t') != std::string_view::npos) {
    return flaw(line, "tabs");
  }
  auto read = read_trf_player(Columns(text, false), line);
  if (!read) {
    auto by_bytes = read_trf_player(Columns(text, true), line);
    if (!by_bytes) return pass_on(read);
    read = std::move(by_bytes);
  }
  if (const auto [other, is_new] = file.players.emplace(read->number, *read); !is_new) {
    return flaw(line, "number_twice", {{"number", read->number}, {"other", other->second.line}});
  }
  if (file.players.size() <= most_players_in_trf) return {};
  return refuse(Fault::too_large, "tournament.too_many_players", {{"limit", most_players_in_trf}});
}

/// The lines that pairing programs have added to the format, under their old codes and FIDE's.
Checked<void> read_trf_setting(const std::string& code, std::string_view rest, int line,
                               TrfFile& file) {
  static const std::set<std::string> unsupported{"xxa", "xxp", "xxs", "162", "250", "260", "299"};
  if (unsupported.contains(code)) return flaw(line, "unsupported");
  if (code == "012") file.name = printable(rest);
  if (code == "152") file.top_is_white = lower_case(rest) != "b";
  if (code == "xxc" && lower_case(rest).find("black1") != std::string::npos) {
    file.top_is_white = false;
  }
  if (code != "xxr" && code != "142" && code != "xxz" && code != "240") return {};
  std::vector<int> numbers;
  for (const auto word : split_on_spaces(rest.substr(code == "240" && !rest.empty() ? 1 : 0))) {
    numbers.push_back(parse_int(word).value_or(0));
    if (numbers.back() < 1) return flaw(line, "not_number", {{"value", printable(word)}});
  }
  if (numbers.empty()) return {};
  if (code == "xxr" || code == "142") {
    file.rounds = numbers.front();
    return {};
  }
  for (std::size_t at = code == "240" ? 1 : 0; at < numbers.size(); ++at) {
    file.absences.emplace(code == "240" ? numbers.front() : 0, numbers[at]);
  }
  return {};
}

Checked<TrfFile> read_trf_lines(std::string_view text) {
  TrfFile file;
  int line = 0;
  for (const std::string_view written : split_at('\n', text)) {
    ++line;
    const std::string_view whole =
        written.substr(std::min(written.find_first_not_of(" \t"), written.size()));
    if (whole.size() < 3) continue;
    const std::string code = lower_case(whole.substr(0, 3));
    const auto read = code == "001" ? add_trf_player(whole, line, file)
                                    : read_trf_setting(code, trimmed(whole.substr(3)), line, file);
    if (!read) return pass_on(read);
  }
  if (file.players.empty()) return refuse(Fault::bad_request, "trf.no_players");
  return file;
}

/// Each game is on two lines, which must tell the same story.
Checked<void> check_trf_game(const TrfFile& file, const TrfPlayer& one, int round) {
  const TrfEntry ours = one.in_round(round);
  Json params = {{"round", round}, {"number", one.number}, {"opponent", ours.opponent}};
  const auto other = file.players.find(ours.opponent);
  if (ours.opponent == one.number) return flaw(one.line, "plays_self", params);
  if (other == file.players.end()) return flaw(one.line, "no_opponent", params);
  params["other"] = other->second.line;
  const TrfEntry theirs = other->second.in_round(round);
  if (theirs.opponent != one.number) return flaw(one.line, "opponents_differ", params);
  if (ours.result == ' ' || theirs.result == ' ') return flaw(one.line, "no_result", params);
  if (!ours.is_forfeit() && ours.colour == theirs.colour) {
    return flaw(one.line, "same_colour", params);
  }
  const int points = ours.points() + theirs.points();
  const bool both_absent = ours.is_forfeit() && points == 0;
  if (ours.is_forfeit() != theirs.is_forfeit() || (points != 2 && !both_absent)) {
    return flaw(one.line, "results_differ", params);
  }
  return {};
}

int trf_place(TrfEntry entry) {
  if (entry.result == '-') return forfeited;
  return entry.points() == 0 ? 2 : 1;
}

Checked<Round> trf_round(const TrfFile& file, const std::vector<int>& numbers, int number) {
  const auto index_of = [&](int starting_number) {
    return static_cast<int>(std::ranges::lower_bound(numbers, starting_number) - numbers.begin());
  };
  Round round;
  for (const auto& [own, one] : file.players) {
    const TrfEntry entry = one.in_round(number);
    if (entry.opponent == 0) {
      if (entry.points() == 2) round.boards.push_back({{index_of(own)}});
      if (entry.points() == 1) round.excused.push_back(index_of(own));
      continue;
    }
    if (const auto checked = check_trf_game(file, one, number); !checked) return pass_on(checked);
    if (entry.opponent < own) continue;
    Board board{{index_of(own), index_of(entry.opponent)},
                {trf_place(entry), trf_place(file.players.at(entry.opponent).in_round(number))}};
    if (entry.colour == 'b') {
      std::ranges::reverse(board.players);
      std::ranges::reverse(board.places);
    }
    round.boards.push_back(std::move(board));
  }
  return round;
}

/// Some programs count the byes that are entered for later rounds, and some do not.
Checked<void> check_trf_points(const TrfPlayer& one, int played) {
  int so_far = 0;
  for (int round = 1; round <= played; ++round) so_far += one.in_round(round).points();
  int sum = so_far;
  for (int round = played + 1; one.points && *one.points != sum; ++round) {
    if (round > std::ssize(one.entries)) {
      return flaw(one.line, "points_differ",
                  {{"stated", decimal(*one.points, 2)}, {"sum", decimal(so_far, 2)}});
    }
    sum += one.in_round(round).points();
  }
  return {};
}

}  // namespace

Checked<Report> read_trf(std::string_view bytes) {
  const auto file = read_trf_lines(plain_text(bytes));
  if (!file) return pass_on(file);
  Report report{.top_is_white = file->top_is_white};
  Tournament& tournament = report.tournament;
  tournament.name = file->name;
  tournament.planned_rounds = file->rounds.value_or(most_rounds);
  int played = 0;
  for (const auto& [number, one] : file->players) {
    report.numbers.push_back(number);
    for (int round = played + 1; round <= std::ssize(one.entries); ++round) {
      if (one.in_round(round).was_paired()) played = round;
    }
  }
  for (int number = 1; number <= played; ++number) {
    auto round = trf_round(*file, report.numbers, number);
    if (!round) return pass_on(round);
    tournament.rounds.push_back(std::move(*round));
  }
  for (const auto& [number, one] : file->players) {
    if (const auto checked = check_trf_points(one, played); !checked) return pass_on(checked);
    const bool is_away = one.in_round(played + 1).result != ' ' ||
                         file->absences.contains({0, number}) ||
                         file->absences.contains({played + 1, number});
    tournament.players.push_back(one.player);
    if (is_away) tournament.players.back().presence = Presence::away;
  }
  return report;
}

}  // namespace parlour::tournament
