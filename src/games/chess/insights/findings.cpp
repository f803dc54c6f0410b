#include "games/chess/insights/findings.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/sort.hpp"

namespace parlour::chess {
namespace {

constexpr int fewest_games_with_habit = 3;
constexpr int fewest_telling_moves = 30;
/// Standard errors that make a margin of 95%.
constexpr double errors_in_margin = 1.96;
constexpr int seconds_that_hurry = 30;

/// The piece that leads the next by more than a standard error of the difference.
std::optional<Piece> usual_piece_in(std::span<const Occasion> occasions) {
  std::array<int, every_piece.size()> counts{};
  for (const Occasion& occasion : occasions) {
    if (const auto piece = occasion.misstep->piece) ++counts[index_of(*piece)];
  }
  const auto leader = std::ranges::max_element(counts);
  const int most = std::exchange(*leader, 0);
  const int next = std::ranges::max(counts);
  if (most < fewest_games_with_habit || most - next <= std::sqrt(most + next)) return std::nullopt;
  return every_piece[leader - counts.begin()];
}

/// Takes the marks of one game after another.
class AccuracyTally {
 public:
  void add(const Marks& marks) {
    if (marks.moves > 0) games_.push_back(marks);
  }

  [[nodiscard]] std::optional<Accuracy> of_any() const {
    if (games_.empty()) return std::nullopt;
    Marks all;
    for (const Marks& game : games_) all += game;
    const double mean = all.sum / all.moves;
    double squares = 0;
    for (const Marks& game : games_) squares += std::pow(game.sum - mean * game.moves, 2);
    const int count = static_cast<int>(games_.size());
    const double error = count == 1 ? 1 : std::sqrt(squares * count / (count - 1)) / all.moves;
    return Accuracy{mean, std::min(errors_in_margin * error, 1.0), count, all.moves};
  }

  [[nodiscard]] std::optional<Accuracy> of_enough() const {
    const auto found = of_any();
    const bool tells =
        found && found->games >= fewest_telling_games && found->moves >= fewest_telling_moves;
    return tells ? found : std::nullopt;
  }

 private:
  std::vector<Marks> games_;
};

template <typename MarksOf>
std::optional<Accuracy> accuracy_in(OwnGames games, MarksOf marks_of) {
  AccuracyTally tally;
  for (const OwnGame* game : games) tally.add(marks_of(*game));
  return tally.of_enough();
}

std::optional<Accuracy> accuracy_by_haste(OwnGames games, bool hurried) {
  return accuracy_in(games, [&](const OwnGame& game) {
    Marks marks;
    for (std::size_t band = 0; band < time_bands.size(); ++band) {
      if ((time_bands[band] < seconds_that_hurry) == hurried) marks += game.marks_by_time[band];
    }
    return marks;
  });
}

void add_by_date(OwnGames games, Accuracies& found) {
  std::vector<const OwnGame*> dated;
  std::ranges::copy_if(games, std::back_inserter(dated), [](const OwnGame* game) {
    return game->is_reviewed && !game->date.empty();
  });
  std::map<std::string, AccuracyTally> months;
  for (const OwnGame* game : dated) months[game->date.substr(0, 7)].add(game->marks);
  for (const auto& [month, tally] : months) {
    if (const auto accuracy = tally.of_enough()) found.by_month[month] = *accuracy;
  }
  if (months.size() < 2) return;
  const auto whole = [](const OwnGame& game) { return game.marks; };
  found.later = accuracy_in(OwnGames(dated).first(dated.size() / 2), whole);
  found.earlier = accuracy_in(OwnGames(dated).subspan(dated.size() / 2), whole);
}

}  // namespace

std::vector<HabitFound> habits_of(OwnGames games) {
  if (std::ranges::count_if(games, &OwnGame::is_reviewed) < fewest_telling_games) return {};
  std::vector<HabitFound> habits(habit_names.size());
  for (const OwnGame* game : games) {
    for (const OwnMisstep& misstep : game->missteps) {
      if (!misstep.habit) continue;
      HabitFound& found = habits[static_cast<std::size_t>(*misstep.habit)];
      found.habit = *misstep.habit;
      found.games += found.occasions.empty() || found.occasions.back().game != game ? 1 : 0;
      found.cost += misstep.lost;
      found.occasions.push_back({game, &misstep});
    }
  }
  std::erase_if(habits, [](const HabitFound& one) { return one.games < fewest_games_with_habit; });
  for (HabitFound& found : habits) found.usual_piece = usual_piece_in(found.occasions);
  sort_greatest_first(habits, &HabitFound::cost);
  return habits;
}

bool Accuracy::is_below(const Accuracy& other) const {
  return other.value - value > std::hypot(margin, other.margin);
}

std::optional<Phase> Accuracies::weakest_phase() const {
  for (std::size_t phase = 0; phase < by_phase.size(); ++phase) {
    const auto is_better = [&](const std::optional<Accuracy>& other) {
      return other && by_phase[phase]->is_below(*other);
    };
    if (by_phase[phase] && std::ranges::count_if(by_phase, is_better) == std::ssize(by_phase) - 1) {
      return static_cast<Phase>(phase);
    }
  }
  return std::nullopt;
}

Accuracies accuracies_of(OwnGames games) {
  AccuracyTally all;
  for (const OwnGame* game : games) all.add(game->marks);
  Accuracies found{.overall = all.of_any(),
                   .hurried = accuracy_by_haste(games, true),
                   .unhurried = accuracy_by_haste(games, false)};
  for (std::size_t phase = 0; phase < phase_names.size(); ++phase) {
    found.by_phase[phase] =
        accuracy_in(games, [&](const OwnGame& game) { return game.marks_by_phase[phase]; });
  }
  for (std::size_t band = 0; band < time_bands.size(); ++band) {
    found.by_time[band] =
        accuracy_in(games, [&](const OwnGame& game) { return game.marks_by_time[band]; });
  }
  add_by_date(games, found);
  return found;
}

SlippedWins slipped_wins_of(OwnGames games) {
  SlippedWins found;
  for (const OwnGame* game : games) {
    if (!game->winning_from || !game->half_points) continue;
    ++found.winning;
    if (game->half_points == 2) continue;
    ++found.slipped;
    const auto later =
        std::ranges::lower_bound(game->missteps, *game->winning_from, {}, &OwnMisstep::ply);
    const auto worst = std::ranges::max_element(later, game->missteps.end(), {}, &OwnMisstep::lost);
    if (worst != game->missteps.end()) found.occasions.push_back({game, &*worst});
  }
  return found;
}

}  // namespace parlour::chess
