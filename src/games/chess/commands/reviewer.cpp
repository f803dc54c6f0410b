#include "games/chess/commands/reviewer.hpp"

#include <iostream>

#include "base/platform_text.hpp"
#include "games/chess/adapter/annotation.hpp"
#include "games/chess/adapter/insight_answers.hpp"
#include "games/chess/adapter/lines.hpp"
#include "games/chess/adapter/options.hpp"
#include "games/chess/adapter/pgn_notation.hpp"
#include "games/chess/adapter/review_services.hpp"
#include "games/chess/commands/bad_game.hpp"
#include "games/chess/pgn/tags.hpp"
#include "games/chess/pgn/writer.hpp"
#include "games/common/actions.hpp"
#include "games/common/commands/output.hpp"
#include "games/common/commands/print_review.hpp"

namespace parlour::chess {
namespace {

/// The better part of an hour's work.
constexpr std::size_t most_reviewed_games = 1000;

Checked<WrittenReview> review_main_line(pgn::Game game, std::size_t number,
                                        const ReviewOptions& options) {
  const Line line{game.start, game.main_line()};
  if (const auto fits = check_length(line.moves.size()); !fits) return pass_on(fits);
  std::vector<ReviewedMove> moves;
  do {
    options.progress(moves.size(), line.moves.size());
    std::ranges::move(review_stretch(line, moves.size(), options.stop), std::back_inserter(moves));
    if (options.stop.stop_requested()) return refuse(Fault::unavailable, "review.stopped");
  } while (moves.size() < line.moves.size());
  std::vector<Grade> grades;
  std::ranges::transform(moves, std::back_inserter(grades), grade_of);
  const Summary summary = summary_of(line, grades);
  Json json = {{"game", "chess"},
               {"number", number},
               {"tags", game.tags},
               {"result", pgn::marker_of(game.outcome)},
               {"moves", write_reviewed_moves(moves)},
               {"summary", write_summary(summary)}};
  std::vector<MoveNote> notes;
  std::ranges::transform(moves, std::back_inserter(notes), note_on);
  annotate(game, notes);
  return WrittenReview{std::move(json), pgn::write_game(game)};
}

pgn::Outcome outcome_of(const Game& game) {
  const auto result = game.result();
  if (!result) return pgn::Outcome::unknown;
  if (result->winners.empty()) return pgn::Outcome::draw;
  return game.setup().sides[result->winners.front()] == "white" ? pgn::Outcome::white_wins
                                                                : pgn::Outcome::black_wins;
}

Checked<pgn::Game> game_in_record(const PlayedGame& played) {
  const auto opened = played.kind->open(played.setup);
  if (!opened) return pass_on(opened);
  Game& replayed = **opened;
  for (std::size_t index = 0; index < played.actions.size(); ++index) {
    if (const auto step = replay_action(played, index, replayed); !step) return pass_on(step);
  }
  const Setup& setup = replayed.setup();
  const Json moves = replayed.history()["played_uci"];
  if (const auto fits = check_length(moves.size()); !fits) return pass_on(fits);
  pgn::Game game{.start = *read_start(setup.start, read_options(setup.rules)->variant, {}),
                 .outcome = outcome_of(replayed)};
  const auto line = read_line(game.start, moves);
  pgn::NodeIndex node = 0;
  for (const Move move : *line) node = game.add(node, move);
  for (std::size_t seat = 0; seat < played.players.size(); ++seat) {
    const std::string& name = played.players[seat].name;
    if (!name.empty()) pgn::set_tag(game.tags, side_name(setup.sides[seat]), name);
  }
  if (played.began) game.tags["Date"] = date_tag(Moment(std::chrono::seconds(*played.began)));
  return game;
}

Checked<WrittenReview> review_record(const PlayedGame& played, const ReviewOptions& options) {
  return game_in_record(played).and_then(
      [&](const pgn::Game& game) { return review_main_line(game, 1, options); });
}

/// It stops counting just past the limit.
std::size_t count_games(std::string_view text) {
  pgn::Reader reader(pgn::Detail::moves);
  reader.feed(text);
  reader.finish();
  std::size_t games = 0;
  while (games <= most_reviewed_games && reader.next() != nullptr) ++games;
  return games;
}

std::optional<Exit> review_pgn(std::string_view bytes, bool json) {
  if (const auto format = pgn::packed_format(bytes)) {
    return give_up({Fault::bad_request, {"pgn.not_text", {{"format", *format}}}}, json);
  }
  const std::string text = to_utf8(bytes);
  const std::size_t games = count_games(text);
  if (games == 0) return std::nullopt;
  if (games > most_reviewed_games) {
    const Words words{"chess.review.too_many_games", {{"limit", most_reviewed_games}}};
    return give_up({Fault::too_large, words}, json);
  }
  Exit status = Exit::done;
  for (const pgn::Entry& entry : pgn::read_games(text)) {
    if (!std::cout) break;
    report_warnings(entry);
    const auto review = std::bind_front(review_main_line, entry.game, entry.number());
    if (entry.fault) {
      status = report_bad_game(entry.number(), error_in(entry), json);
    } else if (const auto printed = print_review(review, json, entry.number(), games); !printed) {
      Json error = reply_for(printed.error())["error"];
      error["line"] = entry.place.line;
      status = report_bad_game(entry.number(), std::move(error), json);
    }
  }
  return status;
}

}  // namespace

const Reviewer reviewer{review_record, review_pgn, &insights};

}  // namespace parlour::chess
