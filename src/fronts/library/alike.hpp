// Holds the public types and the inner ones to the same names, as the library compiles.
#pragma once

#include <array>

/// Two enumerations may be cast to each other, because these names have the same numbers in both.
#define PARLOUR_ALIKE(Public, Inner, ...)         \
  static_assert([] {                              \
    using enum Public;                            \
    return numbers_of(__VA_ARGS__);               \
  }() ==                                          \
                [] {                              \
                  using enum Inner;               \
                  return numbers_of(__VA_ARGS__); \
                }())

namespace parlour::inline v1 {

constexpr auto numbers_of(auto... values) {
  return std::array{static_cast<int>(values)...};
}

struct AnyField {
  template <typename Field>
  operator Field() const;
};

/// For a conversion by name to assert that it leaves no field out.
template <typename Struct, typename... Fields>
constexpr int count_fields() {
  if constexpr (requires { Struct{Fields()..., AnyField()}; }) {
    return count_fields<Struct, Fields..., AnyField>();
  }
  return sizeof...(Fields);
}

}  // namespace parlour::inline v1
