// The whole API over a disk that loses power, fills up or turns read-only.
#include "server/faulty_disk.hpp"
#include "server/test_site.hpp"

namespace parlour::testing {
namespace {

struct WithFaultyDisk {
  FaultyDisk disk;
  ScratchFolder on_disk;
};

class DiskFaults : protected WithFaultyDisk, public TestSite {
 protected:
  /// Plays on past a checkpoint, with cuts all the way. Gives how many of them lost something.
  int losses_in_power_cuts(int& cuts, bool drops_syncs = false) {
    store.reopen(on_disk.path());
    for (int others = 0; others < 50; ++others) open();  // So that the log fills during the game.
    open(R"({"game": "ludo", "seats": [{"kind": "human"}, {"kind": "human"}, {"kind": "human"},
                                       {"kind": "human"}]})");
    disk.drops_syncs = drops_syncs;
    const ScratchFolder found;
    std::atomic<int> answered = table["version"].get<int>();
    std::vector<int> answered_at_cut;
    std::minstd_rand random(1);  // NOLINT(bugprone-random-generator-seed): the same each time.
    disk.before_each_write_or_sync = [&] {
      if (random() % 40 != 0) return;
      disk.cut_power(on_disk.path(), found.path() / std::to_string(answered_at_cut.size()), random);
      answered_at_cut.push_back(answered);
    };
    for (Json now = table; answered < 300; answered = now["version"].get<int>()) {
      now = act(now["seat"], now["awaiting"] == "roll" ? "roll" : now["legal"][0]).json;
    }
    disk.before_each_write_or_sync = nullptr;
    EXPECT_GT(file_size(on_disk.path() / "parlour.db"), 99'999) << "There was no checkpoint.";

    const std::string id = table["id"];
    const auto whole = store.load(id).value().events;
    int losses = 0;
    for (const int version : answered_at_cut) {
      losses += holds(found.path() / std::to_string(cuts++), id, whole, version) ? 0 : 1;
    }
    return losses;
  }

  bool holds(const std::filesystem::path& copy, const std::string& id,
             const std::vector<std::string>& whole, int version) try {
    const auto stored = open_store(kinds, copy)->load(id);
    return table_in(kinds, stored) && stored->version >= version &&
           std::equal(stored->events.begin(), stored->events.end(), whole.begin());
  } catch (const StoreError&) {
    return false;
  }
};

TEST_F(DiskFaults, APowerCutLosesNoAnsweredActionAndChangesNoRoll) {
  int cuts = 0;
  EXPECT_EQ(losses_in_power_cuts(cuts), 0);
  EXPECT_GT(cuts, 40);
}

TEST_F(DiskFaults, ThosePowerCutsWouldShowAMissingSync) {
  int cuts = 0;
  const int losses = losses_in_power_cuts(cuts, true);
  EXPECT_GT(losses, cuts / 2);
}

TEST_F(DiskFaults, AMoveIsRefusedWithTheCauseAndPlayGoesOnOnceItIsMended) {
  store.reopen(on_disk.path());
  for (const auto& [error, key] : {std::pair(ENOSPC, "server.disk_full"),
                                   {EDQUOT, "server.disk_full"},
                                   {EROFS, "server.store_read_only"},
                                   {EIO, "server.store_uncertain"}}) {
    open();
    disk.write_error = error;
    const Reply refused = act(0, "e4");
    EXPECT_EQ(refused.status, 503);
    EXPECT_EQ(refused.json["error"]["reason"]["key"], key);
    EXPECT_EQ(get("/healthz").status, 503);
    EXPECT_EQ(state()["played"], Json::array());
    disk.write_error = 0;
    EXPECT_EQ(get("/healthz").status, 200);
    EXPECT_EQ(act(0, "d4").json["played"], R"(["d4"])"_json);
  }
}

}  // namespace
}  // namespace parlour::testing
