#include "ludo/training/self_play.hpp"

namespace parlour::ludo::training {
namespace {

/// One roll in so many is played at random, so that the network also knows the moves it rejects.
constexpr int rolls_per_experiment = 16;
/// An untrained network may never finish.
constexpr std::size_t most_rolls = 4000;

using Rolls = std::array<Dice, 6>;

bool one_in(int odds, Random& random) {
  return random.below(odds) == 0;
}

/// Changes each house rule but the dice and the board, with one chance in `odds`.
Rules with_house_rules(Rules rules, int odds, Random& random) {
  const auto vary = [&]<typename Option>(Option& option) {
    if (one_in(odds, random)) option = static_cast<Option>(static_cast<int>(option) ^ 1);
  };
  vary(rules.two_dice_bonus);
  vary(rules.enter_on);
  vary(rules.blocks);
  vary(rules.pairs_protected);
  vary(rules.on_protected);
  vary(rules.finish);
  vary(rules.column_jumping);
  vary(rules.last_star);
  vary(rules.three_sixes);
  vary(rules.bonus_on_capture);
  vary(rules.bonus_on_finish);
  if (one_in(odds, random)) rules.entry_tries = 4 - rules.entry_tries;
  if (one_in(odds, random)) rules.pieces_to_win = 1 + random.below(pieces_each);
  return rules;
}

Rules any_preset(Random& random) {
  return presets[random.below(presets.size())].rules;
}

/// Half of the games are of the preset that is played most. The rest begin from any preset.
Rules draw_capture_rules(Random& random) {
  const auto has_captures = [](const Preset& one) { return !has_compact_form(one.rules); };
  if (one_in(2, random)) return std::ranges::find_if(presets, has_captures)->rules;
  Rules rules = any_preset(random);
  if (one_in(2, random)) rules = with_house_rules(rules, 5, random);
  rules.capture_to_go_home =
      static_cast<CaptureToGoHome>(one_in(4, random) ? 0 : 1 + random.below(2));
  // With no capture to be made, it is partners' rolls that need this family.
  rules.teams = rules.capture_to_go_home == CaptureToGoHome::no;
  rules.partner_rolls = rules.teams || one_in(2, random);
  return rules;
}

Rules draw_rules_for_more_arms(Random& random) {
  Rules rules;
  if (one_in(3, random)) {
    rules = draw_capture_rules(random);
  } else if (one_in(2, random)) {
    rules = any_preset(random);
    if (one_in(2, random)) rules = with_house_rules(rules, 5, random);
  }
  rules.arms = rules.teams || !one_in(3, random) ? 6 : 5;
  return rules;
}

/// The classic game has a network of its own, but the one for its board must know it too.
net::Family family_for_house_rules(const Rules& rules) {
  const net::Family family = net::family_of(rules);
  return family == net::Family::classic ? net::Family::globes_stars : family;
}

Rules draw_rules(net::Family family, Random& random) {
  if (family == net::Family::classic) return {};
  if (family == net::Family::capture) return draw_capture_rules(random);
  if (family == net::Family::more_arms) return draw_rules_for_more_arms(random);
  FixedList<Rules, presets.size()> known;
  for (const Preset& preset : presets) {
    if (family_for_house_rules(preset.rules) == family) known.push_back(preset.rules);
  }
  // The family's first preset is the one that is played most.
  if (one_in(2, random)) return known[0];
  Rules rules = known[random.below(static_cast<int>(known.size()))];
  if (one_in(3, random)) return rules;
  if (family == net::Family::two_dice) rules.board = static_cast<Marks>(random.below(3));
  return with_house_rules(rules, one_in(2, random) ? 2 : 5, random);
}

/// Every face of one die. Two dice have too many rolls to try, so each face of one is paired with
/// some face of the other. The rolls are equally likely either way.
Rolls rolls_to_try(const Rules& rules, Random& random) {
  Rolls rolls;
  for (int face = 0; face < 6; ++face) rolls[face] = {face + 1, rules.dice == 2 ? face + 1 : 0};
  for (int face = 5; face > 0 && rules.dice == 2; --face) {
    std::swap(rolls[face].second, rolls[random.below(face + 1)].second);
  }
  return rolls;
}

Chances mean_after(const Rolls& rolls, const Match& before, net::Judge& judge) {
  Chances mean;
  for (const Dice dice : rolls) {
    Match match = before;
    match.roll(dice);
    const Chances chances = judge.best_outcome(match).chances;
    for (const Colour colour : all_colours) mean[colour] += chances[colour] / 6;
  }
  return mean;
}

}  // namespace

Table draw_table(net::Family family, Random& random) {
  Table table{.rules = draw_rules(family, random)};
  Rules& rules = table.rules;
  constexpr std::array on_four_arms{2, 2, 2, 2, 3, 4, 4, 4, 4, 4};
  int seats = rules.arms;
  if (rules.arms == fewest_arms && !rules.teams) {
    const bool is_usual_game = family == net::Family::classic && one_in(2, random);
    if (!is_usual_game) seats = on_four_arms[random.below(on_four_arms.size())];
  } else if (!rules.teams && one_in(4, random)) {
    seats = 2 + random.below(rules.arms - 2);
  }
  const bool may_pair_up = seats == rules.arms && seats % 2 == 0 && family != net::Family::classic;
  if (may_pair_up && one_in(5, random)) rules.teams = true;
  Colours& players = table.start.players;
  players = one_in(6, random) ? Colours::first(seats) : usual_colours(seats, rules.arms);
  for (int turn = random.below(seats); turn > 0; --turn) {
    table.start.turn = players.after(table.start.turn);
  }
  return table;
}

std::vector<Example> play_itself(const net::Network& network, const Table& table, double lambda,
                                 Random& random) {
  const Rulebook rules(table.rules);
  Position position = position_at(rules, table.start);
  net::Judge judge(Match(rules, position), network);
  std::vector<Example> examples;
  // What the network made of the position after each roll, unless the roll was an experiment.
  std::vector<std::optional<Chances>> expected;
  while (!position.is_over() && examples.size() < most_rolls) {
    Match match(rules, position);
    const Rolls rolls = rolls_to_try(rules, random);
    examples.push_back({table.rules, position, mean_after(rolls, match, judge)});
    match.roll(rolls[random.below(rolls.size())]);
    const net::Outcome best = judge.best_outcome(match);
    expected.emplace_back(best.chances);
    position = best.position;
    if (match.moves().size() < 2 || !one_in(rolls_per_experiment, random)) continue;
    while (!match.moves().empty()) match.play(match.moves()[random.below(match.moves().size())]);
    if (match.board() == position.board) continue;
    expected.back().reset();
    position = match.position();
  }
  // Only the network's errors are passed back. The luck of each roll has been averaged away.
  for (std::size_t next = examples.size() - 1; next > 0; --next) {
    if (!expected[next - 1]) continue;
    for (const Colour colour : all_colours) {
      examples[next - 1].target[colour] +=
          lambda * (examples[next].target[colour] - (*expected[next - 1])[colour]);
    }
  }
  return examples;
}

}  // namespace parlour::ludo::training
