// A stored game as a file.
#pragma once

#include "games/common/notation.hpp"
#include "table/state.hpp"

namespace parlour {

/// The format that every game has. The others are the games' own notations.
constexpr std::string_view record_format_name = "record";

[[nodiscard]] std::vector<std::string> export_formats(GameKinds kinds);
[[nodiscard]] bool has_format(const GameKind& kind, std::string_view format);

[[nodiscard]] Scoresheet scoresheet_of(const TableState& state);

/// Text that makes a file alone, or followed by other games in the same format.
[[nodiscard]] Checked<std::string> export_game(const TableState& state, std::string_view format);

/// It has no player's name in it, so it is safe in a header.
[[nodiscard]] std::string export_file_name(const TableState& state, std::string_view format);

}  // namespace parlour
