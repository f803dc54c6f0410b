// One position for each thing that the coach can find, from either side where it has two.

#include <gmock/gmock.h>

#include "chess/positions.hpp"
#include "coach/claims.hpp"
#include "games/chess/adapter/coaching.hpp"
#include "support/cases.hpp"

namespace parlour::chess {
namespace {

using Question = Checked<Json> (*)(const Json&, const std::stop_token&);
using AuditStep = void (claims::Audit::*)(const Position&, const Json&);

/// Asks a service each case of a file. The answer must contain `expect`, its text at each pointer
/// in `says` must contain those words, and everything else that it says must be true.
void expect_answers(std::string_view file, Question service, AuditStep check) {
  const std::vector<Json> cases = testing::read_cases(file);
  ASSERT_FALSE(cases.empty());
  for (const Json& each : cases) {
    SCOPED_TRACE(each.at("name").get<std::string>());
    const Json& request = each.at("request");
    const Json answer = service(request, {}).value();
    EXPECT_TRUE(testing::contains(answer, each.value("expect", Json::object())));
    for (const auto& [pointer, words] : each.at("says").items()) {
      EXPECT_THAT(answer.value(Json::json_pointer(pointer + "/text"), ""),
                  ::testing::HasSubstr(words.get<std::string>()));
    }
    claims::Audit audit;
    const Variant variant{.chess960 = request.contains("rules")};
    (audit.*check)(position_of(request.at("fen").get<std::string>(), variant), answer);
    EXPECT_THAT(audit.untrue, ::testing::IsEmpty());
  }
}

TEST(Findings, InAMove) {
  expect_answers("coach/explanations.jsonl", answer_explain, &claims::Audit::explanation);
}

TEST(Findings, OfThreatsAndLoosePieces) {
  expect_answers("coach/threats.jsonl", answer_threats, &claims::Audit::threats);
}

TEST(Findings, ForAHint) {
  expect_answers("coach/hints.jsonl", answer_hint, &claims::Audit::hint);
}

}  // namespace
}  // namespace parlour::chess
