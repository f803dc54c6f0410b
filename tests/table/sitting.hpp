// A table under test, with a clock that moves only when told to.
#pragma once

#include <gtest/gtest.h>

#include "games/registry/registry.hpp"
#include "support/cases.hpp"
#include "table/schedule.hpp"
#include "table/table.hpp"
#include "table/view.hpp"

namespace parlour::testing {

using namespace std::chrono_literals;

constexpr Actor host{.host = true};

class Sitting {
 public:
  /// `seats` may be a string, with `h`, `c` or `o` for each: human, computer, open.
  explicit Sitting(std::string_view request, const std::string& root = "root")
      : table(open(Json::parse(request), root, now)) {}

  /// The refusal's key, or "ok". A refusal must have changed nothing.
  std::string ask(const Actor& actor, const Json& action) {
    table.advance(now);
    const int before = table.state().version();
    const auto done =
        read_command(action.is_string() ? Json{{"action", action}} : action)
            .and_then([&](const auto& asked) { return table.handle(actor, asked, now); });
    if (done) return "ok";
    EXPECT_EQ(table.state().version(), before);
    EXPECT_FALSE(say(done.error().reason).empty());
    return done.error().reason.key;
  }
  std::string ask(int seat, const Json& action) { return ask(Actor{.seat = seat}, action); }

  /// Each action by whoever is awaited.
  void play(std::initializer_list<const char*> actions) {
    for (const char* action : actions)
      ASSERT_EQ(ask(table.state().turn().seat, action), "ok") << action;
  }

  /// Whoever is awaited rolls, or makes the first legal move, this many times or to the end.
  void play_on(int actions) {
    for (; actions > 0 && table.state().phase != Phase::over; --actions) {
      const Turn turn = table.state().turn();
      ASSERT_EQ(
          ask(turn.seat, turn.awaiting == Awaiting::roll ? "roll" : table.state().game->legal()[0]),
          "ok");
    }
  }

  void wait(Millis time) { table.advance(now += time); }

  [[nodiscard]] Json view() const { return whole_view(table.state()); }
  [[nodiscard]] Json record() const { return Json::parse(record_text(table.state())); }
  [[nodiscard]] std::vector<Millis> left() const { return table.state().clocks->left_at(now); }

  /// Checks the view, and that reading the log afresh gives the same one.
  [[nodiscard]] ::testing::AssertionResult shows(std::string_view expected) const {
    EXPECT_EQ(whole_view(replay(all_games(), table.state().log)), view());
    return contains(view(), Json::parse(expected));
  }

  Moment now = moment_at(1'000'000);
  Table table;

 private:
  static Table open(Json request, const std::string& root, Moment now) {
    if (request["seats"].is_string()) {
      Json seats;
      for (const char kind : request["seats"].get<std::string>()) {
        seats.push_back({{"kind", kind == 'h' ? "human" : kind == 'c' ? "computer" : "open"}});
      }
      request["seats"] = seats;
    }
    TableSecrets secrets{root, hash_of_token("host")};
    for (const Json& seat : request["seats"]) {
      const std::string token = "token " + std::to_string(secrets.seat_hashes.size());
      secrets.seat_hashes.push_back(seat["kind"] == "human" ? hash_of_token(token) : "");
    }
    return {read_opening(all_games(), request, 7).value(), secrets, now};
  }
};

}  // namespace parlour::testing
