#include "games/common/actions.hpp"

#include <limits>

#include "base/strings.hpp"

namespace parlour {
namespace {

Checked<int> seat_named(const Game& game, std::span<const std::string_view> parts) {
  const std::string name = parts.size() == 2 ? lower_case(parts[1]) : "";
  const std::vector<Json>& sides = game.setup().sides;
  for (std::size_t seat = 0; seat < sides.size(); ++seat) {
    if (side_name(sides[seat]) == name) return static_cast<int>(seat);
  }
  return refuse(Fault::illegal_action, "action.name_a_side", {{"known", sides}});
}

Checked<void> expect(const Game& game, Awaiting wanted) {
  const Awaiting awaited = game.turn().awaiting;
  if (awaited == wanted) return {};
  if (awaited == Awaiting::nothing) return refuse(Fault::game_over, "action.game_over");
  return refuse(Fault::illegal_action,
                awaited == Awaiting::roll ? "action.roll_first" : "action.move_first");
}

}  // namespace

std::string side_name(const Json& side) {
  return side.is_string() ? side.get<std::string>() : side.dump();
}

Checked<const GameKind*> find_game(GameKinds kinds, const Json& name) {
  Json known = Json::array();
  for (const GameKind& kind : kinds) {
    if (name.is_string() && lower_case(name.get<std::string>()) == kind.name) return &kind;
    known.push_back(kind.name);
  }
  return refuse(Fault::bad_request, "input.unknown_value",
                {{"name", "game"}, {"value", quote(name)}, {"known", known}});
}

std::optional<int> read_level(Fields& fields, const GameKind& kind) {
  if (kind.levels > 1) return fields.integer("level", 1, kind.levels);
  fields.integer("level", 1, std::numeric_limits<int>::max());
  return 1;
}

Checked<Step> play(const GameKind& kind, Game& game, std::string_view action) {
  if (game.turn().awaiting == Awaiting::nothing) {
    return refuse(Fault::game_over, "action.game_over");
  }
  const auto parts = split_on_spaces(action);
  const std::string verb = parts.empty() ? "" : lower_case(parts.front());
  if (verb == "roll") {
    return read_roll(action, game.turn().dice).and_then([&](const std::vector<int>& dice) {
      return play_roll(game, dice);
    });
  }
  if (verb == "agreement" && parts.size() == 1) {
    return play_ruling(kind, game, {Ruling::Kind::agreement});
  }
  if (verb == "resign" || verb == "timeout") {
    const auto ruled = verb == "resign" ? Ruling::Kind::resignation : Ruling::Kind::timeout;
    return seat_named(game, parts).and_then([&](int seat) {
      return play_ruling(kind, game, {ruled, seat});
    });
  }
  return play_move(game, action);
}

Checked<Step> play_move(Game& game, std::string_view action) {
  return expect(game, Awaiting::move).and_then([&] { return game.move(trimmed(action)); });
}

Checked<Step> play_roll(Game& game, std::span<const int> dice) {
  if (auto awaited = expect(game, Awaiting::roll); !awaited) return pass_on(awaited);
  Step step = game.roll(dice);
  step.kind = Step::Kind::roll;
  step.action = write_roll(dice);
  return step;
}

Checked<Step> play_ruling(const GameKind& kind, Game& game, Ruling ruling) {
  if (game.turn().awaiting == Awaiting::nothing) {
    return refuse(Fault::game_over, "action.game_over");
  }
  if (ruling.kind == Ruling::Kind::agreement && !kind.has_draws) {
    return refuse(Fault::illegal_action, "action.no_draws");
  }
  if (ruling.kind == Ruling::Kind::timeout && !kind.has_clocks) {
    return refuse(Fault::illegal_action, "action.no_clocks");
  }
  auto step = game.rule(ruling);
  if (step) {
    step->kind = Step::Kind::remark;
    step->action = write_ruling(game, ruling);
  }
  return step;
}

std::optional<std::string_view> listed_as_played(Step::Kind kind, std::string_view action) {
  constexpr std::string_view claim = "claim ";
  if (kind != Step::Kind::remark) return action;
  return action.starts_with(claim) ? std::optional(action.substr(claim.size())) : std::nullopt;
}

Checked<std::vector<int>> read_roll(std::string_view action, int count) {
  if (count == 0) return refuse(Fault::illegal_action, "action.no_dice");
  const auto parts = split_on_spaces(action);
  if (std::ssize(parts) != count + 1) {
    return refuse(Fault::illegal_action, "action.dice_count", {{"count", count}});
  }
  std::vector<int> dice;
  for (const std::string_view part : std::span(parts).subspan(1)) {
    const int face = parse_int(part).value_or(0);
    if (face < 1 || face > 6) {
      return refuse(Fault::illegal_action, "action.bad_face", {{"face", printable(part)}});
    }
    dice.push_back(face);
  }
  return dice;
}

std::string write_roll(std::span<const int> dice) {
  std::string action = "roll";
  for (const int face : dice) action.append(" ").append(std::to_string(face));
  return action;
}

std::string write_ruling(const Game& game, Ruling ruling) {
  if (ruling.kind == Ruling::Kind::agreement) return "agreement";
  return (ruling.kind == Ruling::Kind::timeout ? "timeout " : "resign ") +
         side_name(game.setup().sides.at(ruling.seat));
}

}  // namespace parlour
