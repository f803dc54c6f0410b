// A table's events, steps and players in words.
#pragma once

#include "games/common/text_board/terminal_game.hpp"
#include "table/state.hpp"

namespace parlour::terminal {

/// By seat: a player's name, or else that of their side. A lone computer is called so.
[[nodiscard]] std::vector<std::string> names_at(const TableState& state, const TerminalGame& game);

/// An event that `state` has just followed, or a reaction.
[[nodiscard]] std::vector<std::string> tell_news(const Json& news, const TableState& state,
                                                 const TerminalGame& game, const Scene& scene);

/// Who won and why, and the score of a series.
[[nodiscard]] std::vector<std::string> tell_result(const TableState& state,
                                                   const std::vector<std::string>& names);

/// As on a clock's face, rounded up so that zero means that the flag has fallen.
[[nodiscard]] std::string clock_text(Millis left);

/// What this seat's clock or the turn timer has left, if either is in use.
[[nodiscard]] std::optional<Millis> time_left(const TableState& state, int seat, Moment now);

}  // namespace parlour::terminal
