#include "match/tunables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/split.hpp"
#include "base/strings.hpp"
#include "match/entrant.hpp"
#include "match/files.hpp"

namespace parlour::chess::match {
namespace {

constexpr std::string_view tuning_heading = "Parlour tuning 1";

constexpr auto every_tunable = std::to_array<Tunable>({
    {"aspiration_depth", &Tuning::aspiration_depth, 2, 8},
    {"aspiration_width", &Tuning::aspiration_width, 4, 60},
    {"reverse_futility_depth", &Tuning::reverse_futility_depth, 3, 16},
    {"reverse_futility_per_depth", &Tuning::reverse_futility_per_depth, 0, 140},
    {"reverse_futility_when_improving", &Tuning::reverse_futility_when_improving, 0, 140},
    {"reverse_futility_least", &Tuning::reverse_futility_least, 0, 100},
    {"reverse_futility_when_threatened", &Tuning::reverse_futility_when_threatened, 0, 140},
    {"razor_per_depth", &Tuning::razor_per_depth, 100, 600},
    {"good_capture_margin", &Tuning::good_capture_margin, 80, 400},
    {"known_lead_margin", &Tuning::known_lead_margin, 120, 600},
    {"unhinted_depth", &Tuning::unhinted_depth, 3, 12},
    {"null_move_depth", &Tuning::null_move_depth, 1, 6},
    {"null_move_margin", &Tuning::null_move_margin, 0, 350},
    {"null_move_margin_per_depth", &Tuning::null_move_margin_per_depth, 0, 45},
    {"null_move_reduction", &Tuning::null_move_reduction, 2'000, 7'000},
    {"null_move_reduction_per_depth", &Tuning::null_move_reduction_per_depth, 0, 860},
    {"null_move_lead_per_ply", &Tuning::null_move_lead_per_ply, 50, 500},
    {"late_moves", &Tuning::late_moves, 16, 96},
    {"late_moves_per_square_depth", &Tuning::late_moves_per_square_depth, 0, 20},
    {"late_moves_improving", &Tuning::late_moves_improving, 16, 160},
    {"late_moves_improving_per_square_depth", &Tuning::late_moves_improving_per_square_depth, 6,
     50},
    {"late_moves_history", &Tuning::late_moves_history, 0, 60},
    {"bad_history_per_depth", &Tuning::bad_history_per_depth, 2'000, 14'000},
    {"futility_depth", &Tuning::futility_depth, 2, 16},
    {"futility_margin", &Tuning::futility_margin, 0, 280},
    {"futility_per_depth", &Tuning::futility_per_depth, 0, 220},
    {"futility_history", &Tuning::futility_history, 0, 200},
    {"noisy_futility_margin", &Tuning::noisy_futility_margin, 0, 450},
    {"noisy_futility_per_depth", &Tuning::noisy_futility_per_depth, 40, 400},
    {"quiet_loss_per_square_depth", &Tuning::quiet_loss_per_square_depth, 0, 50},
    {"noisy_loss_per_depth", &Tuning::noisy_loss_per_depth, 0, 240},
    {"check_extension_depth", &Tuning::check_extension_depth, 0, 6},
    {"singular_depth", &Tuning::singular_depth, 4, 10},
    {"singular_margin", &Tuning::singular_margin, 2, 32},
    {"singular_margin_once_on_the_line", &Tuning::singular_margin_once_on_the_line, 0, 40},
    {"double_extension_margin", &Tuning::double_extension_margin, 0, 40},
    {"triple_extension_margin", &Tuning::triple_extension_margin, 0, 200},
    {"surprise_extension_margin", &Tuning::surprise_extension_margin, -50, 160},
    {"quiet_reduction_base", &Tuning::quiet_reduction_base, -800, 1'800},
    {"quiet_reduction_slope", &Tuning::quiet_reduction_slope, 150, 750},
    {"noisy_reduction_base", &Tuning::noisy_reduction_base, -1'700, 700},
    {"noisy_reduction_slope", &Tuning::noisy_reduction_slope, 100, 700},
    {"reduction_off_the_line", &Tuning::reduction_off_the_line, 0, 1'800},
    {"reduction_once_on_the_line", &Tuning::reduction_once_on_the_line, 0, 2'000},
    {"reduction_at_cut", &Tuning::reduction_at_cut, 0, 4'200},
    {"reduction_not_improving", &Tuning::reduction_not_improving, 0, 2'100},
    {"reduction_for_check", &Tuning::reduction_for_check, 0, 2'200},
    {"reduction_for_killer", &Tuning::reduction_for_killer, 0, 2'600},
    {"reduction_after_noisy_hint", &Tuning::reduction_after_noisy_hint, 0, 2'200},
    {"reduction_after_cutoffs", &Tuning::reduction_after_cutoffs, 0, 2'600},
    {"reduction_after_raise", &Tuning::reduction_after_raise, -400, 2'000},
    {"reduction_when_known_low", &Tuning::reduction_when_known_low, -400, 2'000},
    {"reduction_when_known_deep", &Tuning::reduction_when_known_deep, -400, 2'000},
    {"reduction_without_hint", &Tuning::reduction_without_hint, -800, 1'600},
    {"reduction_for_flight", &Tuning::reduction_for_flight, -1'200, 1'500},
    {"quiet_history_trust", &Tuning::quiet_history_trust, 0, 4'700},
    {"noisy_history_trust", &Tuning::noisy_history_trust, 0, 7'000},
    {"deeper_margin", &Tuning::deeper_margin, 0, 100},
    {"shallower_margin", &Tuning::shallower_margin, 0, 40},
    {"hindsight_reduction", &Tuning::hindsight_reduction, 1, 6},
    {"hindsight_margin", &Tuning::hindsight_margin, 0, 280},
    {"bonus_per_depth", &Tuning::bonus_per_depth, 50, 600},
    {"bonus_offset", &Tuning::bonus_offset, 0, 400},
    {"greatest_bonus", &Tuning::greatest_bonus, 500, 5'000},
    {"malus_per_depth", &Tuning::malus_per_depth, 50, 600},
    {"malus_offset", &Tuning::malus_offset, 0, 400},
    {"greatest_malus", &Tuning::greatest_malus, 0, 4'000},
    {"surprise_bonus_margin", &Tuning::surprise_bonus_margin, 20, 320},
    {"recall_malus", &Tuning::recall_malus, 0, 28},
    {"fail_low_bonus", &Tuning::fail_low_bonus, 0, 24},
    {"fail_low_bonus_when_late", &Tuning::fail_low_bonus_when_late, 0, 24},
    {"fail_low_bonus_when_far", &Tuning::fail_low_bonus_when_far, 0, 24},
    {"evaluation_bonus", &Tuning::evaluation_bonus, -400, 700},
    {"evaluation_bonus_per_gain", &Tuning::evaluation_bonus_per_gain, 0, 20},
    {"pawn_correction", &Tuning::pawn_correction, 0, 130},
    {"piece_correction", &Tuning::piece_correction, 0, 160},
    {"move_correction", &Tuning::move_correction, 0, 130},
    {"last_move_correction", &Tuning::last_move_correction, 0, 130},
    {"correction_pace", &Tuning::correction_pace, 8, 128},
    {"reverse_futility_per_correction", &Tuning::reverse_futility_per_correction, 0, 160},
    {"reduction_per_correction", &Tuning::reduction_per_correction, 0, 15},
    {"killer_rank", &Tuning::killer_rank, 0, 90'000},
    {"check_rank", &Tuning::check_rank, 0, 15'000},
    {"threat_rank", &Tuning::threat_rank, 0, 30'000},
    {"quiescence_futility", &Tuning::quiescence_futility, 0, 380},
    {"quiescence_loss", &Tuning::quiescence_loss, 0, 150},
    {"quiescence_moves", &Tuning::quiescence_moves, 1, 6},
});
static_assert(every_tunable.size() * sizeof(int) == sizeof(Tuning), "A number is not listed.");

/// What is wrong with the line, or nothing.
std::string take_tuning_line(std::string_view line, TuningProgress& progress) {
  const auto words = split_on_spaces(line);
  const auto value = words.size() == 2 ? parse_decimal(words[1]) : std::nullopt;
  if (!value) return fmt::format("\"{}\" is not a name and a number", printable(line));
  if (words[0] == "pairs") {
    progress.pairs = parse_int(words[1]).value_or(-1);
    return progress.pairs < 0 ? "pairs must be a whole number, 0 or more" : "";
  }
  const auto* const found = std::ranges::find(every_tunable, words[0], &Tunable::name);
  if (found == every_tunable.end()) {
    return fmt::format("the search has no number called \"{}\"", printable(words[0]));
  }
  if (*value < found->least || *value > found->most) {
    return fmt::format("{} must be from {} to {}", found->name, found->least, found->most);
  }
  progress.values[found - every_tunable.begin()] = *value;
  return {};
}

}  // namespace

double Tunable::step() const {
  return std::max((most - least) / 6.0, 0.6);
}

std::span<const Tunable> tunables() {
  return every_tunable;
}

TuningProgress::TuningProgress() {
  for (const Tunable& tunable : tunables()) values.push_back(Tuning{}.*tunable.number);
}

Tuning TuningProgress::rounded() const {
  Tuning tuning;
  for (std::size_t index = 0; index < values.size(); ++index) {
    tuning.*every_tunable[index].number = static_cast<int>(std::lround(values[index]));
  }
  return tuning;
}

std::string write_tuning(const TuningProgress& progress) {
  std::string text = fmt::format("{}\npairs {}\n", tuning_heading, progress.pairs);
  for (std::size_t index = 0; index < progress.values.size(); ++index) {
    text += fmt::format("{} {}\n", every_tunable[index].name, progress.values[index]);
  }
  return text;
}

TuningProgress load_tuning(const std::string& path) {
  const std::string text = bytes_of(path);
  const auto lines = split_at('\n', text);
  if (trimmed(lines.front()) != tuning_heading) {
    throw std::runtime_error(fmt::format("{} does not begin with \"{}\".", path, tuning_heading));
  }
  TuningProgress progress;
  for (std::size_t index = 1; index < lines.size(); ++index) {
    const std::string_view line = trimmed(lines[index]);
    const std::string fault = line.empty() ? "" : take_tuning_line(line, progress);
    if (!fault.empty()) {
      throw std::runtime_error(fmt::format("{}, line {}: {}.", path, index + 1, fault));
    }
  }
  return progress;
}

}  // namespace parlour::chess::match
