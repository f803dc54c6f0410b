#include "games/chess/adapter/insight_answers.hpp"

#include <cmath>
#include <utility>

#include "games/chess/adapter/kept_reviews.hpp"
#include "games/chess/adapter/lines.hpp"
#include "games/chess/adapter/review_services.hpp"
#include "games/chess/adapter/terms.hpp"
#include "games/chess/insights/own_openings.hpp"
#include "games/chess/notation/fen.hpp"
#include "games/chess/notation/write_move.hpp"
#include "games/chess/rules/moves.hpp"
#include "games/common/fields.hpp"

namespace parlour::chess {
namespace {

constexpr std::size_t most_lines_pointed_out = 5;
constexpr std::size_t most_positions_listed = 60;
/// With fewer games, a percentage would seem more exact than it is.
constexpr int fewest_games_for_percent = 20;
constexpr std::string_view slipped_wins_name = "slipped";

int as_percent(double share) {
  return static_cast<int>(std::lround(share * 100));
}

Json with_sentence(Json json, const Words& words) {
  json["text"] = say(words);
  json["words"] = words;
  return json;
}

Json write_record(const Record& record) {
  const auto score = record.score();
  return {{"games", record.games},
          {"won", record.won},
          {"drawn", record.drawn},
          {"lost", record.lost},
          {"score", score ? Json(*score) : Json()}};
}

Json write_short_move(const Position& position, Move move) {
  if (move.is_null()) return nullptr;
  return {{"san", write_san(position, move)}, {"uci", write_uci(position, move)}};
}

Json write_place(const OwnGame& game, std::size_t ply) {
  constexpr std::array results{"lost", "drawn", "won"};
  return {{"table", game.id},
          {"ply", ply},
          {"date", game.date.empty() ? Json() : Json(game.date)},
          {"opponent", game.opponent},
          {"result", game.half_points ? Json(results[*game.half_points]) : Json()}};
}

Json write_occasion(const Occasion& occasion) {
  const OwnGame& game = *occasion.game;
  const std::size_t ply = occasion.misstep->ply;
  const Position position = game.position_at(ply);
  Json json = write_place(game, ply);
  json.update(
      {{"fen", write_fen(position)},
       {"rules",
        {{"chess960", position.variant().chess960}, {"en_passant", position.variant().en_passant}}},
       {"played", write_short_move(position, game.line.moves[ply])},
       {"better", write_short_move(position, occasion.misstep->better)},
       {"verdict", name_of(occasion.misstep->verdict)},
       {"cost", occasion.misstep->lost}});
  if (ply > 0) json["last"] = write_uci(game.position_at(ply - 1), game.line.moves[ply - 1]);
  return json;
}

Json write_habit(const HabitFound& found, int reviewed) {
  const double share = static_cast<double>(found.games) / reviewed;
  const Remedy remedy = remedy_for(found.habit);
  Words words{"chess.insights.habit",
              {{"motif", name_of(found.habit)},
               {"games", found.games},
               {"reviewed", reviewed},
               {"percent", as_percent(share)},
               {"as_percent", reviewed >= fewest_games_for_percent && as_percent(share) > 0}}};
  if (found.usual_piece) words.params["piece"] = name_of(*found.usual_piece);
  return with_sentence(
      {{"motif", name_of(found.habit)},
       {"games", found.games},
       {"times", found.occasions.size()},
       {"share", share},
       {"cost", found.cost},
       {"piece", words.params.value("piece", Json())},
       {"example", write_occasion(found.occasions.front())},
       {"lesson", remedy.lesson},
       {"theme", remedy.puzzle_theme.empty() ? Json() : Json(remedy.puzzle_theme)}},
      words);
}

Json write_accuracy(const Accuracy& accuracy, const char* group, Json name) {
  return {{group, std::move(name)},
          {"accuracy", accuracy.value},
          {"margin", accuracy.margin},
          {"games", accuracy.games},
          {"moves", accuracy.moves}};
}

/// Only differences that chance does not explain.
Json write_remarks(const Accuracies& found) {
  Json remarks = Json::array();
  const auto remark = [&](const std::string& about, Json params) {
    remarks.push_back(
        with_sentence({{"about", about}}, {"chess.insights.remark." + about, std::move(params)}));
  };
  const auto change = [](const Accuracy& from, const Accuracy& to) {
    return Json{{"from", as_percent(from.value)},
                {"to", as_percent(to.value)},
                {"rises", to.value > from.value}};
  };
  if (const auto phase = found.weakest_phase()) {
    remark("phases", {{"phase", phase_names[static_cast<std::size_t>(*phase)]}});
  }
  if (found.hurried && found.unhurried && found.hurried->is_below(*found.unhurried)) {
    remark("time_left", change(*found.unhurried, *found.hurried));
  }
  if (found.earlier && found.later &&
      (found.earlier->is_below(*found.later) || found.later->is_below(*found.earlier))) {
    remark("months", change(*found.earlier, *found.later));
  }
  return remarks;
}

Json write_accuracies(const Accuracies& found) {
  Json json{{"accuracy", found.overall ? Json(found.overall->value) : Json()},
            {"remarks", write_remarks(found)}};
  json["phases"] = json["time_left"] = json["months"] = Json::array();
  for (std::size_t phase = 0; phase < phase_names.size(); ++phase) {
    if (const auto& accuracy = found.by_phase[phase])
      json["phases"].push_back(write_accuracy(*accuracy, "phase", phase_names[phase]));
  }
  for (std::size_t band = time_bands.size(); band-- > 0;) {
    if (const auto& accuracy = found.by_time[band])
      json["time_left"].push_back(write_accuracy(*accuracy, "seconds", time_bands[band]));
  }
  for (const auto& [month, accuracy] : found.by_month) {
    json["months"].push_back(write_accuracy(accuracy, "month", month));
  }
  return json;
}

Json write_slipped_wins(const SlippedWins& found) {
  if (found.winning < fewest_telling_games) return nullptr;
  const Json counts{{"winning", found.winning}, {"games", found.slipped}};
  Json json = with_sentence(counts, {"chess.insights.slipped", counts});
  json["times"] = found.occasions.size();
  return json;
}

Json write_repeated_moves(std::span<const RepeatedMove> moves) {
  Json written = Json::array();
  for (const RepeatedMove& repeated : moves) {
    const OwnGame& game = *repeated.latest;
    const auto before = std::span(game.line.moves).first(repeated.ply);
    const Position position = game.position_at(repeated.ply);
    const auto reached = opening_of(game.line.start, before);
    Json json = write_record(repeated.record);
    json.update({{"colour", name_of(game.colour)},
                 {"name", reached ? Json(reached->opening->name) : Json()},
                 {"line", write_line(game.line.start, before)},
                 {"fen", write_fen(position)},
                 {"played", write_short_move(position, game.line.moves[repeated.ply])},
                 {"better", write_short_move(position, repeated.better)},
                 {"cost", repeated.cost},
                 {"theory", Json::array()}});
    for (const Move move : theory_moves_in(position))
      json["theory"].push_back(write_short_move(position, move));
    written.push_back(std::move(json));
  }
  return written;
}

Json write_openings(OwnGames games) {
  Json families = Json::array();
  for (const FamilyPlayed& family : families_of(games)) {
    families.push_back(write_record(family.record));
    families.back().update({{"name", family.name},
                            {"colour", name_of(family.colour)},
                            {"weak", family.is_weak},
                            {"line", write_line(Position(), family.moves)}});
  }
  return {{"openings", std::move(families)},
          {"costly_moves", write_repeated_moves(costly_moves_of(games, most_lines_pointed_out))},
          {"departures", write_repeated_moves(departures_of(games, most_lines_pointed_out))}};
}

Checked<Json> answer_positions(OwnGames games, Fields& fields) {
  std::vector<std::string_view> names(habit_names.begin(), habit_names.end());
  names.push_back(slipped_wins_name);
  fields.require("motif");
  const auto wanted = fields.choice<std::size_t>("motif", names);
  if (const auto read = fields.finish(); !read) return pass_on(read);
  std::vector<Occasion> occasions;
  if (names[*wanted] == slipped_wins_name) occasions = slipped_wins_of(games).occasions;
  for (HabitFound& found : habits_of(games)) {
    if (name_of(found.habit) == names[*wanted]) occasions = std::move(found.occasions);
  }
  Json listed = Json::array();
  for (const Occasion& occasion : occasions) {
    if (listed.size() < most_positions_listed) listed.push_back(write_occasion(occasion));
  }
  return Json{{"count", occasions.size()}, {"positions", std::move(listed)}};
}

Json write_move_played(const Position& position, const MovePlayed& played) {
  const Opening* opening = opening_at(position.after(played.move));
  const OwnMisstep* fault = played.is_at_fault() ? played.latest_fault : nullptr;
  Json json = write_record(played.record);
  json.update(write_short_move(position, played.move));
  json.update({{"name", opening != nullptr ? Json(opening->name) : Json()},
               {"book", theory_of(position, played.move) != Theory::none},
               {"verdict", fault != nullptr ? Json(name_of(fault->verdict)) : Json()},
               {"better", fault != nullptr ? write_short_move(position, fault->better) : Json()}});
  return json;
}

Checked<Json> answer_tree(OwnGames games, Fields& fields) {
  constexpr std::array colour_names{name_of(Colour::white), name_of(Colour::black)};
  fields.require("colour");
  const auto colour = fields.choice<Colour>("colour", colour_names);
  const Json& moves = fields.list("moves");
  const auto line = fields.finish().and_then([&] { return read_line(Position(), moves); });
  if (!line) return pass_on(line);
  Position position;
  Position before;
  for (const Move move : *line) before = std::exchange(position, position.after(move));

  const Crossroads here = crossroads_at(games, *colour, position);
  Json json = write_record(here.record);
  json.update({{"fen", write_fen(position)},
               {"line", write_line(Position(), *line)},
               {"opening", write_opening(opening_of(Position(), *line))}});
  if (!line->empty()) json["fen_before"] = write_fen(before);
  json["moves"] = json["theory"] = json["latest"] = Json::array();
  for (const MovePlayed& played : here.moves)
    json["moves"].push_back(write_move_played(position, played));
  for (const Move move : theory_moves_in(position))
    json["theory"].push_back(write_move_played(position, {move}));
  for (const auto& [game, ply] : here.latest) json["latest"].push_back(write_place(*game, ply));
  return json;
}

struct SeenChessGame : SeenGame {
  explicit SeenChessGame(OwnGame own) : game(std::move(own)) {
    if (game.opening != nullptr) opening = game.opening->family();
    is_reviewed = game.is_reviewed;
  }

  OwnGame game;
};

std::shared_ptr<const SeenGame> see_digest(std::string id, std::string_view side,
                                           std::string_view text) {
  const auto digest = read_digest(text);
  if (!digest) return nullptr;
  const Colour colour = side == name_of(Colour::white) ? Colour::white : Colour::black;
  return std::make_shared<SeenChessGame>(OwnGame(std::move(id), colour, *digest));
}

Checked<Json> answer_topic(SeenGames seen, std::string_view topic, const Json& request) {
  std::vector<const OwnGame*> games;
  games.reserve(seen.size());
  for (const auto& one : seen) games.push_back(&static_cast<const SeenChessGame&>(*one).game);
  Fields fields(request, "request", Fault::bad_request);
  if (topic == "positions") return answer_positions(games, fields);
  if (topic == "tree") return answer_tree(games, fields);
  if (topic != "overview") return refuse(Fault::not_found, "server.no_route");
  return fields.finish().map([&] { return write_overview(games); });
}

}  // namespace

Json write_overview(OwnGames games) {
  Record record;
  for (const OwnGame* game : games) record.add(*game);
  const auto reviewed = static_cast<int>(std::ranges::count_if(games, &OwnGame::is_reviewed));
  Json json = write_record(record);
  json["reviewed"] = reviewed;
  json["habits"] = Json::array();
  for (const HabitFound& found : habits_of(games))
    json["habits"].push_back(write_habit(found, reviewed));
  json["slipped"] = write_slipped_wins(slipped_wins_of(games));
  json.update(write_accuracies(accuracies_of(games)));
  json.update(write_openings(games));
  return json;
}

const Insights insights{"review-more", show_kept_review, digest_text, see_digest, answer_topic};

}  // namespace parlour::chess
