// What checking, restoring and salvaging a store do to each of its tables.
#pragma once

#include "host/archive/card.hpp"

namespace parlour {

/// Why the table would not open in a server, list, or pass `parlour verify`.
[[nodiscard]] std::optional<std::string> flaw_in(GameKinds kinds, const WholeTable& table);

/// The table as it goes on after a restore, with new dice to come. A damaged one is unchanged.
[[nodiscard]] WholeTable restored(GameKinds kinds, WholeTable table, Moment now);

/// The numbers index `salvage_names`.
enum class Salvage { whole, cut_short, record_only, lost };
constexpr std::array<std::string_view, 4> salvage_names{"whole", "cut_short", "record_only",
                                                        "lost"};

/// Makes a sound table of as much of its log as is sound. Without its secrets, it becomes an
/// imported game.
Salvage salvage(GameKinds kinds, WholeTable& table);

}  // namespace parlour
