#include "games/common/review/report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "base/strings.hpp"
#include "games/common/review/verdict.hpp"

namespace parlour {
namespace {

constexpr int plot_columns = 64;
constexpr int plot_rows = 4;
constexpr int bar_columns = 20;
constexpr std::size_t report_width = 78;
constexpr std::array<std::string_view, 9> eighths{" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};

/// Breaks at spaces. Lines after the first are indented as far as `lead` is long.
std::string paragraph(std::string_view text, const std::string& lead = "") {
  std::string lines = lead;
  std::size_t used = 0;
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find(' '));
    text.remove_prefix(std::min(word.size() + 1, text.size()));
    if (used > 0 && lead.size() + used + count_characters(word) > report_width) {
      lines += '\n' + std::string(lead.size(), ' ');
      used = 0;
    }
    lines.append(used > 0 ? " " : "").append(word);
    used += count_characters(word) + 1;
  }
  return lines + '\n';
}

/// In points, with no sign on what rounds to nothing.
std::string signed_points(double change) {
  return std::abs(change) < 0.0005 ? "0.0" : fmt::format("{:+.1f}", 100 * change);
}

class Report {
 public:
  Report(const PlayedGame& played, const Review& review, bool in_colour)
      : played_(played), review_(review), names_(names_in(played, review)), in_colour_(in_colour) {}

  [[nodiscard]] std::string text() const {
    std::string text = paragraph(say_with_names(summary_of(review_), names_)) + '\n';
    if (review_.story) {
      text += plot() + '\n' + story();
    } else {
      text += play() + plot() + '\n' + turning_points() + accounts() + '\n';
    }
    for (const Words& note : notes_on(played_, review_)) {
      text += paragraph(say_with_names(note, names_));
    }
    return text;
  }

 private:
  [[nodiscard]] int seats() const { return static_cast<int>(names_.size()); }
  [[nodiscard]] std::size_t steps() const { return review_.chances.size() - 1; }

  [[nodiscard]] std::string colour_name(int seat) const {
    return say({"app.colour", {{"value", review_.contestants[seat].colour}}});
  }

  [[nodiscard]] std::string painted(int seat, const std::string& text) const {
    static const std::map<std::string, int> codes{{"red", 160},  {"green", 34},   {"yellow", 178},
                                                  {"blue", 33},  {"purple", 135}, {"orange", 208},
                                                  {"pink", 211}, {"teal", 44}};
    const auto code = codes.find(review_.contestants[seat].colour);
    if (!in_colour_ || code == codes.end()) return text;
    return fmt::format("\x1b[38;5;{}m{}\x1b[0m", code->second, text);
  }

  /// One team's chance through the game, in eighths of a line.
  [[nodiscard]] std::string strip(const std::vector<int>& team) const {
    std::string text = say_with_names({"review.report.team", {{"players", team}}}, names_) + '\n';
    for (int row = plot_rows - 1; row >= 0; --row) {
      std::string bars;
      for (int column = 0; column < plot_columns; ++column) {
        const auto& chances = review_.chances[column * steps() / (plot_columns - 1)];
        double chance = 0;
        for (const int seat : team) chance = std::max(chance, chances[seat]);
        bars += eighths[std::clamp(std::lround((chance * plot_rows - row) * 8), 0L, 8L)];
      }
      bars.erase(bars.find_last_not_of(' ') + 1);
      const std::string_view scale = row == plot_rows - 1 ? "100% ┤"
                                     : row == 0           ? "  0% ┤"
                                                          : "     │";
      text += fmt::format(" {}{}\n", scale, painted(team.front(), bars));
    }
    return text;
  }

  [[nodiscard]] std::vector<std::size_t> marked_actions() const {
    std::vector<std::size_t> indices;
    const auto mark = [&](const auto& moments) {
      for (const auto& moment : moments) indices.push_back(moment.index);
    };
    review_.story ? mark(review_.story->episodes) : mark(review_.turning_points);
    return indices;
  }

  [[nodiscard]] std::string plot() const {
    std::string text;
    for (int first = 0; first < seats(); ++first) {
      std::vector<int> team;
      for (int seat = 0; seat < seats(); ++seat) {
        if (review_.contestants[seat].team == first) team.push_back(seat);
      }
      if (!team.empty()) text += strip(team);
    }
    // Numbers that would fall on one column go side by side.
    const std::vector<std::size_t> marked = marked_actions();
    std::vector<std::string> axis(plot_columns + marked.size(), "");
    std::fill_n(axis.begin(), plot_columns, "─");
    std::size_t free = 0;
    for (int number = 0; const std::size_t index : marked) {
      const std::size_t column = ((index + 1) * (plot_columns - 1) + steps() - 1) / steps();
      free = std::max(free, column) + 1;
      axis[free - 1] = std::to_string(++number);
    }
    const std::string length = say({"review.report.length", {{"count", steps()}}});
    return text +
           fmt::format("      └{}\n       {:>{}}\n", fmt::join(axis, ""), length, plot_columns);
  }

  /// A bar and a sentence for each player, if anyone had a choice to make.
  [[nodiscard]] std::string play() const {
    if (std::ranges::all_of(review_.accounts, [](const Account& one) { return one.choices == 0; }))
      return "";
    std::string text = say({"review.report.play"}) + '\n';
    for (int seat = 0; seat < seats(); ++seat) {
      const long filled =
          std::lround(accuracy_of(review_.accounts[seat]).value_or(0) * bar_columns);
      std::string bar;
      for (int column = 0; column < bar_columns; ++column) bar += column < filled ? "█" : "░";
      const Words line{"review.report.player",
                       {{"player", std::vector{seat}}, {"play", say(play_of(review_, seat))}}};
      text += fmt::format(" {} {}\n", painted(seat, bar), say_with_names(line, names_));
    }
    return text + '\n';
  }

  [[nodiscard]] std::string story() const {
    if (review_.story->episodes.empty()) return "";
    std::string text = say({"review.report.story"}) + '\n';
    for (int number = 0; const Episode& episode : review_.story->episodes) {
      text += paragraph(say_with_names(episode.about, names_), fmt::format("{}. ", ++number));
    }
    return text + '\n';
  }

  [[nodiscard]] std::string accounts() const {
    std::string text = fmt::format("{:16}", "");
    for (int seat = 0; seat < seats(); ++seat) {
      text += painted(seat, fmt::format("{:>10}", colour_name(seat)));
    }
    const auto row = [&](const char* name, const auto& cell) {
      text += fmt::format("\n{:16}", say({"review.figure", {{"value", name}}}));
      for (const Account& account : review_.accounts) text += fmt::format("{:>10}", cell(account));
    };
    const auto chance = [&](const char* name, double Account::* figure) {
      row(name, [&](const Account& one) { return fmt::format("{:.1f}%", 100 * one.*figure); });
    };
    const auto change = [&](const char* name, double Account::* figure) {
      row(name, [&](const Account& one) { return signed_points(one.*figure) + ' '; });
    };
    const auto any = [&](auto figure) {
      return std::ranges::any_of(review_.accounts,
                                 [&](const auto& one) { return one.*figure != 0; });
    };
    chance("start", &Account::start);
    change("luck", &Account::luck);
    change("skill", &Account::skill);
    if (any(&Account::others)) change("others", &Account::others);
    if (any(&Account::retirements)) change("retirements", &Account::retirements);
    if (!review_.exact) change("remainder", &Account::remainder);
    chance("end", &Account::end);
    text += '\n';
    change("own_rolls", &Account::own_rolls);
    if (!any(&Account::choices)) return text + '\n';
    row("best_choices", [](const Account& one) {
      return say({"review.share", {{"count", one.best_choices}, {"of", one.choices}}});
    });
    row("accuracy", [](const Account& one) {
      const auto accuracy = accuracy_of(one);
      return accuracy ? fmt::format("{:.0f}%", 100 * *accuracy) : "-";
    });
    return text + '\n';
  }

  [[nodiscard]] std::string turning_points() const {
    if (review_.turning_points.empty()) return "";
    std::string text = say({"review.points"}) + '\n';
    for (int number = 0; const TurningPoint& point : review_.turning_points) {
      const Words where{
          "review.report.where",
          {{"number", point.index + 1}, {"action", point.action}, {"best", point.best}}};
      text += paragraph(say_with_names(words_for(review_, point), names_) + ' ' + say(where),
                        fmt::format("{}. ", ++number));
    }
    return text + '\n';
  }

  const PlayedGame& played_;
  const Review& review_;
  std::vector<std::string> names_;
  bool in_colour_;
};

Checked<WrittenReview> write_both(const PlayedGame& played, const ReviewOptions& options) {
  return review(played, options.stop).map([&](const Review& done) {
    return WrittenReview{write_review(played, done),
                         Report(played, done, options.in_colour).text()};
  });
}

}  // namespace

const Reviewer luck_and_skill{write_both};

}  // namespace parlour
