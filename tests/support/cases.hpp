// Worked examples for the referee, kept as data: one JSON object a line.
#pragma once

#include <gtest/gtest.h>

#include "games/common/game.hpp"

namespace parlour::testing {

/// The referee's reply, or its refusal in JSON form.
Json ask_referee(const GameKind& kind, const Json& request);

/// Objects match on the keys given, and `legal` in any order. `legal_includes` and
/// `legal_excludes` test single moves.
::testing::AssertionResult contains(const Json& actual, const Json& expected);

/// Every line of a file under tests/.
std::vector<Json> read_cases(std::string_view name);

/// Sends each case's `request` to the referee, whose reply must contain its `expect`.
void expect_cases(const GameKind& kind, std::string_view name);

}  // namespace parlour::testing
