// What every store promises.
#include <ranges>

#include "store/databases.hpp"
#include "store/key_value/key_value_store.hpp"
#include "store/postgres/postgres_store.hpp"
#include "store/sqlite/connection.hpp"
#include "store/sqlite_store.hpp"

namespace parlour::testing {
namespace {

using namespace std::chrono_literals;
using Answers = std::vector<bool>;
using Texts = std::vector<std::string>;

class ValuesInMemory final : public KeyValues {
 public:
  Texts keys() override {
    const auto found = std::views::keys(all);
    return {found.begin(), found.end()};
  }
  std::string get(const std::string& key) override { return all.contains(key) ? all[key] : ""; }
  void set(const std::string& key, const std::string& value) override { all[key] = value; }
  void remove(const std::string& key) override { all.erase(key); }
  bool is_full() override { return full; }

  std::map<std::string, std::string> all;
  bool full = false;
};

class StoreContract : public ::testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    if (GetParam() == "PostgreSQL") {
      SKIP_WITHOUT_POSTGRES();
      database.emplace();
    }
    store = open();
  }

  [[nodiscard]] std::unique_ptr<Store> open() {
    if (GetParam() == "KeysAndValues") return open_key_value_store(values);
    return database ? open_postgres_store(database->url()) : open_sqlite_store(folder.path(), {});
  }
  [[nodiscard]] std::unique_ptr<StoreReader> reader() const {
    return database ? read_postgres_store(database->url()) : read_sqlite_store(folder.path());
  }

  static Append events(std::string table, int after, Texts texts) {
    return {std::move(table), after, std::move(texts),
            "secrets",        {},    {"game", "CODE", Standing::in_play, noon}};
  }
  static Append listed(std::string table, int after, Summary summary) {
    return {std::move(table), after, {"a"}, "secrets", {}, std::move(summary)};
  }

  /// Behind the store's back.
  [[nodiscard]] std::int64_t number_in(const char* sql) const {
    if (!database) return sqlite::Connection(folder.path() / "parlour.db").number(sql).value_or(0);
    postgres::Connection connection(database->url() + "&options=-csearch_path%3Dparlour");
    postgres::Rows row = connection.query(sql);
    return row.next() ? row.number(0) : 0;
  }
  void run(const char* sql) const { (void)number_in(sql); }

  Answers append(const std::vector<Change>& changes) { return store->append(changes); }

  Texts ids(const Selection& selection = {}) {
    Texts found;
    for (const Listed& one : store->list(selection)) found.push_back(one.id);
    return found;
  }

  static Texts everything_in(StoreReader& source) {
    Texts lines;
    const StoreNotes notes = source.read_all([&](const WholeTable& table) {
      const auto& [game, code, standing, latest, deadline, names, card, position, begun] =
          table.summary;
      const auto& [log, secrets, requests, version] = table.stored;
      lines.push_back(::testing::PrintToString(
          std::tuple(table.id, game, code, int(standing), epoch_millis(latest),
                     epoch_millis(deadline.value_or(Moment())), names, card, position, begun, log,
                     secrets, requests, version)));
    });
    lines.push_back(std::to_string(epoch_millis(notes.last_beat.value_or(Moment()))) + " and " +
                    std::to_string(notes.outages.size()));
    for (const auto& [name, entries] : notes.collections) {
      for (const Entry& entry : entries) lines.push_back(name + entry.key + "=" + entry.value);
    }
    return lines;
  }

  static constexpr Moment noon = moment_at(1'000'000'000);
  ScratchFolder folder;
  std::optional<ScratchDatabase> database;
  ValuesInMemory values;
  std::unique_ptr<Store> store;
};

/// Others may read these while they are written, and anything may change their files.
class SqlStoreContract : public StoreContract {};
class PocketStore : public StoreContract {};

const auto by_name = [](const auto& one) { return one.param; };
INSTANTIATE_TEST_SUITE_P(All, StoreContract,
                         ::testing::Values("SQLite", "PostgreSQL", "KeysAndValues"), by_name);
INSTANTIATE_TEST_SUITE_P(Both, SqlStoreContract, ::testing::Values("SQLite", "PostgreSQL"),
                         by_name);
INSTANTIATE_TEST_SUITE_P(Only, PocketStore, ::testing::Values("KeysAndValues"), by_name);

TEST_P(StoreContract, KeepsEventsSecretsAndRequestsAcrossARestart) {
  Append second = events("t", 1, {"b", "c'); --"});
  second.request = "r";
  second.secrets = "newer";
  EXPECT_EQ(append({{events("t", 0, {"a"})}, {second}}), (Answers{true, true}));
  store.reset();
  store = open();
  const StoredTable table = store->load("t").value();
  EXPECT_EQ(table.events, (Texts{"a", "b", "c'); --"}));
  EXPECT_EQ(table.secrets, "newer");
  EXPECT_EQ(table.requests, (std::map<std::string, int>{{"r", 3}}));
  EXPECT_EQ(store->load("other"), std::nullopt);
  EXPECT_EQ(store->table_count(), 1);
}

TEST_P(StoreContract, OfTwoWritersOnlyTheFirstWins) {
  append({{events("t", 0, {"a"})}});
  EXPECT_EQ(
      append(
          {{events("t", 1, {"first"})}, {events("t", 1, {"second"})}, {events("t", 5, {"gap"})}}),
      (Answers{true, false, false}));
  EXPECT_EQ(store->load("t")->events, (Texts{"a", "first"}));
}

TEST_P(StoreContract, AChangeIsStoredWholeOrNotAtAll) {
  EXPECT_EQ(append({{events("new", 0, {"a"}), events("missing", 3, {"b"})}}), Answers{false});
  EXPECT_EQ(store->load("new"), std::nullopt);
}

TEST_P(StoreContract, ARoomCodeLeadsToItsNewestTableWhileItIsInUse) {
  append({{events("old", 0, {"a"})}, {events("rematch", 0, {"a"})}});
  EXPECT_EQ(store->find_code("CODE", noon), "rematch");
  EXPECT_EQ(store->find_code("CODE", noon + 1ms), std::nullopt);
  Append stranger = events("stranger", 0, {"a"});
  stranger.code_free_since = noon;
  EXPECT_EQ(append({{stranger}}), Answers{false});
}

TEST_P(StoreContract, ListsTheTablesThatHaveADeadline) {
  Append due = events("due", 0, {"a"});
  due.summary.deadline = noon;
  append({{due}, {events("idle", 0, {"a"})}});
  EXPECT_EQ(store->tables_due(noon), Texts{"due"});
  EXPECT_EQ(store->tables_due(noon - 1ms), Texts{});
  append({{events("due", 1, {"b"})}});
  EXPECT_EQ(store->tables_due(noon), Texts{});
}

TEST_P(StoreContract, AGapBetweenHeartbeatsIsAnOutage) {
  EXPECT_TRUE(store->beat(noon, 0s).empty());
  EXPECT_TRUE(store->beat(noon + 4s, 4s).empty());
  EXPECT_EQ(store->beat(noon + 1h, 4s), (std::vector<Outage>{{noon + 4s, noon + 1h}}));
}

TEST_P(StoreContract, GivesEachReaderOnlyTheEventsThatItLacks) {
  append({{events("t", 0, {"a", "b", "c"})}});
  const auto tables = store->load_since(std::vector<LogPlace>{{"t", 1}, {"none", 1}, {"t", 3}});
  EXPECT_EQ(tables.at(0)->events, (Texts{"b", "c"}));
  EXPECT_EQ(tables.at(1), std::nullopt);
  EXPECT_EQ(tables.at(2)->events, Texts{});
  EXPECT_EQ(tables.at(2)->version, 3);
}

TEST_P(StoreContract, AnyBytesAreOnlyText) {
  const std::string odd("'\\\0\xff{,\"}", 8);
  Append first = events("t", 0, {odd, ""});
  first.request = odd;
  append({{first}});
  EXPECT_EQ(store->load("t")->events, (Texts{odd, ""}));
  EXPECT_EQ(store->load("t")->requests.at(odd), 2);
  EXPECT_EQ(store->load(odd), std::nullopt);
  EXPECT_EQ(store->find_code(odd, noon), std::nullopt);
}

TEST_P(StoreContract, ListsInPagesByGameNameAndStanding) {
  append({{listed("a1", 0, {"one", "", Standing::in_play, noon, {}, {"ann", "ben"}, "card"})},
          {listed("a2", 0, {"two", "", Standing::finished, noon + 1s, {}, {"ann"}})},
          {listed("b", 0, {"one", "", Standing::in_play, noon + 2s, {}, {"anne", "ben"}})}});
  EXPECT_EQ(ids(), (Texts{"b", "a2", "a1"}));
  EXPECT_EQ(ids({.count = 1, .after = store->look_up("b")}), Texts{"a2"});
  EXPECT_EQ(ids({.game = "one"}), (Texts{"b", "a1"}));
  EXPECT_EQ(ids({.name = "ann"}), (Texts{"a2", "a1"}));
  EXPECT_EQ(ids({.standing = Standing::finished}), Texts{"a2"});
  EXPECT_EQ(store->look_up("a1")->card, "card");
  EXPECT_EQ(store->ids_beginning("a", 5), (Texts{"a1", "a2"}));

  append({{listed("a1", 1, {"one", "", Standing::in_play, noon + 3s, {}, {"ann", "ben"}})}});
  EXPECT_EQ(ids({.name = "ben", .count = 1}), Texts{"a1"});
  append({{listed("a1", 2, {"one", "", Standing::in_play, noon + 4s, {}, {"cy"}})}});
  EXPECT_EQ(ids({.name = "ben"}), Texts{"b"});
  append({{listed("a1", 3, {"one", "", Standing::finished, noon + 5s, {}, {"cy"}})}});
  EXPECT_EQ(ids({.name = "cy", .standing = Standing::finished}), Texts{"a1"});
}

TEST_P(StoreContract, ALogCanBeReplacedOrErased) {
  append({{events("t", 0, {"a", "b"})}});
  Append other = events("t", 2, {"x"});
  other.replaces = true;
  EXPECT_EQ(append({{other}, {events("t", 1, {"y"})}}), (Answers{true, true}));
  EXPECT_EQ(store->load("t")->events, (Texts{"x", "y"}));
  store->erase("t");
  EXPECT_EQ(append({{events("t", 2, {"z"})}}), Answers{false});
  EXPECT_EQ(store->table_count(), 0);
}

TEST_P(StoreContract, ErasesOnlyGamesThatWereFinishedHereLongEnoughAgo) {
  append({{listed("old", 0, {"game", "", Standing::finished, noon - 1ms})},
          {listed("older", 0, {"game", "", Standing::finished, noon - 1h})},
          {listed("new", 0, {"game", "", Standing::finished, noon})},
          {listed("going", 0, {"game", "", Standing::in_play, noon - 2h})},
          {listed("brought", 0, {"game", "", Standing::imported, noon - 3h})}});
  EXPECT_EQ(store->erase_finished(noon, 1).size(), 1);
  EXPECT_EQ(store->erase_finished(noon, 5).size(), 1);
  EXPECT_EQ(ids(), (Texts{"new", "going", "brought"}));
}

TEST_P(StoreContract, ATableThatIsSetAsideIsKeptButNotDue) {
  append({{listed("t", 0, {"game", "", Standing::in_play, noon, noon})}});
  store->set_aside("t");
  EXPECT_EQ(store->tables_due(Moment::max()), Texts{});
  EXPECT_EQ(store->load("t")->events, Texts{"a"});
}

TEST_P(SqlStoreContract, ReadsAllOfOneMomentWhileAWriterGoesOn) {
  std::vector<Change> many;
  many.reserve(150);
  for (int number = 0; number < 150; ++number) {
    many.push_back({events(std::to_string(number), 0, {"a"})});
  }
  append(many);
  int count = 0;
  reader()->read_all([&](const WholeTable& table) {
    if (count++ == 0) append({{events("149", 1, {"late"})}, {events("late", 0, {"a"})}});
    EXPECT_EQ(table.stored.events, Texts{"a"});
  });
  EXPECT_EQ(count, 150);
}

TEST_P(StoreContract, ACollectionGivesEachReaderWhatItLacks) {
  using Entries = std::vector<Entry>;
  using Puts = std::vector<Put>;
  ASSERT_TRUE(store->put(Puts{{"c", {{"a/1", "one"}, {"b", "two"}, {"a/é", "three"}}, 0}}));
  ASSERT_TRUE(store->put(Puts{{"c", {{"a/1", "uno"}, {"b"}}}, {"cd", {{"a/1", "other"}}}}));
  store.reset();
  store = open();
  EXPECT_EQ(store->entries({"c"}), (Entries{{"a/é", "three", 3}, {"a/1", "uno", 4}, {"b", "", 5}}));
  EXPECT_EQ(store->entries({"c", 3, "a/"}), (Entries{{"a/1", "uno", 4}}));
  EXPECT_EQ(store->entries({"c", 0, "a/", 9}), (Entries{{"a/é", "three", 3}}));
  EXPECT_EQ(store->entries({"c", 0, "", 10}).size(), 2);
  EXPECT_EQ(store->find_entries("c", Texts{"b", "a/1", "x"}), (Entries{{"a/1", "uno", 4}}));
  const auto sizes = store->collections("c");
  ASSERT_EQ(sizes.size(), 2);
  EXPECT_EQ(std::tie(sizes[0].name, sizes[0].version, sizes[0].count, sizes[0].bytes),
            std::tuple("c", 5, 2, 16));

  EXPECT_FALSE(store->put(Puts{{"new", {{"k", "v"}}}, {"c", {{"b", "late"}}, 4}}));
  EXPECT_TRUE(store->collections("new").empty());
  store->erase_collections("cd");
  EXPECT_TRUE(store->entries({"cd"}).empty());
  EXPECT_EQ(store->collections("").size(), 1);
}

TEST_P(StoreContract, EntriesAreStoredWithATablesChangeAndRemovedWithTheTable) {
  Append first = events("t", 0, {"a"});
  first.puts = {{"c", {{"t", "first"}}}};
  Append late = first;
  late.puts = {{"c", {{"t", "late"}}}};
  Append second = events("t", 1, {"b"});
  second.puts = {{"c", {{"t", "second"}}}};
  EXPECT_EQ(append({{first}, {late}, {second}}), (Answers{true, false, true}));
  EXPECT_EQ(store->entries({"c"}), (std::vector<Entry>{{"t", "second", 2}}));
  store->erase("t");
  EXPECT_EQ(store->entries({"c"}), (std::vector<Entry>{{"t", "", 3}}));
}

TEST_P(StoreContract, ComesBackWholeFromABackupAndOnlyIntoAnEmptyStore) {
  ASSERT_TRUE(store->put(std::vector<Put>{{"c", {{"k", "one"}, {"j", "two"}}}}));
  Append full =
      listed("z", 0, {"game", "CODE", Standing::finished, noon, noon, {"a", "b"}, "card"});
  full.request = "r";
  append({{full}, {events("a", 0, {"a", "b"})}});
  store->beat(noon, 0s);
  store->beat(noon + 1h, 0s);
  const Texts before = everything_in(*store);
  const ScratchFolder elsewhere;
  EXPECT_EQ(write_backup(tables_of(*store), elsewhere.path() / "backup"), 2);
  const auto backup = read_backup(elsewhere.path() / "backup", {});
  store->erase("z");
  EXPECT_THROW(store->copy_in(tables_of(*backup)), StoreError);
  EXPECT_EQ(store->table_count(), 1);
  store->erase("a");
  EXPECT_THROW(store->copy_in(tables_of(*backup)), StoreError);
  store->erase_collections("");
  store->beat(noon + 2h, 0s);
  EXPECT_EQ(store->copy_in(tables_of(*backup)), 2);
  EXPECT_EQ(everything_in(*store), before);
  EXPECT_EQ(Texts(before.end() - 3, before.end()), (Texts{"1003600000 and 1", "ck=one", "cj=two"}));
}

TEST_P(StoreContract, AMoveChangesThePositionAndLeavesTheRestAsItWas) {
  const auto move = [](std::string table, int after, Moment at) {
    return Append{.table = std::move(table),
                  .after = after,
                  .events = {"b"},
                  .summary = {.latest = at, .deadline = at, .position = "later"},
                  .moves_only = true};
  };
  const Summary first{"game", "CODE", Standing::in_play, noon, {}, {"ann"}, "card", "start"};
  append({{listed("t", 0, first)}, {listed("u", 0, first)}, {move("u", 1, noon + 2s)}});
  EXPECT_EQ(append({{move("t", 1, noon + 1s)}, {move("t", 1, noon)}}), (Answers{true, false}));
  EXPECT_EQ(ids({.name = "ann", .count = 1}), Texts{"u"});
  append({{move("t", 2, noon + 1h)}});
  EXPECT_EQ(ids({.name = "ann", .count = 1}), Texts{"t"});
  EXPECT_EQ(ids({.after = store->look_up("t")}), Texts{"u"});
  EXPECT_EQ(store->tables_due(noon + 1h), (Texts{"u", "t"}));
  for (const Listed& one : store->list({})) {
    EXPECT_EQ((Texts{one.card, one.secrets, one.position}), (Texts{"card", "secrets", "later"}));
  }
}

TEST_P(StoreContract, AnImportedLogIsPackedAndReadsLikeAnyOther) {
  const Texts log{std::string("3:\0\xff", 4), "", std::string(9000, 'x')};
  Append brought = events("t", 0, log);
  brought.summary.standing = Standing::imported;
  append({{brought}});
  append({{events("t", 3, {"d"})}});
  EXPECT_EQ(store->load("t")->events, (Texts{log[0], log[1], log[2], "d"}));
  EXPECT_EQ(store->load_since(std::vector<LogPlace>{{"t", 2}}).at(0)->events, (Texts{log[2], "d"}));
  if (GetParam() == "KeysAndValues") return;
  EXPECT_EQ(number_in("SELECT count(*) FROM events"), 1);
}

TEST_P(StoreContract, ATableAtWhichNothingWasPlayedLapses) {
  const auto unbegun = [](Moment at) { return Summary{.latest = at, .begun = false}; };
  append({{listed("old", 0, unbegun(noon - 1ms))},
          {listed("new", 0, unbegun(noon))},
          {listed("played", 0, unbegun(noon - 1h))},
          {listed("played", 1, {.latest = noon - 1h})}});
  EXPECT_EQ(store->erase_unbegun(noon, 5), Texts{"old"});
  EXPECT_EQ(ids(), (Texts{"new", "played"}));
}

TEST_P(StoreContract, TheSecretsOfAnErasedGameOfItsOwnAreKeptEvenThroughABackup) {
  append({{events("own", 0, {"a"})},
          {listed("old", 0, {.standing = Standing::finished})},
          {listed("brought", 0, {.standing = Standing::imported})}});
  store->erase("own");
  store->erase("brought");
  store->erase_finished(noon, 5);
  const std::map<std::string, std::string> kept{{"old", "secrets"}, {"own", "secrets"}};
  EXPECT_EQ(store->erased_secrets(Texts{"own", "old", "brought", "never"}), kept);
  const auto copy = read_copy(tables_of(*store));
  if (GetParam() == "KeysAndValues") {
    values.all.clear();
    store = open();
  } else {
    run("DELETE FROM erased");
  }
  store->copy_in(tables_of(*copy));
  EXPECT_EQ(store->erased_secrets(Texts{"own", "old"}), kept);
}

TEST_P(SqlStoreContract, AChangedSummaryOrSecretCostsOnlyItself) {
  for (const char* id : {"a", "b", "c", "d", "e"}) append({{listed(id, 0, {.card = "card"})}});
  run("UPDATE tables SET card = 'cart' WHERE id = 'a'");
  run("UPDATE tables SET position = 'x' WHERE id = 'b'");
  run("UPDATE tables SET code = 'x' WHERE id = 'c'");
  run("UPDATE tables SET secrets = 'secretr' WHERE id = 'd'");
  Texts found;
  for (const Listed& one : store->list({})) found.push_back(one.card + "/" + one.secrets);
  EXPECT_EQ(found, (Texts{"card/secrets", "card/", "/secrets", "/secrets", "/secrets"}));
  EXPECT_EQ(store->load("d")->secrets, "");
  EXPECT_EQ(store->load("d")->events, Texts{"a"});
  EXPECT_EQ(store->flaws(), Texts{});
}

TEST_P(PocketStore, AllThatItHoldsIsThereWhenItOpensAgain) {
  Append first = listed("z", 0, {"game", "CODE", Standing::in_play, noon, noon, {"a", ""}, "card"});
  first.request = "r";
  first.puts = {{"c", {{"b", "one"}, {"a", "two"}}}};
  append({{first}, {events("a", 0, {"a"})}, {events("gone", 0, {"a"})}});
  for (int after = 1; after < 200; ++after) append({{events("a", after, {std::to_string(after)})}});
  store->erase("gone");
  store->beat(noon, 0s);
  store->beat(noon + 1h, 0s);
  const Texts before = everything_in(*store);
  store = open();
  EXPECT_EQ(everything_in(*store), before);
  EXPECT_EQ(store->load("a")->events.at(199), "199");
  EXPECT_EQ(store->erased_secrets(Texts{"gone"}).size(), 1);
  EXPECT_LT(values.all.size(), 80) << "A long log is kept in few values.";
}

TEST_P(PocketStore, WhileItIsFullItErasesButAddsNothing) {
  append({{events("t", 0, {"a"})}});
  values.full = true;
  EXPECT_THROW(append({{events("t", 1, {"b"})}}), StoreError);
  EXPECT_THROW(store->put(std::vector<Put>{{"c", {{"k", "v"}}}}), StoreError);
  EXPECT_EQ(store->load("t")->events, Texts{"a"});
  store->erase("t");
  EXPECT_EQ(open()->table_count(), 0);
}

TEST_P(PocketStore, ADamagedTableCostsOnlyItselfAndALaterFormatIsRefused) {
  append({{listed("a", 0, {.card = "card"})}, {listed("b", 0, {.card = "card"})}});
  values.all.at("5:table1:a").resize(9);
  values.all.at("3:log1:a1:0").resize(2);
  store = open();
  EXPECT_EQ(store->look_up("a")->card, "");
  EXPECT_EQ(store->load("a")->events, Texts{});
  EXPECT_EQ(store->look_up("b")->card, "card");
  values.all.at("6:format") = "2";
  EXPECT_THROW(std::ignore = open(), StoreError);
}

}  // namespace
}  // namespace parlour::testing
