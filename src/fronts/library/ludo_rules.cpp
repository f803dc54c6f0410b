#include <tuple>

#include "base/strings.hpp"
#include "fronts/library/bounds.hpp"
#include "fronts/library/ludo_bridge.hpp"

namespace parlour::ludo::inline v1 {
namespace {

/// The options of either kind of `Rules`. One that is added to only one kind stops this compiling.
auto options_of(auto& rules) {
  auto& [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q] = rules;
  return std::tie(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q);
}

template <typename To>
To converted(const auto& from) {
  To to;
  std::apply(
      [&]<typename... Option>(Option&... written) {
        std::apply([&](auto... read) { ((written = static_cast<Option>(read)), ...); },
                   options_of(from));
      },
      options_of(to));
  return to;
}

}  // namespace

inner::Rules inside(const Rules& rules) {
  within(rules.dice, 1, 2, Error::Code::bad_rules, "dice");
  within(rules.pieces_to_win, 1, pieces_each, Error::Code::bad_rules, "pieces_to_win");
  if (rules.entry_tries != 1 && rules.entry_tries != 3) {
    throw Error(Error::Code::bad_rules,
                "entry_tries must be 1 or 3, not " + std::to_string(rules.entry_tries) + ".");
  }
  return converted<inner::Rules>(rules);
}

Rules Rules::preset(std::string_view name) {
  std::string known;
  for (const Preset& preset : presets) {
    if (preset.name == name) return converted<Rules>(preset.rules);
    known.append(known.empty() ? "" : ", ").append(preset.name);
  }
  throw Error(Error::Code::bad_rules,
              "There is no preset \"" + printable(name) + "\". There are: " + known + ".");
}

}  // namespace parlour::ludo::inline v1
