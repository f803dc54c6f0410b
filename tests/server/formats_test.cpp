// A store and records as each format version wrote them. The fixtures are never changed: a later
// Parlour must open them as they are.
#include "server/test_site.hpp"
#include "store/sqlite.hpp"
#include "table/verify.hpp"

namespace parlour::testing {
namespace {

using Formats = TestSite;

TEST_F(Formats, AStoreOfVersionOneOpensWholeAndItsGamesGoOn) {
  const ScratchFolder old;
  sqlite::Connection(old.path() / "parlour.db")
      .run_script(read_file(fixture("server/format-1/store.sql")));
  store.reopen(old.path());
  for (const Json& stored : read_cases("server/format-1/tables.jsonl")) {
    path = "/api/v1/tables/" + stored["id"].get<std::string>();
    EXPECT_TRUE(contains(state(), stored["expect"]));
    EXPECT_TRUE(contains(get(path + "/record").json, stored["record"]));
    EXPECT_TRUE(verify(kinds, stored["record"]));
    EXPECT_EQ(post(path + "/actions", {{"action", stored["next"]}}, stored["token"]).status, 200);
  }
}

}  // namespace
}  // namespace parlour::testing
