#include "games/chess/adapter/kept_reviews.hpp"

#include "base/platform_hashes.hpp"
#include "base/strings.hpp"
#include "games/chess/adapter/options.hpp"
#include "games/chess/adapter/pgn_faults.hpp"
#include "games/chess/adapter/pgn_notation.hpp"
#include "games/chess/adapter/review_services.hpp"
#include "games/chess/engine/net.hpp"
#include "games/chess/notation/fen.hpp"
#include "games/chess/notation/names.hpp"
#include "games/chess/notation/read_move.hpp"
#include "games/chess/notation/write_move.hpp"
#include "games/common/fields.hpp"

namespace parlour::chess {
namespace {

constexpr int kept_review_version = 1;
constexpr int digest_version = 1;

struct KeptReview {
  std::string net;
  bool is_quick = false;
  std::vector<Evidence> evidence;
};

const std::string& name_of_net() {
  static const std::string name = sha256(write_net(built_in_net())).substr(0, 12);
  return name;
}

std::string moves_as_text(Position position, std::span<const Move> moves) {
  std::string text;
  for (const Move move : moves) {
    text.append(text.empty() ? "" : " ").append(write_uci(position, move));
    position.play_unchecked(move);
  }
  return text;
}

// The readers of stored text throw if it is damaged.

void expect_stored(bool holds) {
  if (!holds) throw std::runtime_error("damaged");
}

int stored_number(const Json& number, int least, int most) {
  const auto value = number.get<double>();
  expect_stored(least <= value && value <= most);
  return static_cast<int>(value);
}

Score stored_score(const Json& number) {
  return stored_number(number, -mate_score, mate_score);
}

std::vector<Move> stored_moves(Position position, const Json& text) {
  std::vector<Move> moves;
  for (const std::string_view word : split_on_spaces(text.get_ref<const std::string&>())) {
    const FoundMove found = read_move(position, word);
    expect_stored(found && !found.move.is_null());
    moves.push_back(found.move);
    position.play_unchecked(found.move);
  }
  return moves;
}

EngineLine stored_line(const Position& position, const Json& score, const Json& moves) {
  EngineLine line{stored_moves(position, moves), stored_score(score)};
  expect_stored(!line.moves.empty() && line.moves.size() <= most_plies);
  return line;
}

/// As much of it as is about this game's moves.
KeptReview read_kept_review(std::string_view text, const Line& game) try {
  const Json json = parse_json(text).value();
  expect_stored(json.at("format_version") == kept_review_version);
  KeptReview review{json.at("net"), json.at("quick")};
  Position position = game.start;
  for (const Json& row : json.at("moves")) {
    if (review.evidence.size() == game.moves.size()) break;
    const Move move = game.moves[review.evidence.size()];
    const EngineLine played = stored_line(position, row.at(0), row.at(1));
    if (played.moves.front() != move) break;
    review.evidence.push_back(
        {row.size() == 2 ? played : stored_line(position, row.at(2), row.at(3)), played});
    position.play_unchecked(move);
  }
  return review;
} catch (const std::exception&) {
  return {};
}

std::string write_kept_review(const KeptReview& review, Position position) {
  Json rows = Json::array();
  for (const auto& [best, played] : review.evidence) {
    Json row = Json::array({played.score, moves_as_text(position, played.moves)});
    if (best.moves != played.moves || best.score != played.score) {
      row.insert(row.end(), {best.score, moves_as_text(position, best.moves)});
    }
    rows.push_back(std::move(row));
    position.play_unchecked(played.moves.front());
  }
  return json_text({{"format_version", kept_review_version},
                    {"net", review.net},
                    {"quick", review.is_quick},
                    {"moves", std::move(rows)}});
}

std::string write_digest(const Digest& digest) {
  const Position& start = digest.line.start;
  Json json{{"format_version", digest_version},
            {"start", write_fen(start)},
            {"chess960", start.variant().chess960},
            {"en_passant", start.variant().en_passant},
            {"moves", moves_as_text(start, digest.line.moves)},
            {"result", pgn::marker_of(digest.outcome)},
            {"date", digest.date},
            {"names", digest.names},
            {"seconds_left", Json::array()}};
  for (const auto left : digest.seconds_left)
    json["seconds_left"].push_back(left ? Json(*left) : Json());
  if (!digest.grades) return json_text(json);
  json["grades"] = json["faults"] = Json::array();
  for (const Grade& grade : *digest.grades) json["grades"].push_back(write_grade(grade));
  Position position = start;
  std::size_t ply = 0;
  for (const Misstep& misstep : digest.missteps) {
    while (ply < misstep.ply) position.play_unchecked(digest.line.moves[ply++]);
    json["faults"].push_back({ply, write_uci(position, misstep.better),
                              misstep.habit ? name_of(*misstep.habit) : "",
                              misstep.piece ? name_of(*misstep.piece) : ""});
  }
  return json_text(json);
}

/// The one of that name, if any.
template <typename Enum>
std::optional<Enum> stored_choice(const Json& name, Enum last) {
  for (int value = 0; value <= static_cast<int>(last); ++value) {
    if (name_of(static_cast<Enum>(value)) == name.get_ref<const std::string&>())
      return static_cast<Enum>(value);
  }
  return std::nullopt;
}

void read_digested_review(const Json& json, Digest& digest) {
  const std::vector<Move>& moves = digest.line.moves;
  digest.grades.emplace();
  for (const Json& grade : json.at("grades")) digest.grades->push_back(read_grade(grade).value());
  expect_stored(digest.grades->size() == moves.size());
  Position position = digest.line.start;
  int ply = 0;
  for (const Json& row : json.at("faults")) {
    const int next = stored_number(row.at(0), ply, static_cast<int>(moves.size()) - 1);
    while (ply < next) position.play_unchecked(moves[ply++]);
    digest.missteps.push_back(
        {static_cast<std::size_t>(ply), stored_moves(position, row.at(1)).at(0),
         stored_choice(row.at(2), Habit::missed_mate), stored_choice(row.at(3), Piece::queen)});
  }
}

/// PGN cannot say that en passant was left out, so the rules come beside it.
Checked<pgn::Game> read_kept_game(const Json& json) {
  Fields fields(json, "game", Fault::bad_request);
  fields.require("text");
  const auto text = fields.text("text");
  const auto options = read_options(fields.any("rules"));
  if (const auto read = fields.finish(); !read) return pass_on(read);
  if (!options) return pass_on(options);
  pgn::Reader reader;
  reader.feed(*text);
  reader.finish();
  const pgn::Entry* entry = reader.next();
  if (entry == nullptr) return refuse(Fault::bad_request, "pgn.no_game");
  if (entry->fault) return tl::unexpected(refusal_with_move(*entry->fault));
  pgn::Game game = entry->game;
  if (options->variant.en_passant) return game;
  if (std::ranges::any_of(game.main_line(), &Move::is_en_passant)) {
    return refuse(Fault::bad_request, "chess.insights.no_en_passant");
  }
  const Variant variant{.chess960 = game.start.variant().chess960, .en_passant = false};
  game.start = std::get<Position>(Position::from(game.start.diagram(), variant));
  return game;
}

}  // namespace

Checked<Digest> digest_in(const pgn::Game& game) {
  const auto began = moment_of(game);
  std::string date = began ? date_tag(*began) : "";
  std::ranges::replace(date, '.', '-');
  Digest digest = digest_of(game, std::move(date));
  if (std::ranges::any_of(digest.line.moves, &Move::is_null)) {
    return refuse(Fault::illegal_action, "pgn.main_line_passes");
  }
  return digest;
}

std::optional<Digest> read_digest(std::string_view text) try {
  const Json json = Json::parse(text);
  expect_stored(json.at("format_version") == digest_version);
  const Variant variant{json.at("chess960"), json.at("en_passant")};
  Digest digest{.line = {read_position(json.at("start").get<std::string>(), variant).value()},
                .date = json.at("date"),
                .names = json.at("names")};
  digest.line.moves = stored_moves(digest.line.start, json.at("moves"));
  using enum pgn::Outcome;
  for (const pgn::Outcome outcome : {white_wins, black_wins, draw}) {
    if (json.at("result").get<std::string>() == pgn::marker_of(outcome)) digest.outcome = outcome;
  }
  for (const Json& left : json.at("seconds_left")) {
    digest.seconds_left.emplace_back();
    if (!left.is_null())
      digest.seconds_left.back() = stored_number(left, 0, std::numeric_limits<int>::max());
  }
  expect_stored(digest.seconds_left.empty() ||
                digest.seconds_left.size() == digest.line.moves.size());
  if (json.contains("grades")) read_digested_review(json, digest);
  return digest;
} catch (const std::exception&) {
  return std::nullopt;
}

Checked<Json> answer_review_more(const Json& request, const std::stop_token& stop) {
  Fields fields(request, "request", Fault::bad_request);
  fields.require("game");
  const Json& game = fields.any("game");
  const std::string kept = fields.text("kept").value_or("");
  const bool quick = fields.flag("quick").value_or(false);
  if (const auto read = fields.finish(); !read) return pass_on(read);
  auto digest = read_kept_game(game).and_then(digest_in);
  if (!digest) return pass_on(digest);
  const Line& line = digest->line;
  if (const auto fits = check_length(line.moves.size()); !fits) return pass_on(fits);

  KeptReview review = read_kept_review(kept, line);
  const bool is_whole = !review.net.empty() && review.evidence.size() == line.moves.size();
  if (!is_whole) {
    // One review is made by one net, in one way.
    if (review.net != name_of_net() || review.is_quick || quick) review = {name_of_net(), quick};
    std::ranges::move(
        quick ? search_quickly(line, stop) : search_stretch(line, review.evidence.size(), stop),
        std::back_inserter(review.evidence));
    if (stop.stop_requested()) return refuse(Fault::unavailable, "review.stopped");
  }
  Json answer{{"kept", write_kept_review(review, line.start)}};
  if (review.evidence.size() < line.moves.size()) return answer;
  digest->add_review(review_from(line, review.evidence));
  answer["digest"] = write_digest(*digest);
  return answer;
}

Checked<Json> show_kept_review(const Json& game, std::string_view kept, std::size_t from) {
  const auto read = read_kept_game(game);
  if (!read) return pass_on(read);
  const Line line{read->start, read->main_line()};
  const KeptReview review = read_kept_review(kept, line);
  const std::vector<ReviewedMove> moves = review_from(line, review.evidence);
  const auto wanted = std::span(moves).subspan(std::min(from, moves.size()));
  Json shown{{"game", "chess"},
             {"number", 1},
             {"tags", read->tags},
             {"result", pgn::marker_of(read->outcome)},
             {"net", review.net},
             {"quick", review.is_quick},
             {"total", line.moves.size()},
             {"moves", write_reviewed_moves(wanted, from)},
             {"notes", write_move_notes(wanted)}};
  if (review.net.empty() || moves.size() < line.moves.size()) return shown;
  std::vector<Grade> grades;
  std::ranges::transform(moves, std::back_inserter(grades), grade_of);
  shown["summary"] = write_summary(summary_of(line, grades));
  return shown;
}

Checked<std::string> digest_text(const Json& game) {
  return read_kept_game(game).and_then(digest_in).map(write_digest);
}

}  // namespace parlour::chess
