#include "base/strings.hpp"
#include "fronts/library/bounds.hpp"
#include "fronts/library/ludo_bridge.hpp"

namespace parlour::ludo::inline v1 {
namespace {

PARLOUR_ALIKE(Rules::Board, Marks, globes_stars, safe_squares, plain);
PARLOUR_ALIKE(Rules::TwoDiceBonus, TwoDiceBonus, double_six, any_six);
PARLOUR_ALIKE(Rules::EnterOn, EnterOn, six, one_or_six);
PARLOUR_ALIKE(Rules::OnProtected, OnProtected, share, sent_home);
PARLOUR_ALIKE(Rules::Finish, Finish, exact, bounce);
PARLOUR_ALIKE(Rules::LastStar, LastStar, stay, finish);
PARLOUR_ALIKE(Rules::CaptureToGoHome, CaptureToGoHome, no, go_round, wait);

/// Between the public `Rules` and the inner, either way.
template <typename To>
To converted(const auto& from) {
  static_assert(count_fields<To>() == 20, "Add the new option to both kinds of Rules, and here.");
  return {
      .board = static_cast<decltype(To::board)>(from.board),
      .dice = from.dice,
      .two_dice_bonus = static_cast<decltype(To::two_dice_bonus)>(from.two_dice_bonus),
      .enter_on = static_cast<decltype(To::enter_on)>(from.enter_on),
      .blocks = from.blocks,
      .pairs_protected = from.pairs_protected,
      .on_protected = static_cast<decltype(To::on_protected)>(from.on_protected),
      .finish = static_cast<decltype(To::finish)>(from.finish),
      .column_jumping = from.column_jumping,
      .last_star = static_cast<decltype(To::last_star)>(from.last_star),
      .three_sixes = from.three_sixes,
      .entry_tries = from.entry_tries,
      .bonus_on_capture = from.bonus_on_capture,
      .bonus_on_finish = from.bonus_on_finish,
      .pieces_to_win = from.pieces_to_win,
      .play_on = from.play_on,
      .teams = from.teams,
      .partner_rolls = from.partner_rolls,
      .capture_to_go_home = static_cast<decltype(To::capture_to_go_home)>(from.capture_to_go_home),
      .arms = from.arms};
}

}  // namespace

inner::Rules inside(const Rules& rules) {
  within(rules.dice, 1, 2, Error::Code::bad_rules, "dice");
  within(rules.arms, fewest_arms, most_arms, Error::Code::bad_rules, "arms");
  within(rules.pieces_to_win, 1, pieces_each, Error::Code::bad_rules, "pieces_to_win");
  if (rules.entry_tries != 1 && rules.entry_tries != 3) {
    throw Error(Error::Code::bad_rules,
                "entry_tries must be 1 or 3, not " + std::to_string(rules.entry_tries) + ".");
  }
  return converted<inner::Rules>(rules);
}

Rules Rules::preset(std::string_view name) {
  std::string known;
  for (const Preset& preset : presets) {
    if (preset.name == name) return converted<Rules>(preset.rules);
    known.append(known.empty() ? "" : ", ").append(preset.name);
  }
  throw Error(Error::Code::bad_rules,
              "There is no preset \"" + printable(name) + "\". There are: " + known + ".");
}

}  // namespace parlour::ludo::inline v1
