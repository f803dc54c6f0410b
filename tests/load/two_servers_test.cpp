#include <gtest/gtest.h>

#include "load/parlour_talk.hpp"
#include "load/serving.hpp"
#include "store/databases.hpp"
#include "support/patience.hpp"

namespace parlour::testing {
namespace {

class TwoServers : public ::testing::Test {
 protected:
  void SetUp() override {
    SKIP_WITHOUT_POSTGRES();
    first.emplace(database.emplace().url());
    second.emplace(database->url());
  }

  static void await_message(http_client::Socket& socket, const std::string& part) {
    await([&] {
      return std::ranges::any_of(socket.take_news().messages, [&](const std::string& message) {
        return message.find(part) != std::string::npos;
      });
    });
  }

  std::optional<ScratchDatabase> database;
  std::optional<Serving> first;
  std::optional<Serving> second;
};

TEST_F(TwoServers, PlayersAtEachSeeTheOthersPresenceReactionsAndMoves) {
  const Json table = load::open_table(first->port(), "chess");
  const std::string events = "/api/v1/tables/" + table["id"].get<std::string>() + "/events";
  http_client::Socket white({"127.0.0.1", first->port()}, events);
  white.send(table["tokens"][0]);
  await_message(white, R"("seats":[true,false])");
  std::optional<http_client::Socket> black(
      std::in_place, http_client::Address{"127.0.0.1", second->port()}, events);
  black->send(table["tokens"][1]);
  await_message(white, R"("seats":[true,true])");
  await_message(*black, R"("seats":[true,true])");
  white.send(R"({"action": "e4"})");
  await_message(*black, R"("action":"e4")");
  white.send(R"({"action": "nudge"})");
  await_message(*black, R"("reaction":"nudge")");
  black.reset();
  await_message(white, R"("seats":[true,false])");
  EXPECT_EQ(second->call("GET /api/v1/rooms/" + table["code"].get<std::string>())["id"],
            table["id"]);
}

TEST_F(TwoServers, WhenOneDiesTheOtherPlaysItsComputersAndDropsItsFlagsUnasked) {
  const Json timed = first->call("POST /api/v1/tables", R"({"game": "chess",
      "clock": {"initial_ms": 2000}, "seats": [{"kind": "human"}, {"kind": "human"}]})"_json);
  ASSERT_EQ(first->call("POST /api/v1/tables/" + timed["id"].get<std::string>() + "/actions",
                        {{"action", "e4"}}, timed["tokens"][0])["ok"],
            true);
  ASSERT_EQ(first->call("POST /api/v1/tables", R"({"game": "snakes", "pace_ms": 10,
      "seats": [{"kind": "computer"}, {"kind": "computer"}]})"_json)["phase"] == "over",
            false);
  first.reset();
  postgres::Connection watcher(database->url());
  await([&] { return !watcher.query("SELECT id FROM parlour.tables WHERE standing = 0").next(); });
  EXPECT_EQ(run_parlour({"store", "check", "--database", database->url()}).out,
            "Games replayed: 2. None is damaged.\n");
}

}  // namespace
}  // namespace parlour::testing
