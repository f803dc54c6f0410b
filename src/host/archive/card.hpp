// What is kept beside a table's log, so that a list need not read the log.
#pragma once

#include "store/store.hpp"
#include "table/table.hpp"

namespace parlour {

/// The form in which two spellings of a name are the same: one letter case, and single spaces.
[[nodiscard]] std::string name_key(std::string_view name);

[[nodiscard]] Summary summary_of(const TableState& state);

/// The events of `table` after the first `stored`, ready for the store.
[[nodiscard]] Append append_for(const Table& table, int stored);

/// A game in a list, as docs/api.md has it. A damaged one has only `id` and `latest`.
[[nodiscard]] Json card_of(const Listed& listed);

}  // namespace parlour
