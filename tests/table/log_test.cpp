// The bytes of events and of the state, held to those that format 1 was first written with.
#include "games/common/json_reader.hpp"
#include "table/sitting.hpp"

namespace parlour::testing {
namespace {

std::vector<std::string> log_in(const Json& record) {
  std::vector<std::string> log;
  for (const Json& event : record["events"]) log.push_back(event.dump());
  return log;
}

TEST(Log, EveryOldEventIsWrittenAgainByteForByte) {
  std::set<std::size_t> types;
  for (const Json& record : read_cases("table/format-1/records.jsonl")) {
    std::string hash;
    for (const std::string& text : log_in(record)) {
      const LogEntry read = read_entry(all_games(), text);
      const LogEntry written = write_entry(read.event, read.number, read.at, hash);
      ASSERT_EQ(written.text, text);
      hash = written.hash;
      types.insert(read.event.index());
    }
  }
  constexpr std::size_t later_types = 3;  // seat_freed, counted and restored.
  EXPECT_EQ(types.size(), std::variant_size_v<TableEvent> - later_types);
}

TEST(Log, EveryOldTableShowsTheStateAndTheRecordThatItDid) {
  const auto states = read_cases("table/format-1/states.jsonl");
  auto expected = states.begin();
  for (const Json& record : read_cases("table/format-1/records.jsonl")) {
    Json old = *expected++;
    TableState state = replay(all_games(), log_in(record));
    state.imported = old["imported"];
    old["counting"] = nullptr;
    if (record["actions"] == Json{"claim Rb2"}) {
      old.update(R"({"played": ["Rb2"], "played_uci": ["b1b2"]})"_json);
    }
    EXPECT_EQ(whole_view(state), old);
    EXPECT_EQ(Json::parse(record_text(state)), record);
  }
}

TEST(Log, AnyByteThatChangesOrGoesIsFound) {
  Sitting game(
      R"({"game": "chess", "seats": [{"kind": "human", "name": "\"Z\\"}, {"kind": "human"}]})");
  game.play({"e4"});
  const auto& log = game.table.state().log;
  for (const int index : {0, 2}) {
    const std::string previous = index == 0 ? "" : read_entry({}, log[index - 1]).hash;
    const auto read = [&](const std::string& text) {
      return read_intact_entry(all_games(), text, index + 1, previous);
    };
    EXPECT_EQ(read(log[index]).text, log[index]);
    for (std::size_t at = 0; at < log[index].size(); ++at) {
      for (const char letter : {static_cast<char>(log[index][at] ^ 1), '"', ','}) {
        if (letter == log[index][at]) continue;
        EXPECT_ANY_THROW(read(std::string(log[index]).replace(at, 1, 1, letter))) << at;
      }
      EXPECT_ANY_THROW(read(std::string(log[index]).insert(at, " "))) << at;
      EXPECT_ANY_THROW(read(log[index].substr(0, at))) << at;
    }
  }
}

TEST(Log, ATakebackLateInALongGameGivesTheGameAsItWas) {
  Sitting game(R"({"game": "ludo", "seats": "hhhh", "starter": 0})");
  std::vector<std::string> positions;
  for (int steps = 0; steps < 520; ++steps) {
    positions.push_back(game.table.state().game->position_text().text());
    game.play_on(1);
    // Back across the step at which a copy of the game is kept, and on again by another move.
    const int seat = game.table.state().steps.back().seat;
    if (steps < 250 || steps > 260 || game.ask(seat, "offer_takeback") != "ok") continue;
    for (const int other : std::set(game.table.state().offer->waiting)) game.ask(other, "accept");
    ASSERT_EQ(game.table.state().game->position_text().text(), positions.back());
    ASSERT_EQ(game.ask(seat, game.table.state().game->legal().back()), "ok");
  }
  ASSERT_GT(game.table.state().takebacks, 0);
  for (const int steps : {0, 255, 256, 257, 511, 512, 519}) {
    EXPECT_EQ(game.table.state().game_after(steps)->position_text().text(), positions[steps]);
  }
}

TEST(StateText, ItsChangesAddUpToTheState) {
  Sitting game(R"({"game": "snakes", "seats": "hh", "rules": {"preset": "little"}})");
  StateText text;
  Json held = Json::object();
  for (bool over = false; !over; game.play_on(1)) {
    over = game.table.state().phase == Phase::over;
    held.update(Json::parse(text.update(game.table.state())));
    ASSERT_EQ(held, Json::parse(text.whole()));
    Json whole = game.view();
    whole.erase("played");
    ASSERT_EQ(held, whole);
  }
  EXPECT_EQ(text.update(game.table.state()), "{}");
}

TEST(JsonText, IsWrittenAsATreeWouldBeAndReadBack) {
  const std::string odd = "\"a\\\" ,]}\n\t\x01\x7f é😀\\";
  const std::vector<std::vector<int>> lists{{}, {-1, 2}};
  const JsonText text = JsonObject()
                            .add("z", 1)
                            .add("a_b", odd)
                            .add("a", lists)
                            .add("z", std::optional<int>())
                            .done();
  EXPECT_EQ(text.text(), Json({{"a", lists}, {"a_b", odd}, {"z", nullptr}}).dump());
  const JsonFields fields(text);
  EXPECT_EQ(fields.at("a_b").as<std::string>(), odd);
  EXPECT_EQ(fields.at("a").as<std::vector<std::vector<int>>>(), lists);
  EXPECT_ANY_THROW(std::ignore = fields.at("z").as<int>());
}

}  // namespace
}  // namespace parlour::testing
