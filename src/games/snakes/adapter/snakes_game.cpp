#include "games/snakes/adapter/snakes_game.hpp"

#include <algorithm>

#include "games/snakes/adapter/position_json.hpp"
#include "games/snakes/adapter/rules_json.hpp"

namespace parlour::snakes {
namespace {

JsonText effects_of(const Move& move, int seat, int die, int last) {
  JsonList effects;
  const auto effect = [&](const char* type) { return new_effect(type).add("seat", seat); };
  const auto travel = [&](const char* type, int from, int to) {
    return effect(type).add("from", from).add("to", to);
  };
  switch (move.walk) {
    case Move::Walk::forward:
      effects.add(travel("walked", move.from, move.landed).add("die", die));
      break;
    case Move::Walk::bounced:
      effects.add(travel("walked", move.from, last).add("die", die));
      effects.add(travel("bounced", last, move.landed));
      break;
    case Move::Walk::lost:
      effects.add(effect("lost_roll")
                      .add("die", die)
                      .add("square", move.from)
                      .add("needs", last - move.from));
      break;
  }
  if (move.to != move.landed) {
    effects.add(travel(move.to > move.landed ? "climbed" : "slid", move.landed, move.to));
  }
  if (move.rolls_again) effects.add(effect("rolls_again"));
  if (move.to == last) effects.add(effect("finished"));
  return effects.done();
}

class SnakesGame final : public Game {
 public:
  SnakesGame(const Rules& rules, const Position& start) : rules_(rules), position_(start) {
    setup_ = {
        .rules = write_rules(rules), .start = write_position(start).tree(), .seats = start.players};
    for (int seat = 0; seat < start.players; ++seat) setup_.sides.emplace_back(seat);
  }

  std::unique_ptr<Game> clone() const override { return std::make_unique<SnakesGame>(*this); }
  const Setup& setup() const override { return setup_; }
  std::vector<std::string> legal() const override { return {}; }
  JsonText position_text() const override { return write_position(position_); }

  JsonObject view_fields() const override {
    return JsonObject().add("squares", std::span(position_.squares).first(position_.players));
  }

  Turn turn() const override {
    return {position_.turn, winner(rules_, position_) ? Awaiting::nothing : Awaiting::roll, 1};
  }

  std::optional<Result> result() const override {
    const auto seat = winner(rules_, position_);
    if (!seat) return std::nullopt;
    const int last = rules_.board.size();
    if (position_.squares[*seat] != last) {
      return Result{.winners = {*seat}, .reason = "resignation", .why = {"snakes.end.retired"}};
    }
    return Result{.winners = {*seat},
                  .reason = "finished",
                  .why = {"snakes.end.finished", {{"square", last}}}};
  }

  int progress(int seat) const override {
    return position_.retired[seat] ? -1 : position_.squares[seat];
  }

  Step roll(std::span<const int> dice) override {
    const int seat = position_.turn;
    const Move move = play_roll(rules_, position_, dice.front());
    return {.kind = Step::Kind::roll,
            .effects = effects_of(move, seat, dice.front(), rules_.board.size()),
            .position = position_text()};
  }

  Checked<Step> rule(Ruling ruling) override {
    if (position_.retired[ruling.seat]) {
      return refuse(Fault::illegal_action, "snakes.already_retired");
    }
    retire(position_, ruling.seat);
    return Step{.effects = JsonList().add(new_effect("retired").add("seat", ruling.seat)).done(),
                .position = position_text()};
  }

  void follow(const Step& step) override {
    position_ = read_stored_position(step.position, rules_, position_.players);
  }

  // The die decides everything, so a move is never awaited.
  Checked<Step> move(std::string_view /*action*/) override {
    return refuse(Fault::illegal_action, "action.roll_first");
  }
  std::string choose(const Thinking& /*thinking*/) const override { return {}; }

 private:
  Rules rules_;
  Position position_;
  Setup setup_;
};

Checked<Position> read_start(const Setup& setup, const Rules& rules) {
  const int sides = static_cast<int>(setup.sides.size());
  const int seats = setup.seats.value_or(sides > 0 ? sides : least_players);
  auto start = read_position(setup.start, rules, seats);
  if (!start) return start;
  if ((setup.seats && seats != start->players) || (sides > 0 && sides != start->players)) {
    return refuse(
        Fault::bad_position, "snakes.position.seats_differ",
        {{"players", start->players}, {"seats", seats != start->players ? seats : sides}});
  }
  for (int seat = 0; seat < sides; ++seat) {
    if (setup.sides[seat].is_null() || setup.sides[seat] == seat) continue;
    return refuse(Fault::bad_request, "snakes.position.side",
                  {{"seat", seat}, {"value", quote(setup.sides[seat])}});
  }
  if (const auto seat = winner(rules, *start)) {
    // A game that is won stays on the winner's turn, and may be opened as it ended.
    const bool ended_so =
        *seat == start->turn && std::ranges::count(start->squares, rules.board.size()) <= 1;
    return ended_so ? start : refuse(Fault::bad_position, "snakes.position.already_won");
  }
  if (setup.starter) {
    if (*setup.starter < 0 || *setup.starter >= start->players) {
      return refuse(Fault::bad_request, "snakes.position.no_seat",
                    {{"value", *setup.starter}, {"most", start->players - 1}});
    }
    start->turn = *setup.starter;
    start->turn = playing_order(*start)[0];
  }
  return without_dead_ends(rules, *start);
}

Checked<std::unique_ptr<Game>> open_game(const Setup& setup) {
  const auto rules = read_rules(setup.rules);
  if (!rules) return pass_on(rules);
  const auto start = read_start(setup, *rules);
  if (!start) return pass_on(start);
  return std::make_unique<SnakesGame>(*rules, *start);
}

}  // namespace

GameKind game_kind() {
  return {.name = "snakes",
          .least_seats = least_players,
          .most_seats = most_players,
          .open = open_game,
          .judge = open_judge,
          .services = services(),
          .slow_services = {"odds", "chances", "generate"}};
}

}  // namespace parlour::snakes
