#include "games/snakes/terminal/snakes_terminal.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "games/common/text_board/counters.hpp"
#include "games/snakes/adapter/board_file.hpp"
#include "games/snakes/adapter/rules_json.hpp"
#include "games/snakes/terminal/drawing.hpp"

namespace parlour::snakes {
namespace {

std::string tell_jump(Jump jump) {
  return say({"snakes.terminal.jump",
              {{"ladder", jump.is_ladder()}, {"from", jump.from}, {"to", jump.to}}});
}

std::string tell_jumps(const Board& board, bool ladders) {
  Json jumps = Json::array();
  for (const Jump jump : board.jumps()) {
    if (jump.is_ladder() != ladders) continue;
    jumps.push_back(say({"snakes.jump", {{"from", jump.from}, {"to", jump.to}}}));
  }
  return say(
      {ladders ? "snakes.ladders" : "snakes.snakes", {{"jumps", jumps}, {"count", jumps.size()}}});
}

/// Where a player stands, and the snakes and ladders that one roll could bring.
std::string tell_player(const Scene& scene, const Board& board, int seat) {
  const int square = scene.game.position().at("squares").at(seat);
  std::string text = say({"snakes.stands", {{"name", scene.names[seat]}, {"square", square}}});
  for (const Jump jump : board.jumps()) {
    if (jump.from > square && jump.from <= square + die_faces) text += " " + tell_jump(jump);
  }
  return text;
}

class SnakesTerminal final : public TerminalGame {
 public:
  Introduction introduction() const override {
    Introduction about{.name = "snakes"};
    about.title = {"snakes.name"};
    about.help = {Words{"snakes.terminal.help_move"}, Words{"snakes.terminal.help_where"}};
    about.summary = "Play Snakes & Ladders, by default against the computer";
    about.example = "parlour play snakes --players Ann,Ben --preset little";
    about.start_help = "The position to start from, as JSON for the referee";
    about.presets.assign(preset_names.begin(), preset_names.end());
    about.has_dice = true;
    return about;
  }

  Checked<Json> rules_in_file(std::string_view bytes) const override {
    // A board file, or else house rules for the usual board.
    const auto file = read_board_file(bytes);
    if (file) return write_rules(file->rules);
    if (file.error().reason.key != "snakes.file.not_a_board") return pass_on(file);
    return open_rules_file(bytes, "snakes")
        .and_then([](const RulesFile& saved) { return read_rules(saved.rules); })
        .map(write_rules);
  }

  std::string side_name(const Json& side) const override {
    return say({"app.setup.player", {{"number", side.get<int>() + 1}}});
  }

  TextGrid draw(const Scene& scene, const Look& look, int rows) const override {
    return draw_squares(scene, look, rows);
  }

  Badge badge(const Scene& scene, const Look& look, int seat) const override {
    const Json position = scene.game.position();
    const Counter& counter = counters.at(seat);
    return {std::string(counter.glyph(look)), counter.ink,
            say({has_retired(position, seat) ? "snakes.terminal.retired" : "snakes.terminal.square",
                 {{"square", position.at("squares").at(seat)}}})};
  }

  std::vector<std::string> describe(const Scene& scene, std::string_view what) const override {
    const Board board = board_in(scene.game);
    const std::string asked = lower_case(what);
    if (asked == "snakes" || asked == "ladders") return {tell_jumps(board, asked == "ladders")};
    if (const auto square = parse_int(asked); square >= 1 && square <= board.size()) {
      if (board.starts_a_jump(*square)) return {tell_jump({*square, board.leads_to(*square)})};
      return {say({"snakes.terminal.plain_square", {{"square", *square}}})};
    }
    std::vector<std::string> lines;
    for (int seat = 0; seat < std::ssize(scene.names); ++seat) {
      if (has_retired(scene.game.position(), seat)) continue;
      if (asked.empty() || asked == lower_case(scene.names[seat])) {
        lines.push_back(tell_player(scene, board, seat));
      }
    }
    return lines.empty() ? std::vector{say({"snakes.terminal.help_where"})} : lines;
  }

  std::vector<std::string> house_rules(const Game& game) const override {
    const Json& rules = game.setup().rules;
    const Json params = {{"size", board_in(game).size()},
                         {"finish", rules.at("finish")},
                         {"again", rules.at("six_rolls_again")}};
    std::vector<std::string> lines;
    for (const std::string rule : {"aim", "ladder", "snake", "finish", "six"}) {
      lines.push_back(say({"snakes.rule." + rule, params}));
    }
    return lines;
  }
};

}  // namespace

Board board_in(const Game& game) {
  return read_board(game.setup().rules.at("board")).value();
}

bool has_retired(const Json& position, int seat) {
  const std::vector<int> retired = position.value("retired", std::vector<int>());
  return std::ranges::count(retired, seat) > 0;
}

const TerminalGame& terminal_game() {
  static const SnakesTerminal game;
  return game;
}

}  // namespace parlour::snakes
