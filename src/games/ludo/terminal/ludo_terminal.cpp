#include "games/ludo/terminal/ludo_terminal.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "games/common/text_board/counters.hpp"
#include "games/ludo/adapter/hints.hpp"
#include "games/ludo/adapter/position_json.hpp"
#include "games/ludo/adapter/rules_json.hpp"
#include "games/ludo/rules/notation.hpp"
#include "games/ludo/terminal/parts.hpp"

namespace parlour::ludo {
namespace {

Reading pick(const Movable& piece) {
  if (piece.moves.size() == 1) return piece.moves.front().at("action").get<std::string>();
  MoveQuestion question{say({"ludo.terminal.how_far"})};
  for (const Json& move : piece.moves) {
    const std::string plus = "+" + move.at("roll").dump() + (move.at("pieces") > 1 ? " pair" : "");
    question.choices.push_back({move.at("action"), tell_move(move), {plus}});
  }
  return question;
}

bool makes_a_difference(const Json& option, const Json& rules) {
  if (option == "two_dice_bonus") return rules.at("dice") == 2;
  if (option == "last_star") return rules.at("board") == "globes-stars";
  if (option == "partner_rolls") return rules.at("teams") == true;
  return option != "play_on" || rules.at("teams") == false;
}

class LudoTerminal final : public TerminalGame {
 public:
  Introduction introduction() const override {
    Introduction about{.name = "ludo"};
    about.title = {"ludo.name"};
    about.help = {Words{"ludo.terminal.help_move"}, Words{"ludo.terminal.help_where"}};
    about.summary = "Play Ludo, by default against three computer players";
    about.example = "parlour play ludo --players Ann,Ben,computer,computer:3 --preset quick";
    about.start_help = "The position to start from, as JSON for the referee";
    for (const Preset& preset : presets) about.presets.emplace_back(preset.name);
    about.has_dice = true;
    return about;
  }

  Checked<Json> rules_in_file(std::string_view bytes) const override {
    return read_rules_file(bytes).map(write_rules);
  }

  void make_room_for(int players, Json& rules) const override {
    if (players > rules.value("arms", fewest_arms)) rules["arms"] = std::min(players, most_arms);
  }

  std::string side_name(const Json& side) const override {
    return say({"ludo.colour", {{"value", side}}});
  }

  std::string level_name(int level) const override {
    return say({"ludo.level", {{"value", level}}});
  }

  TextGrid draw(const Scene& scene, const Look& look, int /*rows*/) const override {
    return draw_board(scene, look);
  }

  Badge badge(const Scene& scene, const Look& look, int seat) const override {
    const Setup& setup = scene.game.setup();
    const Colour colour = colour_named(setup.sides.at(seat));
    const std::vector<Progress> places = places_in(scene.game.position(), colour);
    const Counter& counter = counters[index_of(colour)];
    return {std::string(counter.glyph(look)), counter.ink,
            say({places.empty() ? "ludo.standing.retired" : "ludo.standing.home",
                 {{"count", std::ranges::count(places, rules_of(scene.game).home())},
                  {"of", setup.rules.at("pieces_to_win")}}})};
  }

  std::vector<std::string> describe(const Scene& scene, std::string_view what) const override {
    const Rulebook rules = rules_of(scene.game);
    const Json position = scene.game.position();
    std::vector<std::string> lines;
    for (int seat = 0; seat < std::ssize(scene.names); ++seat) {
      const Json& side = scene.game.setup().sides[seat];
      const bool is_asked = what.empty() || lower_case(what) == lower_case(side_name(side)) ||
                            lower_case(what) == lower_case(scene.names[seat]);
      if (is_asked && !places_in(position, colour_named(side)).empty()) {
        lines.push_back(tell_colour(rules, position, colour_named(side)));
      }
    }
    if (lines.empty()) return {say({"ludo.terminal.help_where"})};
    if (what.empty()) lines.push_back(tell_ring(rules));
    return lines;
  }

  std::vector<std::string> house_rules(const Game& game) const override {
    const Json& rules = game.setup().rules;
    std::vector<std::string> lines;
    if (rules.at("arms") > fewest_arms)
      lines.push_back(say({"ludo.terminal.arms", {{"count", rules.at("arms")}}}));
    for (const Json& option : list_options()) {
      if (option.at("name") == "arms" || !makes_a_difference(option.at("name"), rules)) continue;
      const Json params = {{"name", option.at("name")},
                           {"value", rules.at(option.at("name").get<std::string>())}};
      const bool is_switch = params.at("value").is_boolean();
      lines.push_back(say(
          {"ludo.terminal.option",
           {{"label", say({"ludo.option.label", params})},
            {"value", say({is_switch ? "ludo.terminal.switch" : "ludo.option.value", params})}}}));
    }
    return lines;
  }

  std::vector<std::string> ask_for_move(const Scene& scene) const override {
    const std::vector<Movable> pieces = movable_pieces(scene.game);
    std::vector<std::string> lines{say({"ludo.terminal.choose",
                                        {{"name", scene.names.at(scene.game.turn().seat)},
                                         {"dice", scene.game.position().at("dice")},
                                         {"count", pieces.size()}}})};
    for (const Movable& piece : pieces) {
      const std::string move = piece.moves.size() == 1
                                   ? tell_move(piece.moves.front())
                                   : say({"ludo.spoken.choices", {{"count", piece.moves.size()}}});
      lines.push_back(
          piece.letter + ") " +
          tell_piece(rules_of(scene.game), mover_in(scene.game.position()), piece.from) + " " +
          move);
    }
    return lines;
  }

  Checked<Reading> read(const Scene& scene, std::string_view typed) const override {
    const std::vector<Movable> pieces = movable_pieces(scene.game);
    if (typed.empty() && pieces.size() == 1) return pick(pieces.front());
    Json letters = Json::array();
    for (const Movable& piece : pieces) {
      letters.push_back(piece.letter);
      if (lower_case(typed) == piece.letter || parse_int(typed) == std::ssize(letters)) {
        return pick(piece);
      }
    }
    if (read_move(typed)) return std::string(typed);
    return refuse(Fault::illegal_action, "ludo.terminal.type_a_letter",
                  {{"letters", letters}, {"count", letters.size()}});
  }

  Checked<Tip> hint(const Scene& scene, int /*earlier*/) const override {
    const Json request = {{"rules", scene.game.setup().rules}, {"position", scene.game.position()}};
    return serve_hint(request, {}).map([&](const Json& hint) {
      Tip tip{.marks = hint.at("action")};
      for (const Movable& piece : movable_pieces(scene.game)) {
        for (const Json& move : piece.moves) {
          if (move.at("action") != tip.marks) continue;
          tip.text = say({"ludo.terminal.hint",
                          {{"letter", piece.letter},
                           {"pieces", move.at("pieces")},
                           {"squares", move.at("from") == in_base ? 0 : move.at("path").size()}}});
        }
      }
      tip.text += " " + say(hint.at("reason").get<Words>());
      return tip;
    });
  }
};

}  // namespace

Rulebook rules_of(const Game& game) {
  return Rulebook(read_rules(game.setup().rules).value());
}

Colour colour_named(const Json& name) {
  const auto found = std::ranges::find(colour_names, name.get<std::string>());
  if (found == colour_names.end()) throw std::invalid_argument("No such colour");
  return static_cast<Colour>(found - colour_names.begin());
}

Colour mover_in(const Json& position) {
  return colour_named(position.value("moving", position.at("turn")));
}

bool is_listed(const Json& position, const char* list, Colour colour) {
  const Json colours = position.value(list, Json::array());
  return std::find(colours.begin(), colours.end(), Json(colour)) != colours.end();
}

std::vector<Progress> places_in(const Json& position, Colour colour) {
  if (is_listed(position, "retired", colour)) return {};
  return position.at("pieces").value(std::string(name_of(colour)), std::vector<Progress>());
}

std::vector<Movable> movable_pieces(const Game& game) {
  const Json view = game.view();
  std::map<Progress, std::vector<Json>, std::greater<>> moves;
  for (const Json& move : view.at("moves")) moves[move.at("from")].push_back(move);
  std::vector<Movable> pieces;
  pieces.reserve(moves.size());
  for (const auto& [from, its_moves] : moves) {
    pieces.push_back({std::string(1, static_cast<char>('a' + pieces.size())), from, its_moves});
  }
  return pieces;
}

const TerminalGame& terminal_game() {
  static const LudoTerminal game;
  return game;
}

}  // namespace parlour::ludo
