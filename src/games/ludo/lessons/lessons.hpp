#pragma once

#include "games/common/lessons/course.hpp"

namespace parlour::ludo {

[[nodiscard]] const lessons::Course& course();

}  // namespace parlour::ludo
