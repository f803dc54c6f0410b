// Rules and boards as JSON.
#pragma once

#include <array>
#include <string_view>

#include "games/common/fields.hpp"
#include "games/snakes/rules/rules.hpp"

namespace parlour::snakes {

constexpr std::array<std::string_view, 3> finish_names{"exact", "bounce", "overshoot"};

enum class Preset { classic, little };
constexpr std::array<std::string_view, 2> preset_names{"classic", "little"};

[[nodiscard]] Rules rules_of(Preset preset);

/// An item of a list, where 2.0 counts as 2.
[[nodiscard]] std::optional<int> whole_number(const Json& json);

/// A preset's name, or `{"size", "jumps"}`.
[[nodiscard]] Checked<Board> read_board(const Json& json);

/// Takes the options from an object that may have other fields, and finishes reading it. Dead ends
/// depend on the finish, so they are left to `playable`.
[[nodiscard]] Checked<Rules> read_options(Fields& fields);
/// Refuses rules under which a player could be stuck for ever.
[[nodiscard]] Checked<Rules> playable(const Rules& rules);
[[nodiscard]] Checked<Rules> read_rules(const Json& json);

/// Every option, with the board in full.
[[nodiscard]] Json write_rules(const Rules& rules);

}  // namespace parlour::snakes
