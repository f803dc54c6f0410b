#include "games/chess/adapter/chess_kind.hpp"

#include "base/strings.hpp"
#include "games/chess/adapter/chess_game.hpp"
#include "games/chess/adapter/coaching.hpp"
#include "games/chess/adapter/faults.hpp"
#include "games/chess/adapter/kept_reviews.hpp"
#include "games/chess/adapter/pgn_notation.hpp"
#include "games/chess/adapter/review_services.hpp"
#include "games/chess/adapter/services.hpp"
#include "games/chess/levels/player.hpp"
#include "games/common/rules_file.hpp"

namespace parlour::chess {
namespace {

Checked<Colour> first_seats_colour(const Setup& setup) {
  if (setup.seats.value_or(2) != 2 || (!setup.sides.empty() && setup.sides.size() != 2)) {
    return refuse(Fault::bad_request, "chess.setup.two_players");
  }
  if (setup.sides.empty()) return Colour::white;
  const auto side = [&](int seat) {
    const Json& name = setup.sides[seat];
    return name.is_string() ? lower_case(name.get<std::string>()) : "";
  };
  if (side(0) == "white" && side(1) == "black") return Colour::white;
  if (side(0) == "black" && side(1) == "white") return Colour::black;
  return refuse(Fault::bad_request, "chess.setup.sides");
}

Checked<Position> with_turn(const Position& position, Colour turn) {
  if (position.turn() == turn) return position;
  Diagram diagram = position.diagram();
  diagram.board.turn = turn;
  const auto checked = Position::from(diagram, position.variant());
  if (const auto* turned = std::get_if<Position>(&checked)) return *turned;
  return tl::unexpected(
      refusal_for_fen({.kind = FenFault::Kind::nonsense, .nonsense = std::get<Nonsense>(checked)}));
}

Checked<std::unique_ptr<Game>> open_chess(const Setup& setup) {
  const auto options = read_options(setup.rules);
  if (!options) return pass_on(options);
  const auto first_seat = first_seats_colour(setup);
  if (!first_seat) return pass_on(first_seat);
  auto start = read_start(setup.start, options->variant, setup.shuffle);
  if (start && setup.starter) {
    start = with_turn(*start, *setup.starter == 0 ? *first_seat : opponent(*first_seat));
  }
  if (!start) return pass_on(start);
  auto game = std::make_unique<ChessGame>(*options, *start, *first_seat, setup);
  if (const Json touched = setup.start.is_object() ? setup.start.value("touched", Json()) : Json();
      !touched.is_null()) {
    const auto step =
        game->move("touch " + (touched.is_string() ? touched.get<std::string>() : ""));
    if (!step) return tl::unexpected(Refusal{Fault::bad_position, step.error().reason});
  }
  return game;
}

}  // namespace

GameKind chess_kind() {
  return {.name = "chess",
          .rules_revision = rules_revision,
          .levels = computer_levels,
          .default_level = 3,
          .slow_from_level = computer_levels,
          .rating_of_level = estimated_rating,
          .has_draws = true,
          .has_clocks = true,
          .swaps_sides = true,
          .open = open_chess,
          .notation = &pgn_notation,
          .services = {{"position", answer_position},
                       {"why", answer_why},
                       {"analyse", answer_analysis},
                       {"explain", answer_explain},
                       {"threats", answer_threats},
                       {"hint", answer_hint},
                       {"review", answer_review},
                       {"review-pgn", answer_review_pgn},
                       {"review-try", answer_review_try},
                       {"review-more", answer_review_more},
                       {"endings", answer_endings},
                       {"ending-try", answer_ending_try},
                       {"opening", answer_opening},
                       {"puzzles", answer_puzzles},
                       {"puzzle-try", answer_puzzle_try},
                       {"rules-read", rules_file_reader("chess")},
                       {"pgn-list", list_pgn_games},
                       {"pgn-read", read_pgn_game},
                       {"pgn-write", write_pgn_game}},
          .slow_services = {"analyse", "review", "review-more"}};
}

}  // namespace parlour::chess
