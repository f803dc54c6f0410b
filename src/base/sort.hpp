#pragma once

#include <algorithm>
#include <functional>

namespace parlour {

/// For short lists, and keeps equals in their order. Clang warns inside libstdc++ 12's stable_sort.
template <typename Range, typename Key>
void sort_greatest_first(Range& items, Key key) {
  for (auto next = items.begin(); next != items.end(); ++next) {
    const auto place =
        std::ranges::upper_bound(items.begin(), next, std::invoke(key, *next), std::greater(), key);
    std::rotate(place, next, next + 1);
  }
}

}  // namespace parlour
