#pragma once

#include "table/state.hpp"

namespace parlour {

/// A table's state as sockets are sent it, kept as text field by field, so that a move writes out
/// only what it may have changed and sends only what it did.
class StateText {
 public:
  /// Gives an object of the fields that have changed. One that has gone is null.
  std::string update(const TableState& state);
  [[nodiscard]] std::string whole() const;
  /// 0 before the first update.
  [[nodiscard]] int version() const { return version_; }

 private:
  using Texts = std::vector<std::pair<std::string, std::string>>;

  Texts lasting_;
  Texts moving_;
  int version_ = 0;
};

}  // namespace parlour
