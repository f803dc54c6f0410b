// Events as they are stored and sent: the one place that writes them as JSON and reads them back.
#pragma once

#include "table/events.hpp"

namespace parlour {

/// Of the events, and so of the records that hold them.
constexpr int log_format_version = 1;

struct LogEntry {
  TableEvent event;
  int number = 0;
  Moment at;
  std::string hash;
  std::string text;  ///< All of the above.
};

[[nodiscard]] LogEntry write_entry(TableEvent event, int number, Moment at,
                                   std::string_view previous_hash);

/// Throws if it is damaged. Only an `opened` event needs `kinds`.
[[nodiscard]] LogEntry read_entry(GameKinds kinds, std::string text);

/// The same, and also throws unless it has the hash that it must have after `previous_hash`. An
/// event that has changed on the disk may still read well, and only its hash tells.
[[nodiscard]] LogEntry read_intact_entry(GameKinds kinds, std::string text, int number,
                                         std::string_view previous_hash);

/// The `hash` that `event` must have after `previous_hash`.
[[nodiscard]] std::string hash_of_event(std::string_view previous_hash, const JsonText& event);

/// Many languages save 4 as 4.0, and RFC 8785 hashes the two alike. Puts that right in a record
/// from outside.
void restore_whole_numbers(Json& record);

}  // namespace parlour
