#include "games/chess/terminal/chess_terminal.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "base/strings.hpp"
#include "games/chess/adapter/coaching.hpp"
#include "games/chess/adapter/options.hpp"
#include "games/chess/adapter/terms.hpp"
#include "games/chess/terminal/parts.hpp"
#include "games/common/rules_file.hpp"

namespace parlour::chess {
namespace {

int points_of(const Board& board, Colour colour) {
  constexpr std::array worth{1, 3, 3, 5, 9, 0};
  int points = 0;
  for (const Piece piece : every_piece) {
    points += worth[index_of(piece)] * std::popcount(board.pieces(colour, piece));
  }
  return points;
}

/// The coach is given the last moves too, to tell a recapture from a win and to see a repetition.
Json question_for_coach(const Scene& scene) {
  constexpr std::size_t most_steps = 100;
  const std::size_t skipped = scene.steps.size() - std::min(scene.steps.size(), most_steps);
  const Setup& setup = scene.game.setup();
  Json moves = Json::array();
  for (const Step& step : scene.steps.subspan(skipped)) {
    if (step.kind == Step::Kind::move) moves.push_back(step.action);
  }
  return {{"fen", skipped == 0 ? setup.start : scene.steps[skipped - 1].position.tree().at("fen")},
          {"rules", setup.rules},
          {"moves", std::move(moves)}};
}

Tip tip_from(const Json& remark) {
  return {remark.at("text"), remark.at("marks")};
}

std::string tell_performance(Colour colour, Json figures) {
  const Json accuracy = figures.at("accuracy");
  figures["colour"] = name_of(colour);
  figures["rated"] = !accuracy.is_null();
  if (!accuracy.is_null()) figures["accuracy"] = std::lround(100 * accuracy.get<double>());
  return say({"chess.review.performance", std::move(figures)});
}

std::string tell_turning_point(Json move) {
  move["why"] = move.at("why").at("text").get<std::string>();
  return say({"chess.terminal.turning_point", std::move(move)});
}

class ChessTerminal final : public TerminalGame {
 public:
  Introduction introduction() const override {
    Introduction about{.name = "chess"};
    about.title = {"chess.card.name"};
    about.help = {Words{"chess.terminal.help_move"}, Words{"chess.terminal.help_where"}};
    about.summary = "Play chess, by default with White against the computer";
    about.example = "parlour play chess --level 5 --seat black --clock 10+5";
    about.start_help = "The position to start from, as a FEN";
    about.presets = {"usual", "learner", "tournament", "chess960"};
    return about;
  }

  Json preset_rules(const std::string& preset) const override {
    Options options;
    options.variant.en_passant = preset != "learner";
    options.variant.chess960 = preset == "chess960";
    options.touch_move = preset == "tournament";
    if (preset == "tournament") options.draws = DrawRule::claim;
    return write_options(options);
  }

  Checked<Json> rules_in_file(std::string_view bytes) const override {
    return open_rules_file(bytes, "chess")
        .and_then([](const RulesFile& file) { return read_options(file.rules); })
        .map(write_options);
  }

  std::string side_name(const Json& side) const override {
    return say({"chess.colour", {{"value", side}}});
  }

  std::string level_name(int level) const override {
    return say({"chess.card.level", {{"value", level}}});
  }

  TextGrid draw(const Scene& scene, const Look& look, int rows) const override {
    return draw_board(scene, look, rows);
  }

  Badge badge(const Scene& scene, const Look& look, int seat) const override {
    const Colour colour = colour_at_seat(scene, seat);
    const Position position = position_in(scene);
    const int lead =
        points_of(position.board(), colour) - points_of(position.board(), opponent(colour));
    return {glyph_of(Piece::king, colour, look),
            {piece_ink, colour == Colour::white ? 231 : 179},
            lead > 0 ? say({"chess.terminal.ahead", {{"points", lead}}}) : ""};
  }

  std::vector<std::string> score_sheet(const Scene& scene) const override {
    return write_score_sheet(scene.steps);
  }

  std::string heading(const Step& step) const override {
    return step.kind == Step::Kind::move ? numbered_move(step) + "  " : "";
  }

  std::vector<std::string> describe(const Scene& scene, std::string_view what) const override {
    return tell_where(position_in(scene).board(), what);
  }

  std::vector<std::string> house_rules(const Game& game) const override {
    const Json& rules = game.setup().rules;
    std::vector<std::string> lines;
    const auto add = [&](const Json& rule) {
      lines.push_back(say({"chess.screen.rule", {{"value", rule}}}));
    };
    add("aim");
    add(rules.at("chess960") == true ? "shuffled" : "first");
    add(rules.at("en_passant") == true ? "en_passant" : "no_en_passant");
    add(rules.at("draws"));
    if (rules.at("touch_move") == true) add("touch_move");
    return lines;
  }

  std::vector<std::string> tell_review(const Scene& /*scene*/, const Json& review) const override {
    const Json& summary = review.at("summary");
    std::vector<std::string> lines;
    if (const Json& opening = summary.at("opening"); !opening.is_null()) {
      lines.push_back(say({"chess.review.opening", opening}));
    }
    for (const Colour colour : colours) {
      lines.push_back(tell_performance(colour, summary.at("players").at(name_of(colour))));
    }
    for (const std::size_t index : summary.at("turning_points")) {
      lines.push_back(tell_turning_point(review.at("moves").at(index)));
    }
    return lines;
  }

  std::vector<std::string> ask_for_move(const Scene& scene) const override {
    const int seat = scene.game.turn().seat;
    const Json& side = scene.game.setup().sides.at(seat);
    const std::string& name = scene.names.at(seat);
    std::vector lines{
        say({"chess.terminal.your_move",
             {{"name", name}, {"colour", side}, {"named", name != side_name(side)}}})};
    if (scene.steps.size() < 2) lines.front() += " " + say({"chess.terminal.help_move"});
    if (scene.game.setup().rules.at("draws") != "claim") return lines;
    const Json view = scene.game.view();
    if (!view.at("claimable").empty()) {
      lines.push_back(say({"chess.terminal.may_claim"}));
    } else if (const Json& after = view.at("claimable_after"); !after.empty()) {
      const Json& san = view.at("legal_san").at(after.begin().key());
      lines.push_back(say({"chess.terminal.may_claim_after", {{"move", san}}}));
    }
    return lines;
  }

  std::vector<std::string> moves(const Scene& scene) const override {
    const Json view = scene.game.view();
    std::vector<std::string> moves;
    for (const Json& san : view.at("legal_san")) moves.push_back(san);
    std::ranges::sort(moves);
    return moves;
  }

  Checked<Reading> read(const Scene& scene, std::string_view typed) const override {
    if (typed.empty()) return refuse(Fault::bad_request, "chess.terminal.help_move");
    const std::string verb = lower_case(split_on_spaces(typed).front());
    if (verb == "claim" || verb == "touch") return std::string(typed);
    return read_typed(position_in(scene), typed);
  }

  Checked<Tip> hint(const Scene& scene, int earlier) const override {
    Json question = question_for_coach(scene);
    question["touched"] = scene.game.position().value("touched", Json());
    return answer_hint(question, {}).map([&](const Json& hint) {
      const Json& steps = hint.at("steps");
      const bool has_more = earlier + 1 < std::ssize(steps);
      Tip tip = tip_from(has_more ? steps.at(earlier) : steps.back());
      if (has_more) tip.text += " " + say({"chess.terminal.more_hints"});
      return tip;
    });
  }

  std::optional<Tip> warning(const Scene& scene, const std::string& action) const override {
    Json question = question_for_coach(scene);
    question["move"] = action;
    const auto explained = answer_explain(question, {});
    if (!explained) {
      // The table says what is wrong with a move that cannot be played.
      if (!read_move_to_explain(position_in(scene), action)) return std::nullopt;
      return Tip{say({"chess.coach.stopped"}), Json::array()};
    }
    if (explained->at("think_again") == false) return std::nullopt;
    return tip_from(explained->at("reason"));
  }
};

}  // namespace

Position position_in(const Scene& scene) {
  const Variant variant = read_options(scene.game.setup().rules).value().variant;
  return read_position(scene.game.position().at("fen").get<std::string>(), variant).value();
}

Colour colour_at_seat(const Scene& scene, int seat) {
  return scene.game.setup().sides.at(seat) == "white" ? Colour::white : Colour::black;
}

const TerminalGame& terminal_game() {
  static const ChessTerminal game;
  return game;
}

}  // namespace parlour::chess
