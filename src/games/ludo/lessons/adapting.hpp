#pragma once

#include "games/common/lessons/course.hpp"

namespace parlour::ludo {

/// Sets a task on a household's board: its marks, blocks, column and arms, and any option that the
/// task is about. Its other house rules are left out, so that each task teaches one thing.
void adapt_task(lessons::Task& task, const Json& household);

}  // namespace parlour::ludo
