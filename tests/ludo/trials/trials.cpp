#include "ludo/trials/trials.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "games/ludo/players/players.hpp"
#include "games/ludo/rules/obstacle.hpp"
#include "ludo/plain/plain_ludo.hpp"

namespace parlour::ludo::trials {
namespace {

Start random_start(const Rules& rules, Chance& random, bool crowded) {
  Start start;
  const int players = rules.teams ? 4 : 2 + random.below(3);
  while (start.players.size() < players) start.players.add(all_colours[random.below(4)]);
  start.turn = start.players.after(all_colours[random.below(4)]);
  const int huddle = random.below(track_length);
  for (const Colour colour : all_colours) {
    if (!crowded || !start.players.has(colour)) continue;
    std::array<Progress, pieces_each> places{};
    for (Progress& place : places) {
      const Progress near = seen_from_behind(huddle + random.below(4), 4 - index_of(colour));
      place = random.below(4) == 0 ? first_column_square - 3 + random.below(8) : near;
    }
    start.board[colour] = Pieces(places);
  }
  return start;
}

Dice random_dice(const Rules& rules, Chance& random) {
  return {random.die(), rules.dice == 2 ? random.die() : 0};
}

plain::Game plain_game(const Rules& rules, const Start& start) {
  std::vector<int> colours;
  plain::Pieces pieces;
  for (const Colour colour : all_colours) {
    if (start.players.has(colour)) colours.push_back(static_cast<int>(colour));
    pieces[index_of(colour)] = start.board[colour].list();
  }
  return {rules, colours, pieces, static_cast<int>(start.turn)};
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
  std::vector<int> winners;
  for (const Colour colour : all_colours) {
    if (match.position().winners.has(colour)) winners.push_back(static_cast<int>(colour));
    if (!std::ranges::is_permutation(match.board()[colour].list(),
                                     game.pieces()[index_of(colour)])) {
      return "pieces";
    }
  }
  if (winners != game.winners()) return "winners";
  const auto as_plain = [](Move move) { return plain::Move{move.from, move.roll, move.pair}; };
  std::vector<plain::Move> moves;
  std::ranges::transform(match.moves().all(), std::back_inserter(moves), as_plain);
  if (!std::ranges::is_permutation(moves, game.moves())) return "moves";
  if (match.is_over()) {
    const auto number = [](Colour colour) { return static_cast<int>(colour); };
    const ColourList places = final_places(match.rules(), match.position());
    return std::ranges::equal(places, game.places(), {}, number) ? nullptr : "places";
  }
  if (static_cast<int>(match.mover()) != game.turn()) return "turn";
  return refusals_match_the_list(match) ? nullptr : "refusals";
}

Move stalling_move(const Match& match, Chance& random) {
  return best_move(match.moves(), random, [&](Move move) {
    Board board = match.board();
    const Landing landing = make_move(match.rules(), board, match.mover(), move);
    const bool bounces = move.count() > home;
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
    return make_move(rules, after, Colour::red, move).rests_on != home &&
           can_stay_among(havens, rules, after, dice.without(move.roll));
  });
}

}  // namespace

Rules numbered_rules(int number) {
  const auto digit = [&](int base) { return std::exchange(number, number / base) % base; };
  const auto flag = [&] { return digit(2) == 1; };
  return {.board = static_cast<Marks>(digit(3)),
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
          .teams = flag()};
}

std::optional<std::string> disagreement_in_game(std::uint64_t seed) {
  Chance random(seed);
  const Rules rules = numbered_rules(random.below(rule_sets));
  const Start start = random_start(rules, random, seed % 2 == 1);
  Match match(Rulebook(rules), position_at(rules, start));
  plain::Game game = plain_game(rules, start);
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
  }
  return std::nullopt;
}

std::optional<int> rolls_when_stalling(const Rules& rules, std::uint64_t seed, int limit) {
  Chance random(seed);
  Match match(Rulebook(rules), position_at(rules, random_start(rules, random, true)));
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
    if (std::ranges::is_sorted(places) && places[0] != home) havens.emplace_back(places);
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
