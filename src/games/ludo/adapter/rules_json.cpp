#include "games/ludo/adapter/rules_json.hpp"

#include <algorithm>
#include <type_traits>
#include <vector>

#include "base/strings.hpp"
#include "games/common/fields.hpp"

namespace parlour::ludo {
namespace {

/// One house rule. A value is held as a number: a count, 0 or 1, or the index of its name.
struct Option {
  std::string_view name;
  Json values;
  int (*get)(const Rules&);
  void (*set)(Rules&, int);

  [[nodiscard]] Json value_in(const Rules& rules) const {
    const int held = get(rules);
    if (values[0].is_string()) return values[held];
    return values[0].is_boolean() ? Json(held != 0) : Json(held);
  }
};

template <auto Member>
Option option(std::string_view name, const Json::array_t& values) {
  return {name, values, [](const Rules& rules) { return static_cast<int>(rules.*Member); },
          [](Rules& rules, int held) {
            rules.*Member = static_cast<std::remove_reference_t<decltype(rules.*Member)>>(held);
          }};
}

const std::vector<Option>& options() {
  static const std::vector<Option> all{
      option<&Rules::board>("board", {"globes-stars", "safe-squares", "plain"}),
      option<&Rules::dice>("dice", {1, 2}),
      option<&Rules::two_dice_bonus>("two_dice_bonus", {"double-six", "any-six"}),
      option<&Rules::enter_on>("enter_on", {"six", "one-or-six"}),
      option<&Rules::blocks>("blocks", {true, false}),
      option<&Rules::pairs_protected>("pairs_protected", {true, false}),
      option<&Rules::on_protected>("on_protected", {"share", "sent-home"}),
      option<&Rules::finish>("finish", {"exact", "bounce"}),
      option<&Rules::column_jumping>("column_jumping", {false, true}),
      option<&Rules::last_star>("last_star", {"stay", "finish"}),
      option<&Rules::three_sixes>("three_sixes", {true, false}),
      option<&Rules::entry_tries>("entry_tries", {1, 3}),
      option<&Rules::bonus_on_capture>("bonus_on_capture", {false, true}),
      option<&Rules::bonus_on_finish>("bonus_on_finish", {false, true}),
      option<&Rules::pieces_to_win>("pieces_to_win", {4, 3, 2, 1}),
      option<&Rules::play_on>("play_on", {false, true}),
      option<&Rules::teams>("teams", {false, true}),
      option<&Rules::partner_rolls>("partner_rolls", {false, true}),
      option<&Rules::capture_to_go_home>("capture_to_go_home", {"no", "go-round", "wait"}),
      option<&Rules::arms>("arms", {4, 5, 6}),
  };
  return all;
}

Checked<int> read_option(const Option& option, const Json& given) {
  const Json wanted =
      given.is_string() ? Json(lower_case(trimmed(given.get<std::string>()))) : given;
  for (std::size_t index = 0; index < option.values.size(); ++index) {
    const Json& value = option.values[index];
    if (value == wanted) return value.is_string() ? static_cast<int>(index) : value.get<int>();
  }
  return refuse(Fault::bad_rules, "input.unknown_value",
                {{"name", option.name}, {"value", quote(given)}, {"known", option.values}});
}

}  // namespace

Checked<Rules> read_rules(const Json& json) {
  std::array<std::string_view, presets.size()> preset_names;
  std::ranges::transform(presets, preset_names.begin(), &Preset::name);

  Fields fields(json, "rules", Fault::bad_rules);
  Rules rules = presets[fields.choice<std::size_t>("preset", preset_names).value_or(0)].rules;
  for (const Option& option : options()) {
    const Json& given = fields.any(option.name);
    if (given.is_null()) continue;
    const auto held = read_option(option, given);
    if (!held) return pass_on(held);
    option.set(rules, *held);
  }
  return fields.finish().map([&] { return rules; });
}

Json write_rules(const Rules& rules) {
  Json json = Json::object();
  for (const Option& option : options()) json[std::string(option.name)] = option.value_in(rules);
  return json;
}

Checked<Rules> read_rules_file(std::string_view bytes) {
  const auto file = open_rules_file(bytes, "ludo");
  if (!file) return pass_on(file);
  if (file->rules.is_null()) {
    return refuse(Fault::bad_rules, "input.not_object", {{"name", "rules"}, {"value", "null"}});
  }
  return read_rules(file->rules);
}

Json list_options() {
  Json list = Json::array();
  for (const Option& option : options()) {
    list.push_back({{"name", option.name}, {"values", option.values}});
  }
  return list;
}

}  // namespace parlour::ludo
