#include "games/ludo/adapter/ludo_game.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "games/common/fields.hpp"
#include "games/common/rules_file.hpp"
#include "games/ludo/adapter/effects.hpp"
#include "games/ludo/adapter/explanations.hpp"
#include "games/ludo/adapter/hints.hpp"
#include "games/ludo/adapter/opening.hpp"
#include "games/ludo/adapter/rules_json.hpp"
#include "games/ludo/players/players.hpp"
#include "games/ludo/rules/notation.hpp"

namespace parlour::ludo {
namespace {

class LudoGame final : public Game {
 public:
  LudoGame(const Rulebook& rules, const Opening& opening)
      : setup_{.rules = write_rules(rules),
               .start = write_start(rules, opening),
               .seats = static_cast<int>(opening.seating.size()),
               .sides = {opening.seating.begin(), opening.seating.end()}},
        seating_(opening.seating),
        match_(rules, opening.position) {}

  std::unique_ptr<Game> clone() const override { return std::make_unique<LudoGame>(*this); }
  const Setup& setup() const override { return setup_; }

  Turn turn() const override {
    const int dice = match_.rules().dice;
    if (match_.is_over()) return {.dice = dice};
    return {seat_of(match_.roller()), match_.moves().empty() ? Awaiting::roll : Awaiting::move,
            dice};
  }

  std::vector<std::string> legal() const override {
    std::vector<std::string> actions;
    for (const Move move : match_.moves().all()) actions.push_back(write_move(move));
    return actions;
  }

  std::optional<Result> result() const override {
    if (!match_.is_over()) return std::nullopt;
    const Position& position = match_.position();
    Result result;
    Json winners = Json::array();
    for (const Colour colour : position.winners) {
      result.winners.push_back(seat_of(colour));
      winners.push_back(colour);
    }
    for (const Colour colour : final_places(match_.rules(), position)) {
      result.places.push_back(seat_of(colour));
    }
    const bool walked_over = position.winners - position.playing != position.winners;
    result.reason = walked_over ? "resignation" : "finished";
    result.why = {walked_over ? "ludo.result.resignation" : "ludo.result.finished",
                  {{"winners", winners},
                   {"count", winners.size()},
                   {"pieces", match_.rules().pieces_to_win}}};
    return result;
  }

  bool is_done(int seat) const override {
    const Colour colour = seating_.at(seat);
    return is_among(match_.position().done, colour) &&
           !rollers(match_.rules(), match_.position()).has(colour);
  }

  int progress(int seat) const override {
    const Colour colour = seating_.at(seat);
    if (is_among(match_.position().retired, colour)) return -1;
    int squares = 0;
    for (const Progress place : match_.board()[colour].list())
      squares += std::max(place - in_base, 0);
    return squares;
  }

  JsonText position_text() const override {
    return write_position(match_.rules(), match_.position(), seating_).done();
  }
  JsonText position_as_start() const override {
    return write_as_start(match_.rules(), match_.position(), seating_).done();
  }

  JsonObject view_fields() const override {
    const Dice dice = match_.position().turn.unplayed;
    JsonList moves;
    for (const Move move : match_.moves().all()) moves.add(preview(match_, move));
    JsonObject fields;
    if (match_.rules().needs_capture()) fields.add("captured", listed(match_.board().captors()));
    return fields.add("moves", moves)
        .add("pieces", write_pieces(match_.board(), seating_))
        .add("stuck", dice.any() ? list_stuck(match_, dice, true) : JsonList());
  }

  Checked<Step> move(std::string_view action) override {
    const auto move = read_move(action);
    if (!move) {
      return refuse(Fault::illegal_action, "ludo.refused.not_a_move",
                    {{"text", printable(action)}});
    }
    if (const auto obstacle = obstacle_to(match_.rules(), match_.board(), match_.mover(),
                                          match_.position().turn.unplayed, *move)) {
      return tl::unexpected(Refusal{Fault::illegal_action, explain(match_, *move, *obstacle)});
    }
    EffectWriter writer(match_);
    match_.play(*move, writer);
    return Step{Step::Kind::move, write_move(*move), writer.effects().done(), position_text()};
  }

  Step roll(std::span<const int> faces) override {
    const Dice dice{faces[0], faces.size() > 1 ? faces[1] : 0};
    EffectWriter writer(match_);
    writer.rolled(dice);
    match_.roll(dice, writer);
    return {.effects = writer.effects().done(), .position = position_text()};
  }

  Checked<Step> rule(Ruling ruling) override {
    const Colour colour = seating_.at(ruling.seat);
    if (!match_.position().playing.has(colour)) {
      const bool helps = rollers(match_.rules(), match_.position()).has(colour);
      return refuse(Fault::illegal_action,
                    helps ? "ludo.refused.rolls_for_partner" : "ludo.refused.not_playing",
                    {{"colour", colour}});
    }
    match_.retire(colour);
    return Step{.effects = JsonList().add(new_effect("retired").add("colour", colour)).done(),
                .position = position_text()};
  }

  void follow(const Step& step) override {
    match_ = Match(match_.rules(), read_stored_position(match_.rules(), step.position, seating_));
  }

  std::string choose(const Thinking& thinking) const override {
    Chance chance(thinking.seed);
    const Effort effort{.time = std::min(thinking.limit, longest_thought), .stop = thinking.stop};
    return write_move(choose_move(player_of_level(thinking.level), match_, chance, effort));
  }

 private:
  int seat_of(Colour colour) const {
    return static_cast<int>(std::ranges::find(seating_, colour) - seating_.begin());
  }

  Setup setup_;
  Seating seating_;
  Match match_;
};

/// The `presets` in full, and the `options` with their values, so that screens need hold no rules.
Checked<Json> list_presets(const Json& request, const std::stop_token& /*stop*/) {
  if (auto read = Fields(request, "request", Fault::bad_request).finish(); !read) {
    return pass_on(read);
  }
  Json list = Json::array();
  for (const Preset& preset : presets) {
    list.push_back({{"name", preset.name}, {"rules", write_rules(preset.rules)}});
  }
  return Json{{"presets", std::move(list)}, {"options", list_options()}};
}

Checked<std::unique_ptr<Game>> open_ludo(const Setup& setup) {
  const auto rules = read_rules(setup.rules);
  if (!rules) return pass_on(rules);
  const Rulebook rulebook(*rules);
  const auto opening = read_opening(rulebook, setup);
  if (!opening) return pass_on(opening);
  return std::make_unique<LudoGame>(rulebook, *opening);
}

}  // namespace

GameKind game_kind() {
  return {
      .name = "ludo",
      .least_seats = 2,
      .most_seats = most_arms,
      .levels = computer_levels,
      .default_level = 2,
      .slow_from_level = computer_levels,
      // From how often each level beats the one below, with two players and classic rules.
      .rating_of_level = [](int level) { return std::array{1130, 1500, 1575, 1590}.at(level - 1); },
      .open = open_ludo,
      .judge = open_judge,
      .services = {{"presets", list_presets},
                   {"rules-read", rules_file_reader("ludo")},
                   {"hint", serve_hint},
                   {"danger", serve_danger}},
      .slow_services = {"hint", "danger"}};
}

}  // namespace parlour::ludo
