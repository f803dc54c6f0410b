#pragma once

#include <cstddef>

namespace parlour::ludo {

/// How often this thread has called `operator new`.
std::size_t allocations_so_far();

}  // namespace parlour::ludo
