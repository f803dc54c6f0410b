// The table's enums, and what each value is called in JSON.
#pragma once

#include <array>

#include "games/common/game.hpp"

namespace parlour {

enum class Phase { seating, starter, playing, over };
enum class SeatKind { human, computer, open };
enum class By { player, computer, timer, table, host };
enum class Offered { draw, takeback, pause, rematch, coach };
enum class Greeting { good_luck, good_game };
enum class Hinted { move, danger };

constexpr std::array<std::string_view, 4> phase_names{"seating", "starter", "playing", "over"};
constexpr std::array<std::string_view, 3> seat_kind_names{"human", "computer", "open"};
constexpr std::array<std::string_view, 5> by_names{"player", "computer", "timer", "table", "host"};
constexpr std::array<std::string_view, 5> offer_names{"draw", "takeback", "pause", "rematch",
                                                      "coach"};
constexpr std::array<std::string_view, 2> greeting_names{"good_luck", "good_game"};
constexpr std::array<std::string_view, 2> hinted_names{"move", "danger"};
constexpr std::array<std::string_view, 3> step_kind_names{"roll", "move", "remark"};

// clang-format off
constexpr const auto& names_for(Phase) { return phase_names; }
constexpr const auto& names_for(SeatKind) { return seat_kind_names; }
constexpr const auto& names_for(By) { return by_names; }
constexpr const auto& names_for(Offered) { return offer_names; }
constexpr const auto& names_for(Greeting) { return greeting_names; }
constexpr const auto& names_for(Hinted) { return hinted_names; }
constexpr const auto& names_for(Step::Kind) { return step_kind_names; }
// clang-format on

template <typename Enum>
concept NamedEnum = requires(Enum value) { names_for(value); };

constexpr std::string_view name_of(NamedEnum auto value) {
  return names_for(value)[static_cast<std::size_t>(value)];
}

}  // namespace parlour
