#include "games/chess/commands/insights_report.hpp"

#include <cmath>

#include "base/strings.hpp"
#include "games/common/words.hpp"

namespace parlour::chess {
namespace {

constexpr std::size_t habits_printed = 3;
constexpr std::size_t openings_printed = 10;
constexpr std::size_t months_printed = 12;

std::string told(const std::string& key, Json params = Json::object()) {
  return say(Words{"chess.insights." + key, std::move(params)});
}

Json percent_in(const Json& share) {
  return share.is_null() ? Json("none") : Json(std::lround(share.get<double>() * 100));
}

/// Nothing if there is no line to put under the heading.
std::string section(const std::string& heading, const std::vector<std::string>& lines) {
  if (lines.empty()) return "";
  std::string text = '\n' + heading + '\n';
  for (const std::string& line : lines) text.append("  ").append(line).append("\n");
  return text;
}

struct BarRow {
  std::string label;
  double share;
  std::string note;
};

std::vector<std::string> bar_chart(const std::vector<BarRow>& rows) {
  constexpr int longest_bar = 20;
  std::size_t width = 0;
  for (const BarRow& row : rows) width = std::max(width, count_characters(row.label));
  std::vector<std::string> lines;
  for (const BarRow& row : rows) {
    const auto filled = static_cast<std::size_t>(std::lround(row.share * longest_bar));
    lines.push_back(row.label + std::string(width + 2 - count_characters(row.label), ' ') +
                    std::string(filled, '#') + std::string(longest_bar - filled, '.') + "  " +
                    row.note);
  }
  return lines;
}

std::vector<std::string> habit_lines(const Json& overview) {
  std::vector<std::string> lines;
  for (const Json& habit : overview["habits"]) {
    if (lines.size() < habits_printed) lines.push_back(habit["text"]);
  }
  return lines;
}

std::string accuracy_section(const Json& overview, const std::string& about) {
  std::vector<BarRow> rows;
  for (const Json& group : overview[about]) {
    rows.push_back({told("label." + about, group), group["accuracy"],
                    told("report.accuracy", {{"percent", percent_in(group["accuracy"])},
                                             {"margin", percent_in(group["margin"])},
                                             {"games", group["games"]}})});
  }
  if (rows.size() > months_printed) rows.erase(rows.begin(), rows.end() - months_printed);
  std::vector<std::string> lines = bar_chart(rows);
  for (const Json& remark : overview["remarks"]) {
    if (remark["about"] == about) lines.push_back(remark["text"]);
  }
  return section(told("heading." + about), lines);
}

std::string openings_section(const Json& overview, const std::string& colour) {
  std::vector<BarRow> rows;
  for (Json family : overview["openings"]) {
    if (family["colour"] != colour || rows.size() == openings_printed) continue;
    family["percent"] = percent_in(family["score"]);
    rows.push_back({family["name"], family["score"].is_null() ? 0 : family["score"].get<double>(),
                    told("report.opening", family)});
  }
  return section(told("heading.openings", {{"colour", colour}}), bar_chart(rows));
}

/// "1. e4 e5 2. Qh5"
std::string line_up_to(const Json& repeated) {
  Json moves = repeated["line"]["san"];
  moves.push_back(repeated["played"]["san"]);
  std::string text;
  for (std::size_t ply = 0; ply < moves.size(); ++ply) {
    if (ply > 0) text += ' ';
    if (ply % 2 == 0) text += std::to_string(ply / 2 + 1) + ". ";
    text += moves[ply].get<std::string>();
  }
  return text;
}

std::string repeated_section(const Json& overview, const std::string& about) {
  std::vector<std::string> lines;
  for (Json repeated : overview[about]) {
    for (Json& move : repeated["theory"]) move = Json(move["san"]);
    lines.push_back(line_up_to(repeated));
    lines.push_back("  " + told("about." + about, repeated));
  }
  return section(told("heading." + about), lines);
}

}  // namespace

std::string report_of(const Json& overview) {
  Json counts = overview;
  counts["percent"] = percent_in(overview["accuracy"]);
  std::vector<std::string> faults = habit_lines(overview);
  if (faults.empty()) faults.push_back(told("no_habits", counts));
  if (!overview["slipped"].is_null()) faults.push_back(overview["slipped"]["text"]);
  std::string text = told("report.head", counts) + '\n' + section(told("heading.habits"), faults);
  for (const char* about : {"phases", "time_left", "months"})
    text += accuracy_section(overview, about);
  for (const char* colour : {"white", "black"}) text += openings_section(overview, colour);
  for (const char* about : {"costly_moves", "departures"})
    text += repeated_section(overview, about);
  return text;
}

std::string first_findings_in(const Json& overview) {
  const std::string text = section(told("report.so_far", overview), habit_lines(overview));
  return text.empty() ? text : text.substr(1) + '\n';
}

}  // namespace parlour::chess
