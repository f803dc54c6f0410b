#pragma once

#include <array>
#include <cassert>
#include <cstddef>

namespace parlour {

/// A list that never allocates. The caller knows from the rules that `Capacity` is enough.
template <typename T, std::size_t Capacity>
class FixedList {
 public:
  constexpr void push_back(const T& item) {
    assert(size_ < Capacity);
    items_[size_++] = item;
  }
  constexpr void pop_back() { --size_; }
  constexpr void clear() { size_ = 0; }

  [[nodiscard]] constexpr std::size_t size() const { return size_; }
  [[nodiscard]] constexpr bool empty() const { return size_ == 0; }
  [[nodiscard]] constexpr T& operator[](std::size_t index) { return items_[index]; }
  [[nodiscard]] constexpr const T& operator[](std::size_t index) const { return items_[index]; }
  [[nodiscard]] constexpr T* begin() { return items_.data(); }
  [[nodiscard]] constexpr T* end() { return items_.data() + size_; }
  [[nodiscard]] constexpr const T* begin() const { return items_.data(); }
  [[nodiscard]] constexpr const T* end() const { return items_.data() + size_; }

 private:
  std::array<T, Capacity> items_;  // Left uninitialised, since search makes millions of these.
  std::size_t size_ = 0;
};

}  // namespace parlour
