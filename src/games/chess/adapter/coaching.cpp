#include "games/chess/adapter/coaching.hpp"

#include "base/strings.hpp"
#include "games/chess/adapter/faults.hpp"
#include "games/chess/adapter/situation.hpp"
#include "games/chess/adapter/terms.hpp"
#include "games/chess/notation/names.hpp"
#include "games/chess/rules/moves.hpp"

namespace parlour::chess {
namespace {

Json write_motifs(const std::vector<Motif>& motifs) {
  Json names = Json::array();
  for (const Motif motif : motifs) names.push_back(name_of(motif));
  return names;
}

Json write_remark_with_line(const Remark& remark, const Position& position,
                            std::span<const Move> line) {
  Json written = write_remark(remark);
  if (!written.is_null()) write_line(written, "line", "line_uci", position, line);
  return written;
}

/// The line, and its first move by itself.
Json write_move_with_line(const Position& position, std::span<const Move> line) {
  Json written;
  write_line(written, "line", "line_uci", position, line);
  written["san"] = Json(written["line"][0]);
  written["uci"] = Json(written["line_uci"][0]);
  return written;
}

}  // namespace

Words words_of(const Phrase& phrase) {
  Words words{phrase.key};
  for (const auto& [name, value] : phrase.params) {
    words.params[name] = std::visit([](const auto& each) { return Json(each); }, value);
  }
  return words;
}

std::string say(const Remark& remark) {
  std::string text;
  for (const Phrase& phrase : remark.phrases) {
    if (!text.empty()) text += ' ';
    text += say(words_of(phrase));
  }
  return text;
}

Json write_remark(const Remark& remark) {
  if (remark.phrases.empty()) return nullptr;
  Json written{{"text", say(remark)}, {"marks", Json::array()}};
  for (const Phrase& phrase : remark.phrases) written["phrases"].push_back(words_of(phrase));
  for (const Mark& mark : remark.marks) {
    written["marks"].push_back({{"from", name_of(mark.from)},
                                {"to", name_of(mark.to)},
                                {"tone", mark.tone == Mark::Tone::good ? "good" : "bad"}});
  }
  return written;
}

Json write_explanation(const Position& position, const Explanation& explanation) {
  Remark whole = explanation.reason;
  whole.append(explanation.better);
  Json written = write_move_with_line(position, explanation.line);
  written["verdict"] = name_of(explanation.verdict);
  written["think_again"] = explanation.think_again;
  written["text"] = say(whole);
  written["motifs"] = write_motifs(explanation.motifs);
  written["allows"] = write_motifs(explanation.allows);
  written["chance"] = winning_chances(explanation.score);
  written["best_chance"] = winning_chances(explanation.best_score);
  written["reason"] = write_remark(explanation.reason);
  written["better"] = write_remark_with_line(explanation.better, position, explanation.better_line);
  return written;
}

Checked<Move> read_move_to_explain(const Position& position, std::string_view text) {
  if (legal_moves(position).empty()) return refuse(Fault::game_over, "chess.coach.over");
  return read_typed_move(position, trimmed(text));
}

Checked<Json> answer_explain(const Json& request, const std::stop_token& stop) {
  constexpr std::array<std::string_view, 2> voices{"player", "onlooker"};
  Fields fields(request, "request", Fault::bad_request);
  fields.require("move");
  const auto text = fields.text("move");
  const Voice voice = fields.choice<Voice>("voice", voices).value_or(Voice::player);
  const auto situation = read_situation(fields);
  if (!situation) return pass_on(situation);
  const auto move = read_move_to_explain(situation->position, *text);
  if (!move) return pass_on(move);
  const Explanation explanation = explain(*situation, *move, {.stop = stop}, voice);
  // A search that was cut short would pass a blunder as sound.
  if (stop.stop_requested()) return refuse(Fault::unavailable, "chess.coach.stopped");
  return write_explanation(situation->position, explanation);
}

Checked<Json> answer_threats(const Json& request, const std::stop_token& stop) {
  Fields fields(request, "request", Fault::bad_request);
  const auto situation = read_situation(fields);
  if (!situation) return pass_on(situation);
  const Position& position = situation->position;
  const Warnings warnings = warnings_for(*situation, {.stop = stop});
  const Position passed = position.in_check() ? position : position.after(Move::null());
  Json answer{{"loose", Json::array()}};
  answer["threat"] = write_remark_with_line(warnings.threat, passed, warnings.threat_line);
  answer["warning"] = write_remark(warnings.loose_remark);
  for (const Square square : SquaresOf(warnings.loose)) {
    answer["loose"].push_back({{"square", name_of(square)},
                               {"piece", name_of(position.board().piece_on(square))},
                               {"colour", name_of(position.board().colour_on(square))}});
  }
  return answer;
}

Checked<Json> answer_hint(const Json& request, const std::stop_token& stop) {
  Fields fields(request, "request", Fault::bad_request);
  const auto text = fields.text("touched");
  const auto situation = read_situation(fields);
  if (!situation) return pass_on(situation);
  const auto touched = text ? read_square(trimmed(*text)) : std::nullopt;
  if (text && !touched) return refuse(Fault::bad_request, "chess.coach.touched.no_square");
  const auto hint = hint_for(*situation, {.stop = stop}, touched);
  if (!hint && touched) {
    return refuse(Fault::illegal_action, "chess.coach.touched.no_move",
                  {{"square", name_of(*touched)}});
  }
  if (!hint) return refuse(Fault::game_over, "chess.coach.over");
  Json answer = write_move_with_line(situation->position, hint->line);
  for (const Remark& step : hint->steps) answer["steps"].push_back(write_remark(step));
  return answer;
}

}  // namespace parlour::chess
