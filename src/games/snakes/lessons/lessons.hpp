#pragma once

#include "games/common/lessons/course.hpp"

namespace parlour::snakes {

[[nodiscard]] const lessons::Course& course();

}  // namespace parlour::snakes
