// The bytes that the SQL stores keep of a table: checksums, names, and packed events.
#pragma once

#include <cstdint>

#include "store/store.hpp"

namespace parlour {

/// Events carry their own hashes. These cover the rest of a table, in three parts, so that a move
/// computes only the last and damage to a summary spares the secrets.
struct Checksums {
  std::int64_t secrets = 0;
  std::int64_t card = 0;
  std::int64_t position = 0;
};

[[nodiscard]] std::int64_t secrets_checksum(std::string_view id, std::string_view secrets);
[[nodiscard]] std::int64_t position_checksum(std::string_view id, int version,
                                             const Summary& summary);
[[nodiscard]] Checksums checksums_of(std::string_view id, int version, const Summary& summary,
                                     std::string_view secrets);

/// Reads these columns, from `row`'s first. A part that fails its checksum comes out empty.
#define PARLOUR_ROW_COLUMNS                                                               \
  "id, game, code, version, standing, latest, deadline, secrets, card, position, names, " \
  "begun, secrets_sum, card_sum, position_sum"
template <typename Row>
[[nodiscard]] WholeTable table_in_row(const Row& row);

[[nodiscard]] Listed listed_of(WholeTable table);

/// With a zero byte on each side of every name, so that a search for one matches no other.
[[nodiscard]] std::string joined_names(const std::set<std::string>& names);
[[nodiscard]] std::set<std::string> split_names(std::string_view joined);

/// A log and its requests as one zstd frame.
[[nodiscard]] std::string pack_events(std::span<const std::string> events,
                                      const std::map<std::string, int>& requests);
/// Adds the events after the first `after`, and their requests. A damaged pack adds nothing.
void unpack_events(std::string_view pack, int after, StoredTable& into);

[[nodiscard]] std::int64_t entry_checksum(std::string_view collection, const Entry& entry);
/// Comes after all text that begins with `prefix`, since no byte of UTF-8 is 0xff.
[[nodiscard]] inline std::string past_prefix(std::string_view prefix) {
  return std::string(prefix) + '\xff';
}

#define PARLOUR_ENTRY_COLUMNS "collection, key, sequence, value, sum"

/// Reads those columns. A value that fails its checksum comes out empty.
template <typename Row>
[[nodiscard]] Entry entry_in_row(const Row& row) {
  Entry entry{row.text(1), row.text(3), row.number(2)};
  if (entry_checksum(row.text(0), entry) != row.number(4)) entry.value.clear();
  return entry;
}

template <typename Row>
[[nodiscard]] std::optional<std::string> flaw_in_entry_row(const Row& row) {
  if (entry_checksum(row.text(0), {row.text(1), row.text(3)}) == row.number(4)) return std::nullopt;
  return "an entry of " + row.text(0) + " is damaged";
}

/// For filling an empty store.
[[nodiscard]] std::vector<Put> puts_of(Collections collections);

template <typename Row>
WholeTable table_in_row(const Row& row) {
  WholeTable table{row.text(0)};
  Summary& summary = table.summary;
  summary.game = row.text(1);
  summary.code = row.text(2);
  table.stored.version = static_cast<int>(row.number(3));
  summary.standing = static_cast<Standing>(row.number(4));
  summary.latest = moment_at(row.number(5));
  if (row.has(6)) summary.deadline = moment_at(row.number(6));
  table.stored.secrets = row.text(7);
  summary.card = row.text(8);
  summary.position = row.text(9);
  summary.names = split_names(row.text(10));
  summary.begun = row.number(11) != 0;
  const Checksums sums =
      checksums_of(table.id, table.stored.version, summary, table.stored.secrets);
  if (sums.secrets != row.number(12)) table.stored.secrets.clear();
  if (sums.card != row.number(13) || sums.position != row.number(14)) {
    summary.card.clear();
    summary.begun = true;  // So that damage cannot make a game lapse.
  }
  return table;
}

}  // namespace parlour
