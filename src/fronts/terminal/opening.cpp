#include "fronts/terminal/opening.hpp"

#include <charconv>
#include <cmath>

#include "base/strings.hpp"
#include "fronts/terminal/access/table_access.hpp"
#include "games/common/commands/input.hpp"
#include "games/common/rules_file.hpp"

namespace parlour::terminal {
namespace {

/// `true`, `2` or an object as JSON, and anything else as text.
Json value_typed(std::string_view text) {
  return parse_json(text).value_or(Json(trimmed(text)));
}

Checked<Json> rules_asked(const TerminalGame& game, const NewGame& flags) {
  Checked<Json> rules = flags.preset.empty() ? Json::object() : game.preset_rules(flags.preset);
  if (!flags.rules_file.empty()) {
    if (!flags.preset.empty()) return refuse(Fault::bad_request, "terminal.preset_and_file");
    rules = read_input(flags.rules_file, most_rules_file_bytes).and_then([&](const auto& bytes) {
      return game.rules_in_file(bytes);
    });
  }
  if (!rules) return rules;
  game.make_room_for(static_cast<int>(flags.players.size()), *rules);
  for (const std::string& rule : flags.house_rules) {
    const auto equals = rule.find('=');
    std::string name = lower_case(trimmed(rule.substr(0, equals)));
    std::ranges::replace(name, '-', '_');
    (*rules)[name] =
        equals == std::string::npos ? Json(true) : value_typed(lower_case(rule.substr(equals + 1)));
  }
  return rules;
}

Json seat_asked(const std::string& player, int level) {
  const std::string word = lower_case(trimmed(player));
  constexpr std::string_view with_level = "computer:";
  if (word == "open" || word == "human") return {{"kind", word}};
  if (word == "computer") return {{"kind", word}, {"level", level}};
  if (word.starts_with(with_level)) {
    return {{"kind", "computer"}, {"level", value_typed(word.substr(with_level.size()))}};
  }
  return {{"kind", "human"}, {"name", player}};
}

/// `10+5` has an increment and `10d5` a delay: minutes, and then seconds.
Checked<Json> clock_asked(const std::string& text) {
  const auto millis = [](std::string_view number, int unit) -> std::optional<int> {
    constexpr double most = 1440;
    double count = -1;
    const char* const last = number.data() + number.size();
    const bool is_read = std::from_chars(last - number.size(), last, count).ptr == last;
    const bool is_within = count >= 0 && count <= most;  // Which NaN is not.
    if (!is_read || !is_within) return std::nullopt;
    return static_cast<int>(std::lround(count * unit));
  };
  const auto sign = text.find_first_of("+d");
  const auto initial = millis(trimmed(text.substr(0, sign)), 60'000);
  const auto bonus = sign == std::string::npos ? 0 : millis(trimmed(text.substr(sign + 1)), 1000);
  if (initial.value_or(0) < 100 || !bonus) {
    return refuse(Fault::bad_request, "terminal.bad_clock", {{"text", printable(text)}});
  }
  const bool delays = text.find('d') != std::string::npos;
  return Json{{"initial_ms", *initial}, {delays ? "delay_ms" : "increment_ms", *bonus}};
}

Checked<void> add_clocks(const NewGame& flags, Json& request) {
  for (const std::string& text : flags.clocks) {
    const auto clock = clock_asked(text);
    if (!clock) return pass_on(clock);
    (flags.clocks.size() == 1 ? request["clock"] : request["clock"].emplace_back()) = *clock;
  }
  return {};
}

Checked<void> add_seats(const GameKind& kind, const NewGame& flags, Json& request) {
  Json& seats = request["seats"] = Json::array();
  for (const std::string& player : flags.players) seats.push_back(seat_asked(player, flags.level));
  if (!seats.empty()) return {};
  Setup setup;
  setup.rules = request.at("rules");
  setup.start = request.value("start", Json());
  return kind.open(setup).map([&](const std::unique_ptr<Game>& usual) {
    while (seats.size() < usual->setup().sides.size()) {
      seats.push_back(seat_asked(seats.empty() ? "human" : "computer", flags.level));
    }
  });
}

/// Moves everyone round the table until the first player has the seat that was asked for.
Checked<void> take_side(const Terms& terms, const std::string& typed, Json& seats) {
  Json sides = Json::array();
  for (const Json& side : terms.setup.sides) sides.push_back({{"side", side}});
  return seat_meant(sides, typed).map([&](int seat) {
    auto& list = seats.get_ref<Json::array_t&>();
    std::ranges::rotate(list, list.end() - seat);
  });
}

}  // namespace

Checked<Json> table_request(const GameKind& kind, const TerminalGame& game, const NewGame& flags) {
  auto rules = rules_asked(game, flags);
  if (!rules) return rules;
  Json request = {{"game", kind.name}, {"rules", *rules}};
  if (!flags.start.empty()) request["start"] = value_typed(flags.start);
  if (flags.real_dice) request["real_dice"] = true;
  if (flags.coach) request["coach"] = true;
  return add_clocks(flags, request)
      .and_then([&] { return add_seats(kind, flags, request); })
      .and_then([&] { return read_opening({&kind, 1}, request, 0); })
      .and_then([&](const Opening& opening) -> Checked<void> {
        if (flags.seat.empty()) return {};
        return take_side(opening.terms, flags.seat, request["seats"]);
      })
      .map([&] { return request; });
}

}  // namespace parlour::terminal
