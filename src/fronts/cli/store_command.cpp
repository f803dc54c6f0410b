// `parlour store`: looking after all the games at once.
#include <csignal>
#include <iostream>

#include "base/strings.hpp"
#include "fronts/cli/commands.hpp"
#include "fronts/native/place.hpp"
#include "games/common/commands/output.hpp"
#include "host/archive/upkeep.hpp"
#include "store/sqlite/files.hpp"
#include "store/sqlite_store.hpp"

namespace parlour {
namespace {

struct StoreFlags {
  GameKinds kinds;
  Place place;
  std::string file;
  std::string damaged_file;
  bool json = false;

  [[nodiscard]] Exit refuse_file(const char* key, std::string_view cause = "") const {
    const Json params = {{"file", printable(file, 300)}, {"cause", printable(cause, 300)}};
    return give_up({Fault::bad_request, {key, params}}, json);
  }

  [[nodiscard]] Exit report_copied(std::int64_t count, const std::string& to) const {
    if (json) {
      print_json({{"ok", true}, {"games", count}});
    } else {
      std::cout << say({"store.copied", {{"count", count}, {"place", to}}}) << '\n';
    }
    return Exit::done;
  }
};

/// A mistyped folder must not pass for a store with no games.
bool is_missing(const Place& place, bool json) {
  std::error_code error;
  if (!place.is_folder() || exists(place.folder() / "parlour.db", error) || error) return false;
  give_up({Fault::not_found, {"store.missing", {{"place", place.name()}}}}, json);
  return true;
}

volatile std::sig_atomic_t interrupted = 0;

/// A signal makes the writing fail, where it would end the process and leave a partial file.
Checked<std::int64_t> write_new_file(const std::string& file, const TableSource& source) try {
  const Json params = {{"file", printable(file, 300)}};
  if (std::error_code ignored; std::filesystem::exists(file, ignored)) {
    return refuse(Fault::bad_request, "store.file_exists", params);
  }
  std::signal(SIGXFSZ, SIG_IGN);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    if (std::signal(signal, [](int) { interrupted = 1; }) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
  const auto until_interrupted = [&](const TakeTable& take) {
    return source([&](WholeTable table) {
      if (interrupted != 0) throw StoreError(StoreError::Cause::other, say({"store.interrupted"}));
      take(std::move(table));
    });
  };
  return write_backup(until_interrupted, file);
} catch (const StoreError& error) {
  return refuse(Fault::bad_request, "store.no_backup",
                {{"file", printable(file, 300)}, {"cause", printable(error.what(), 300)}});
}

Exit back_up(const StoreFlags& flags) {
  if (is_missing(flags.place, flags.json)) return Exit::bad_input;
  const auto store = flags.place.read(flags.kinds);
  int damaged = 0;
  const auto count = write_new_file(flags.file, [&](const TakeTable& take) {
    return store->read_all([&](WholeTable table) {
      const StoredTable& stored = table.stored;
      damaged += stored.secrets.empty() || std::ssize(stored.events) != stored.version ? 1 : 0;
      take(std::move(table));
    });
  });
  if (!count) return give_up(count.error(), flags.json);
  if (damaged > 0) complain(say({"store.copied_damaged", {{"count", damaged}}}));
  return flags.report_copied(*count, printable(flags.file, 300));
}

Exit salvage_games(const StoreFlags& flags) {
  const Place& place = flags.place;
  if (flags.damaged_file.empty() && is_missing(place, flags.json)) return Exit::bad_input;
  Json damaged = Json::array();
  const auto count = write_new_file(flags.file, [&](const TakeTable& take) {
    std::set<std::string> saved;
    const auto mend = [&](WholeTable table) {
      const Salvage outcome = salvage(flags.kinds, table);
      if (outcome != Salvage::lost && !saved.insert(table.id).second) return;
      if (outcome != Salvage::whole) {
        damaged.push_back({{"id", printable(table.id, 64)},
                           {"outcome", salvage_names.at(static_cast<std::size_t>(outcome))},
                           {"events", table.stored.events.size()}});
      }
      if (outcome != Salvage::lost) take(std::move(table));
    };
    StoreNotes notes = !flags.damaged_file.empty() ? read_damaged_file(flags.damaged_file, mend)
                       : place.is_folder() ? read_damaged_file(place.folder() / "parlour.db", mend)
                                           : place.read(flags.kinds)->read_all(mend);
    if (saved.empty() && notes.collections.empty())
      throw StoreError(StoreError::Cause::other, say({"store.nothing_left"}));
    return notes;
  });
  if (!count) return give_up(count.error(), flags.json);
  if (flags.json) {
    print_json({{"ok", true}, {"games", *count}, {"damaged", damaged}});
    return Exit::done;
  }
  for (const Json& game : damaged) std::cout << say({"store.salvaged_game", game}) << '\n';
  std::cout << say({"store.salvaged", {{"count", *count}, {"file", printable(flags.file, 300)}}})
            << '\n';
  return Exit::done;
}

Exit restore(const StoreFlags& flags) {
  std::unique_ptr<StoreReader> backup;
  try {
    backup = read_backup(flags.file, summariser(flags.kinds));
  } catch (const StoreError& error) {
    const bool newer = error.cause == StoreError::Cause::newer_format;
    return flags.refuse_file(newer ? "store.newer_backup" : "store.bad_backup", error.what());
  }
  const auto now = std::chrono::floor<Millis>(std::chrono::system_clock::now());
  const auto with_new_dice = [&](const TakeTable& take) {
    return backup->read_all(
        [&](WholeTable table) { take(restored(flags.kinds, std::move(table), now)); });
  };
  return flags.report_copied(flags.place.open(flags.kinds)->copy_in(with_new_dice),
                             flags.place.name());
}

Exit move_to_database(const StoreFlags& flags) {
  const Place folder{flags.place.data};
  if (is_missing(folder, flags.json)) return Exit::bad_input;
  // So that no server plays on in the folder while it is copied.
  std::optional<sqlite::FolderLock> held;
  std::unique_ptr<StoreReader> source;
  try {
    held.emplace(folder.folder());
    source = folder.read(flags.kinds);
  } catch (const StoreError& error) {
    return give_up(folder.advice(error), flags.json);
  }
  return flags.report_copied(flags.place.open(flags.kinds)->copy_in(tables_of(*source)),
                             flags.place.name());
}

Exit check_games(const StoreFlags& flags) {
  if (is_missing(flags.place, flags.json)) return Exit::bad_input;
  std::int64_t count = 0;
  Json damaged = Json::array();
  const auto store = flags.place.read(flags.kinds);
  Json flaws = Json::array();
  for (const std::string& flaw : store->flaws()) {
    flaws.push_back(printable(flaw, 200));
    if (!flags.json) std::cout << say({"store.flaw", {{"cause", flaws.back()}}}) << '\n';
  }
  store->read_all([&](const WholeTable& table) {
    ++count;
    const auto flaw = flaw_in(flags.kinds, table);
    if (!flaw) return;
    damaged.push_back({{"id", printable(table.id, 64)}, {"cause", *flaw}});
    if (!flags.json) std::cout << say({"store.damaged_game", damaged.back()}) << '\n';
  });
  const bool sound = damaged.empty() && flaws.empty();
  if (flags.json) {
    print_json({{"ok", sound}, {"games", count}, {"damaged", damaged}, {"flaws", flaws}});
  } else {
    const Json params = {{"count", count}, {"damaged", damaged.size()}};
    std::cout << say({sound ? "store.sound" : "store.damaged", params}) << '\n';
  }
  return sound ? Exit::done : Exit::bad_input;
}

}  // namespace

Command store_command(GameKinds kinds) {
  const auto flags = std::make_shared<StoreFlags>();
  flags->kinds = kinds;
  Place& place = flags->place;
  const auto add = [&](Command command, Exit (*run)(const StoreFlags&)) {
    command.flags.push_back({"--json", "Print the result as JSON", &flags->json});
    command.run = reporting_store_errors(flags, run);
    return command;
  };
  const Flag new_file{"FILE", "A new file", &flags->file, true};
  const Flag backup{"FILE", "A backup", &flags->file, true};
  const Flag from{"--from", "A damaged backup, in place of the store", &flags->damaged_file};
  const Flag target{"--database", "The PostgreSQL URL to copy them to", &place.database, true};
  return {.name = "store",
          .summary = "Back up, restore, move, check and salvage all the saved games",
          .example = "parlour store backup games.db",
          .subcommands = {
              add(Command{"backup", "Copy every game to a file, even while a server runs",
                          "parlour store backup games.db", place.with_flags({new_file})},
                  back_up),
              add(Command{"restore", "Fill an empty store from a backup",
                          "parlour store restore games.db --data new-folder",
                          place.with_flags({backup})},
                  restore),
              add(Command{"move",
                          "Copy a data folder's games to an empty database",
                          "parlour store move --database postgresql:///parlour",
                          {data_flag(place.data), target}},
                  move_to_database),
              add(Command{"check", "Replay every game, and name any that is damaged",
                          "parlour store check", place.with_flags({})},
                  check_games),
              add(Command{"salvage", "Save what is left of a damaged store as a backup",
                          "parlour store salvage rescued.db", place.with_flags({new_file, from})},
                  salvage_games)}};
}

}  // namespace parlour
