#include "ludo/trials/trials.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "games/ludo/players/players.hpp"
#include "games/ludo/rules/obstacle.hpp"

namespace parlour::ludo::trials {
namespace {

Start random_start(const Rulebook& rules, Chance& random, bool crowded) {
  Start start;
  const auto any_colour = [&] { return static_cast<Colour>(random.below(rules.arms)); };
  const int players = rules.teams ? rules.arms : 2 + random.below(rules.arms - 1);
  while (start.players.size() < players) start.players.add(any_colour());
  start.turn = start.players.after(any_colour());
  const int huddle = random.below(rules.ring_length());
  for (const Colour colour : crowded ? start.players : Colours()) {
    std::array<Progress, pieces_each> places{};
    // A piece in the column would free a colour that is kept out.
    const int end_squares = rules.needs_capture() && random.below(3) > 0 ? 3 : 8;
    for (Progress& place : places) {
      const int square = (huddle + random.below(4)) % rules.ring_length();
      place = rules.as_counted_by(colour, Colour::red, square);
      if (!rules.track().has(place) || random.below(4) == 0) {
        place = rules.first_column_square() - 3 + random.below(end_squares);
      }
    }
    start.board[colour] = Pieces(places);
    if (rules.needs_capture() && random.below(5) == 0) start.board.note_capture_by(colour);
  }
  return start;
}

Dice random_dice(const Rules& rules, Chance& random) {
  return {random.die(), rules.dice == 2 ? random.die() : 0};
}

std::vector<int> numbers_of(Colours colours) {
  std::vector<int> numbers;
  for (const Colour colour : colours) numbers.push_back(static_cast<int>(colour));
  return numbers;
}

bool refusals_match_the_list(const Match& match) {
  const Dice dice = match.position().turn.unplayed;
  for (const Progress from : match.board()[match.mover()].places()) {
    for (const int roll : {dice.first, dice.second, dice.total(), dice.first + 1}) {
      for (const bool pair : {false, true}) {
        const Move move{from, static_cast<std::int16_t>(roll), pair};
        const auto obstacle = obstacle_to(match.rules(), match.board(), match.mover(), dice, move);
        if (std::ranges::count(match.moves().all(), move) != (obstacle ? 0 : 1)) return false;
      }
    }
  }
  return true;
}

const char* difference(const Match& match, const plain::Game& game) {
  for (const Colour colour : match.rules().colours()) {
    if (match.board().is_kept_out(match.rules(), colour) != game.is_kept_out(index_of(colour))) {
      return "kept out";
    }
    if (!std::ranges::is_permutation(match.board()[colour].list(),
                                     game.pieces()[index_of(colour)])) {
      return "pieces";
    }
  }
  if (numbers_of(match.position().winners) != game.winners()) return "winners";
  const auto as_plain = [](Move move) { return plain::Move{move.from, move.roll, move.pair}; };
  std::vector<plain::Move> moves;
  std::ranges::transform(match.moves().all(), std::back_inserter(moves), as_plain);
  if (!std::ranges::is_permutation(moves, game.moves())) return "moves";
  if (match.is_over()) {
    const auto number = [](Colour colour) { return static_cast<int>(colour); };
    const ColourList places = final_places(match.rules(), match.position());
    return std::ranges::equal(places, game.places(), {}, number) ? nullptr : "places";
  }
  if (static_cast<int>(match.roller()) != game.turn()) return "turn";
  return refusals_match_the_list(match) ? nullptr : "refusals";
}

bool has_a_move_for_someone(const Match& match) {
  MoveList moves;
  for (const Colour colour : match.position().playing) {
    for (int die = 1; die <= 6; ++die) {
      list_moves(match.rules(), match.board(), colour, {die}, moves);
      if (!moves.empty()) return true;
    }
  }
  return false;
}

Move stalling_move(const Match& match, Chance& random) {
  const Progress home = match.rules().home();
  return best_move(match.moves(), random, [&](Move move) {
    Board board = match.board();
    const Landing landing = make_move(match.rules(), board, match.mover(), move);
    const bool bounces = match.count_of(move) > home;
    return std::tuple(landing.captured || landing.rests_on == in_base, !bounces,
                      landing.rests_on != home, -move.from);
  });
}

/// Whether these dice can be played out so as to end in one of the `havens`.
bool can_stay_among(const std::vector<Pieces>& havens, const Rulebook& rules, const Board& board,
                    Dice dice) {
  MoveList moves;
  if (dice.any()) list_moves(rules, board, Colour::red, dice, moves);
  if (moves.empty()) return std::ranges::find(havens, board[Colour::red]) != havens.end();
  return std::ranges::any_of(moves.all(), [&](Move move) {
    Board after = board;
    return make_move(rules, after, Colour::red, move).rests_on != rules.home() &&
           can_stay_among(havens, rules, after, dice.without(move.roll));
  });
}

}  // namespace

Rules numbered_rules(int number) {
  const auto digit = [&](int base) { return std::exchange(number, number / base) % base; };
  const auto flag = [&] { return digit(2) == 1; };
  Rules rules{.board = static_cast<Marks>(digit(3)),
              .dice = 1 + digit(2),
              .two_dice_bonus = static_cast<TwoDiceBonus>(digit(2)),
              .enter_on = static_cast<EnterOn>(digit(2)),
              .blocks = flag(),
              .pairs_protected = flag(),
              .on_protected = static_cast<OnProtected>(digit(2)),
              .finish = static_cast<Finish>(digit(2)),
              .column_jumping = flag(),
              .last_star = static_cast<LastStar>(digit(2)),
              .three_sixes = flag(),
              .entry_tries = flag() ? 3 : 1,
              .bonus_on_capture = flag(),
              .bonus_on_finish = flag(),
              .pieces_to_win = 1 + digit(4),
              .play_on = flag(),
              .teams = flag(),
              .partner_rolls = flag(),
              .capture_to_go_home = static_cast<CaptureToGoHome>(digit(3)),
              .arms = fewest_arms + digit(3)};
  if (rules.arms == 5) rules.teams = false;
  return rules;
}

plain::Game plain_game(const Rules& rules, const Position& position) {
  plain::Pieces pieces;
  for (const Colour colour : all_colours) pieces[index_of(colour)] = position.board[colour].list();
  return {rules, numbers_of(position.playing), pieces, static_cast<int>(position.turn.colour),
          numbers_of(position.board.captors())};
}

std::optional<std::string> disagreement_in_game(std::uint64_t seed) {
  Chance random(seed);
  const Rulebook rules(numbered_rules(random.below(rule_sets)));
  Match match(rules, position_at(rules, random_start(rules, random, seed % 2 == 1)));
  plain::Game game = plain_game(rules, match.position());
  for (int step = 1; !match.is_over(); ++step) {
    if (match.moves().empty()) {
      const Dice dice = random_dice(rules, random);
      match.roll(dice);
      game.roll(dice.first, dice.second);
    } else {
      const Move move = choose_move(Player::random, match, random);
      match.play(move);
      game.play({move.from, move.roll, move.pair});
    }
    if (const char* const what = difference(match, game)) {
      return std::string(what) + " after step " + std::to_string(step);
    }
    if (!match.is_over() && !has_a_move_for_someone(match)) return "no move for anyone";
  }
  return std::nullopt;
}

bool forms_agree_in_game(std::uint64_t seed) {
  Chance random(seed);
  const Rulebook rules(numbered_rules(random.below(compact_rule_sets)));
  Match general(rules, position_at(rules, random_start(rules, random, seed % 2 == 1)));
  CompactMatch compact(BasicRulebook<Form::compact>(rules),
                       general.position().in_form<Form::compact>());
  constexpr std::array players{Player::random, Player::gentle, Player::sound,
                               Player::rule_of_thumb};
  while (!general.is_over()) {
    if (general.moves().empty()) {
      const Dice dice = random_dice(rules, random);
      general.roll(dice);
      compact.roll(dice);
    } else {
      const Player player = players[index_of(general.mover())];
      Chance same = random;
      general.play(choose_move(player, general, random));
      compact.play(choose_move(player, compact, same));
    }
    if (Board(compact.board()) != general.board() ||
        compact.position().turn != general.position().turn ||
        !std::ranges::equal(compact.moves().all(), general.moves().all())) {
      return false;
    }
  }
  return compact.position().winners == general.position().winners;
}

std::optional<int> rolls_when_stalling(const Rules& rules, std::uint64_t seed, int limit) {
  Chance random(seed);
  const Rulebook rulebook(rules);
  Match match(rulebook, position_at(rulebook, random_start(rulebook, random, true)));
  for (int rolls = 1; rolls <= limit; ++rolls) {
    match.roll(random_dice(rules, random));
    while (!match.moves().empty()) match.play(stalling_move(match, random));
    if (match.is_over()) return rolls;
  }
  return std::nullopt;
}

std::vector<Pieces> endless_columns(const Rules& rules) {
  const Rulebook rulebook(rules);
  std::vector<Pieces> havens;
  for (int code = 0; code < 6 * 6 * 6 * 6; ++code) {
    const std::array places{51 + code / 216, 51 + code / 36 % 6, 51 + code / 6 % 6, 51 + code % 6};
    if (std::ranges::is_sorted(places) && places[0] != rulebook.home()) havens.emplace_back(places);
  }
  const auto can_be_forced_out = [&](const Pieces& pieces) {
    Board board;
    board[Colour::red] = pieces;
    for (int roll = 0; roll < (rules.dice == 2 ? 36 : 6); ++roll) {
      const Dice dice{1 + roll % 6, rules.dice == 2 ? 1 + roll / 6 : 0};
      if (!can_stay_among(havens, rulebook, board, dice)) return true;
    }
    return false;
  };
  for (;;) {
    const auto lost = std::ranges::find_if(havens, can_be_forced_out);
    if (lost == havens.end()) return havens;
    havens.erase(lost);
  }
}

}  // namespace parlour::ludo::trials
