#pragma once

#include "games/common/lessons/course.hpp"

namespace parlour::lessons {

/// Adds the services `lessons` and `lesson`. The course is not read until one of them is asked.
[[nodiscard]] GameKind with_lessons(GameKind kind, const Course& (*course)());

}  // namespace parlour::lessons
