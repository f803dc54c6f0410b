// Reading what a table once wrote. Anything unexpected is damage, and throws.
#pragma once

#include <algorithm>
#include <span>
#include <stdexcept>

#include "base/time.hpp"
#include "games/common/fields.hpp"

namespace parlour {

template <typename T>
T trust(Checked<T> checked) {
  if (!checked) throw std::runtime_error(say(checked.error().reason));
  return std::move(*checked);
}

/// No event has one, and to read 1e300 as an `int` would be undefined.
inline bool holds_float(const Json& value) {
  return value.is_structured() ? std::any_of(value.begin(), value.end(), holds_float)
                               : value.is_number_float();
}

template <typename Enum>
Enum named(std::span<const std::string_view> names, const Json& name) {
  const auto found = std::ranges::find(names, name.get<std::string>());
  if (found == names.end()) throw std::runtime_error("unknown name " + quote(name));
  return static_cast<Enum>(found - names.begin());
}

inline Millis stored_millis(const Json& json) {
  constexpr Millis::rep most = Millis::rep{1} << 53;  // So that sums cannot overflow.
  const auto count = json.get<Millis::rep>();
  if (count < 0 || count > most) throw std::runtime_error("impossible time " + quote(json));
  return Millis(count);
}

inline Moment stored_moment(const Json& json) {
  return Moment(stored_millis(json));
}

}  // namespace parlour
