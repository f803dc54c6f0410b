#pragma once

#include "games/common/lessons/course.hpp"

namespace parlour::chess {

[[nodiscard]] const lessons::Course& course();

}  // namespace parlour::chess
