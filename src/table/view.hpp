// A table as anyone may see it. It is made from the public state alone, so it can leak no secret.
#pragma once

#include "table/state.hpp"

namespace parlour {

struct Score {
  std::vector<int> wins;
  int draws;
};

/// Over the series of rematches, with this game if it is over.
[[nodiscard]] Score series_score(const TableState& state);

/// The state of docs/api.md, without its lists of what was played, is in two parts: the fields
/// that no `played` event changes, and the others.
[[nodiscard]] Json lasting_view(const TableState& state);
[[nodiscard]] Json moving_view(const TableState& state);
[[nodiscard]] Json whole_view(const TableState& state);

/// Who sits where, as a record has it.
[[nodiscard]] Json seat_identities(const TableState& state);

constexpr std::string_view record_format = "parlour-record";

/// All of the record but its `events`.
[[nodiscard]] Json record_summary(const TableState& state);
[[nodiscard]] std::string record_text(const TableState& state);

/// An object's text with `events` added: the log from number `after` + 1 on, not parsed again.
[[nodiscard]] std::string with_events(std::string object, const TableState& state, int after);

}  // namespace parlour
