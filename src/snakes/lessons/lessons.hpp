#pragma once

#include "lessons/course.hpp"

namespace parlour::snakes {

[[nodiscard]] const lessons::Course& course();

}  // namespace parlour::snakes
