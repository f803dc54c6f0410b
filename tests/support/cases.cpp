#include "support/cases.hpp"

#include <algorithm>
#include <sstream>

#include "games/common/referee.hpp"
#include "support/files.hpp"

namespace parlour::testing {
namespace {

bool matches(const Json& actual, const Json& expected);

bool field_matches(const Json& actual, const std::string& key, const Json& expected) {
  if (!key.starts_with("legal")) return actual.contains(key) && matches(actual[key], expected);
  if (!actual.contains("legal")) return false;
  const Json& legal = actual["legal"];
  const auto listed = [&](const Json& move) {
    return std::find(legal.begin(), legal.end(), move) != legal.end();
  };
  if (key == "legal_includes") return std::all_of(expected.begin(), expected.end(), listed);
  if (key == "legal_excludes") return std::none_of(expected.begin(), expected.end(), listed);
  return std::is_permutation(legal.begin(), legal.end(), expected.begin(), expected.end());
}

bool matches(const Json& actual, const Json& expected) {
  if (!expected.is_object()) return actual == expected;
  if (!actual.is_object()) return false;
  return std::ranges::all_of(expected.get_ref<const Json::object_t&>(), [&](const auto& field) {
    return field_matches(actual, field.first, field.second);
  });
}

}  // namespace

Json ask_referee(const GameKind& kind, const Json& request) {
  const auto reply = referee({&kind, 1}, request);
  return reply ? *reply : reply_for(reply.error());
}

::testing::AssertionResult contains(const Json& actual, const Json& expected) {
  if (matches(actual, expected)) return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure() << actual.dump() << "\ndoes not contain\n"
                                       << expected.dump();
}

std::vector<Json> read_cases(std::string_view name) {
  std::vector<Json> cases;
  std::istringstream lines(read_file(fixture(name)));
  for (std::string line; std::getline(lines, line);) cases.push_back(Json::parse(line));
  EXPECT_FALSE(cases.empty()) << name;
  return cases;
}

void expect_cases(const GameKind& kind, std::string_view name) {
  for (const Json& one : read_cases(name)) {
    EXPECT_TRUE(contains(ask_referee(kind, one.at("request")), one.at("expect"))) << one.at("name");
  }
}

}  // namespace parlour::testing
