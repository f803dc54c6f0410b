// The store over plain keys and values, as a browser keeps them.
#pragma once

#include "store/store.hpp"

namespace parlour {

/// A write is seen at once by `get`. Whoever provides it must put all the writes of one call of the
/// store on disk together, before anyone is told of them. It has no other writer.
class KeyValues {
 public:
  KeyValues() = default;
  KeyValues(const KeyValues&) = delete;
  KeyValues& operator=(const KeyValues&) = delete;
  virtual ~KeyValues() = default;

  virtual std::vector<std::string> keys() = 0;
  /// Empty if there is none.
  virtual std::string get(const std::string& key) = 0;
  virtual void set(const std::string& key, const std::string& value) = 0;
  virtual void remove(const std::string& key) = 0;
  /// While it is, the store takes nothing new, and only erases.
  virtual bool is_full() = 0;
};

/// Throws `StoreError` if they are of a later format.
[[nodiscard]] std::unique_ptr<Store> open_key_value_store(KeyValues& values);

}  // namespace parlour
