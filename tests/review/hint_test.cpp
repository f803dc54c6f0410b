#include "games/ludo/review/hint.hpp"

#include <gmock/gmock.h>

#include <set>

#include "base/random.hpp"
#include "games/ludo/adapter/hints.hpp"
#include "games/ludo/review/appraisal.hpp"
#include "games/ludo/review/danger.hpp"
#include "games/ludo/rules/notation.hpp"
#include "review/count/count.hpp"
#include "review/ludo_positions.hpp"
#include "table/sitting.hpp"
#include "table/verify.hpp"

namespace parlour::ludo {
namespace {

using enum Colour;
using ::testing::HasSubstr;

std::string said_of(Match match, Dice dice, const char* move, const char* runner_up = "") {
  match.roll(dice);
  const auto other = read_move(runner_up);
  const Hint hint = reason_for(match, read_move(move).value(), other ? &*other : nullptr);
  return say(words_for(match.rules(), hint));
}

TEST(Hints, QuoteTheDangerThatAMoveEscapesOrAvoids) {
  EXPECT_EQ(said_of(match_of({{red, {1, 17}}, {green, {1, 2, 56, 56}}}), {4}, "17+4"),
            "Where it stands, Green can catch it about one time in three.");
  const Match match = match_of({{red, {1, 12}}, {green, {1, 56, 56, 56}}}, plain_board);
  EXPECT_EQ(said_of(match, {3}, "1+3", "12+3"),
            "The next best move lands where Green can catch it one time in six.");
  EXPECT_EQ(said_of(match_of({{red, {1, 8}}, {green, {3}}}, plain_board), {4}, "8+4"),
            "If Green stays put, you can catch it next turn about one time in five.");
}

TEST(Hints, NameWhatAMoveDoes) {
  const Match match = match_of({{red, {2, 5, 49, 54}}, {yellow, {35}}});
  EXPECT_EQ(said_of(match, {2}, "54+2"), "It gets home.");
  EXPECT_EQ(said_of(match, {4}, "5+4"), "It catches Yellow's piece.");
  EXPECT_EQ(said_of(match, {3}, "49+3"),
            "It turns into your home column, where nobody can catch it.");
  const auto joining = [](const Rules& rules) {
    return said_of(match_of({{red, {1, 4}}, {yellow, {}}}, rules), {3}, "1+3");
  };
  EXPECT_EQ(joining({}), "It makes a block, which bars the way.");
  EXPECT_EQ(joining({.blocks = false}), "It joins another of yours, and two together are safe.");
  EXPECT_THAT(joining({.blocks = false, .pairs_protected = false}), HasSubstr("no simple reason"));
  EXPECT_EQ(
      said_of(match_of({{red, {10, 56, 56, 56}}, {yellow, {41}}}, {.dice = 2}), {2, 3}, "10+2"),
      "Then the other die catches Yellow.");
}

TEST(Hints, FindSomethingToSayForAQuietMove) {
  const Match match = match_of({{red, {2, 2, 5, 20}}, {green, {1, 56, 56, 56}}}, plain_board);
  EXPECT_EQ(said_of(match, {1}, "5+1", "2+1"), "The next best move would break up your block.");
  EXPECT_EQ(said_of(match, {1}, "5+1", "20+1"), "Where it lands, nobody can catch it in one turn.");
  EXPECT_EQ(said_of(match_of({{red, {2, 20}}, {green, {}}}, plain_board), {2}, "20+2", "2+2"),
            "It takes your front piece nearer home.");
}

TEST(Hints, SayWhenACaptureOpensTheColumn) {
  const Match match =
      match_of({{red, {1, 20}}, {yellow, {29}}}, {.capture_to_go_home = CaptureToGoHome::wait});
  EXPECT_EQ(said_of(match, {2}, "1+2"), "It catches Yellow's piece, which opens your home column.");
}

TEST(Hints, AMoveFromOneDangerToAnotherIsNoEscape) {
  EXPECT_THAT(said_of(match_of({{red, {15, 40}}, {green, {1}}}, plain_board), {2}, "15+2"),
              HasSubstr("no simple reason"));
}

TEST(Hints, AnOpponentsStartGlobeIsNotCalledSafe) {
  EXPECT_EQ(said_of(match_of({{red, {1, 10}}, {yellow, {}}}), {3}, "10+3"),
            "It lands on a globe, where it is safe.");
  EXPECT_THAT(said_of(match_of({{red, {10, 40}}, {green, {}}}), {3}, "10+3"),
              HasSubstr("no simple reason"));
}

double counted_danger(const Match& match, const Position& position, const Peril& peril) {
  double spared = 1;
  for (const Colour hunter : peril.hunters) {
    spared *=
        1 -
        plain::chance_of_capture(match.rules(), position, hunter, peril.prey, peril.at, 5).least;
  }
  return 1 - spared;
}

/// Judged by the board before and after, without the events that the hint was made from.
bool is_true(const Match& match, const Hint& hint) {
  const Rulebook& rules = match.rules();
  const Colour me = match.mover();
  const Progress home = rules.home();
  const Places track = rules.track();
  Position after = match.position();
  const Progress to = make_move(rules, after.board, me, hint.move).rests_on;
  const auto sent_back = [&](const Board& board) {
    const Colour other = hint.victim->colour;
    return board[other].count_on(in_base) - match.board()[other].count_on(in_base);
  };
  const auto is_counted = [&](const Match& in, const Position& position) {
    return rules.dice == 2 ||
           std::abs(counted_danger(in, position, *hint.peril) - hint.peril->chance) < 0.005;
  };
  const auto by_some_move = [&](const Match& from, const auto& holds) {
    return std::ranges::any_of(from.moves().all(), [&](Move move) {
      Position next = from.position();
      return holds(next, make_move(rules, next.board, me, move).rests_on);
    });
  };
  Match played = match;
  played.play(hint.move);
  switch (hint.why) {
    case Why::only_move: return match.moves().size() == 1;
    case Why::done: return after.board[me].count_on(home) >= rules.pieces_to_win;
    case Why::opens_column:
      return sent_back(after.board) > 0 && match.board().is_kept_out(rules, me);
    case Why::captures: return sent_back(after.board) >= hint.victim->pieces;
    case Why::gets_home: return to == home;
    case Why::escapes:
      return hint.peril->at == hint.move.from && is_counted(match, match.position());
    case Why::prepares:
      return by_some_move(
          played, [&](const Position& next, Progress) { return sent_back(next.board) > 0; });
    case Why::enters: return hint.move.from == in_base && to == start_square;
    case Why::blocks: return rules.blocks && track.has(to) && after.board[me].count_on(to) == 2;
    case Why::pairs:
      return after.board[me].count_on(to) == 2 && Danger(rules, after, me).on(to) == 0;
    case Why::column: return track.has(hint.move.from) && rules.column().has(to);
    case Why::avoids:
      return to != hint.peril->at && by_some_move(match, [&](const Position& next, Progress end) {
               return end == hint.peril->at && is_counted(match, next);
             });
    case Why::jumps:
      return rules.stars().has(match.count_of(hint.move)) && to > match.count_of(hint.move);
    case Why::shelters: return rules.globes().has(to) && Danger(rules, after, me).on(to) == 0;
    case Why::chases: return hint.peril->prey != me && is_counted(match, after);
    case Why::keeps_block:
      return rules.blocks && (match.board()[me].pairs() & track).any() &&
             (hint.move.pair ||
              !((match.board()[me].pairs() & track) - after.board[me].pairs()).any());
    case Why::lands_clear: return Danger(rules, after, me).on(to) == 0;
    case Why::leads:
      return to > hint.move.from &&
             !(match.board().in_play(rules, me) & Places::span(hint.move.from + 1, home)).any();
    case Why::unexplained: break;
  }
  return true;
}

TEST(Hints, AreTheBestMoveAndTrueOfItThroughWholeGames) {
  Random random(11);
  std::set<Why> given;
  for (int game = 0; game < 8; ++game) {
    Rules options = presets[game % presets.size()].rules;
    if (game >= std::ssize(presets)) options.arms = 6;
    const Rulebook rules(options);
    Match match(
        rules,
        position_at(rules, {.players = usual_colours(rules.bonus_on_capture ? 2 : 4, rules.arms)}));
    while (!match.is_over()) {
      match.roll({random.die(), rules.dice == 2 ? random.die() : 0});
      while (!match.moves().empty()) {
        const Hint hint = hint_for(match);
        const RatedMoves rated = appraise_moves(match);
        ASSERT_NEAR(std::ranges::find(rated, hint.move, &RatedMove::move)->merit,
                    std::ranges::max(rated, {}, &RatedMove::merit).merit, 1e-6);
        const std::string sentence = say(words_for(rules, hint));
        ASSERT_TRUE(is_true(match, hint)) << "Game " << game << ": " << sentence;
        given.insert(hint.why);
        match.play(hint.move);
      }
    }
  }
  EXPECT_GE(given.size(), 12) << "The rarest reasons have examples of their own above.";
}

TEST(Hints, TheServicesRefuseWhatIsNoPosition) {
  const auto refusal = [](const Service& service, const char* position) {
    const auto reply = service({{"position", Json::parse(position)}}, {});
    return reply ? "" : say(reply.error().reason);
  };
  const char* const to_roll =
      R"({"pieces": {"red": [-1, -1, -1, 3], "blue": [-1, -1, -1, -1]}, "turn": "red"})";
  EXPECT_THAT(refusal(serve_hint, to_roll), HasSubstr("Roll first"));
  EXPECT_EQ(refusal(serve_danger, to_roll), "");
  EXPECT_THAT(refusal(serve_danger, "null"), HasSubstr("“position” is missing"));
  EXPECT_THAT(refusal(serve_danger, R"({"pieces": {"red": [1]}})"), HasSubstr("four"));
  EXPECT_THAT(refusal(serve_hint, R"({"pieces": {"red": [1, 1, 1, 1]}, "turn": "blue"})"),
              HasSubstr("two players or more"));
  EXPECT_THAT(refusal(serve_hint, R"({"pieces": {"red": [1, 1, 1, 1], "blue": [1, 1, 1, 1]},
                                      "turn": "red", "dice": [2, 3]})"),
              HasSubstr("under these rules"));
}

TEST(Hints, ATableLogsWhoTookOne) {
  testing::Sitting game(R"({"game": "ludo", "seats": "hh", "starter": 0, "real_dice": true})");
  EXPECT_EQ(game.ask(0, "take_hint"), "action.roll_first");
  game.play({"roll 6"});
  const int seen = game.view()["version"];
  EXPECT_EQ(game.ask(1, "take_hint"), "table.not_your_turn");
  EXPECT_EQ(game.ask(1, Json{{"action", "take_hint"}, {"what", "danger"}}), "ok");
  EXPECT_EQ(game.ask(0, "take_hint"), "ok");
  EXPECT_TRUE(testing::contains(game.record()["events"].back(),
                                R"({"type": "hinted", "seat": 0, "what": "move"})"_json));
  EXPECT_EQ(game.ask(0, Json{{"action", "base+6"}, {"version", seen}}), "ok");
  EXPECT_TRUE(verify(all_games(), game.record()));
  EXPECT_EQ(testing::Sitting(R"({"game": "snakes", "seats": "hh"})").ask(0, "take_hint"),
            "table.no_hints");
}

}  // namespace
}  // namespace parlour::ludo
