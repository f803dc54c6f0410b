// Named sets of keyed values, for all that is kept besides games. Each write to a collection takes
// its next sequence number, so a reader can ask for only what it lacks.
#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace parlour {

struct Entry {
  std::string key;
  std::string value;          ///< Empty if it was removed, or is damaged.
  std::int64_t sequence = 0;  ///< Given by the store, from 1.

  friend bool operator==(const Entry&, const Entry&) = default;
};

/// Entries that take the place of any with their keys. No key may be there twice.
struct Put {
  std::string collection;
  std::vector<Entry> entries;
  std::optional<std::int64_t> after;  ///< Refuse it unless this is the collection's version.
};

/// Some of a collection's entries, in the order that they were written.
struct EntryRange {
  std::string collection;
  std::int64_t after = 0;
  std::string prefix;  ///< Of their keys.
  /// It ends with the entry at which keys and values come to this many.
  std::int64_t bytes = std::numeric_limits<std::int64_t>::max();
};

struct CollectionSize {
  std::string name;
  std::int64_t version = 0;  ///< The sequence number of its latest write.
  std::int64_t count = 0;    ///< Of the entries that have a value.
  std::int64_t bytes = 0;    ///< Of all keys and values.

  /// Counts `entry` in place of one with a value of `old_size`, if there was one.
  void add(const Entry& entry, std::optional<std::int64_t> old_size) {
    ++version;
    count += (entry.value.empty() ? 0 : 1) - (old_size.value_or(0) > 0 ? 1 : 0);
    bytes += std::ssize(entry.value) + (old_size ? -*old_size : std::ssize(entry.key));
  }
};

/// By name, each in the order that it was written.
using Collections = std::map<std::string, std::vector<Entry>>;

}  // namespace parlour
