// Collections as keys and values. An entry's key holds all but its value, so opening reads none.
#pragma once

#include "base/parts.hpp"
#include "store/key_value/key_value_store.hpp"

namespace parlour::key_value {

class KeptCollections {
 public:
  explicit KeptCollections(KeyValues& values) : values_(values) {}

  /// Takes note of a key that is there already, if it is an entry's.
  void note(const Parts& key);

  [[nodiscard]] std::vector<Entry> entries(const EntryRange& range) const;
  [[nodiscard]] std::vector<Entry> find(std::string_view collection,
                                        std::span<const std::string> keys) const;
  [[nodiscard]] std::vector<CollectionSize> sizes(std::string_view prefix) const;
  [[nodiscard]] bool is_empty() const { return all_.empty(); }

  bool put(std::span<const Put> puts);
  void remove_entries_of(const std::string& key);
  void erase(std::string_view prefix);

 private:
  struct Place {
    std::int64_t sequence = 0;
    std::int64_t size = 0;
  };
  struct Collection {
    CollectionSize size;
    std::map<std::string, Place> places;
  };

  static std::string key_of(const std::string& collection, const std::string& key, Place place);
  [[nodiscard]] Entry read(const Collection& collection, const std::string& key) const;
  void write(const std::string& name, const Entry& entry);

  KeyValues& values_;
  std::map<std::string, Collection, std::less<>> all_;
};

}  // namespace parlour::key_value
