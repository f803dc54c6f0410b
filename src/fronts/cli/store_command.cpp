// `parlour store`: looking after all the games at once.
#include <iostream>

#include "base/strings.hpp"
#include "fronts/cli/commands.hpp"
#include "fronts/native/place.hpp"
#include "games/common/commands/output.hpp"
#include "store/sqlite_store.hpp"
#include "table/verify.hpp"
#include "table/view.hpp"

namespace parlour {
namespace {

struct StoreFlags {
  GameKinds kinds;
  Place place;
  std::string file;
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

Exit back_up(const StoreFlags& flags) {
  if (is_missing(flags.place, flags.json)) return Exit::bad_input;
  if (std::error_code ignored; std::filesystem::exists(flags.file, ignored)) {
    return flags.refuse_file("store.file_exists");
  }
  const auto source = flags.place.read(flags.kinds);
  try {
    return flags.report_copied(write_backup(*source, flags.file), printable(flags.file, 300));
  } catch (const StoreError& error) {
    return flags.refuse_file("store.no_backup", error.what());
  }
}

Exit restore(const StoreFlags& flags) {
  std::unique_ptr<StoreReader> backup;
  try {
    backup = read_backup(flags.file, summariser(flags.kinds));
  } catch (const StoreError& error) {
    const bool newer = error.cause == StoreError::Cause::newer_format;
    return flags.refuse_file(newer ? "store.newer_backup" : "store.bad_backup", error.what());
  }
  return flags.report_copied(flags.place.open(flags.kinds)->copy_in(*backup), flags.place.name());
}

Exit move_to_database(const StoreFlags& flags) {
  const Place folder{flags.place.data};
  if (is_missing(folder, flags.json)) return Exit::bad_input;
  std::unique_ptr<Store> source;
  try {
    // Held, so that no server plays on in the folder while it is copied.
    source = folder.open(flags.kinds);
  } catch (const StoreError& error) {
    return give_up(folder.advice(error), flags.json);
  }
  return flags.report_copied(flags.place.open(flags.kinds)->copy_in(*source), flags.place.name());
}

/// It must open as a server opens it, and then pass `parlour verify`.
std::optional<std::string> flaw_in(GameKinds kinds, const StoredTable& stored) try {
  const auto verified = verify(kinds, Json::parse(record_text(take_up(kinds, stored).state())));
  return verified ? std::nullopt : std::optional(say(verified.error().reason));
} catch (const std::exception& error) {
  return printable(error.what(), 200);
}

Exit check_games(const StoreFlags& flags) {
  if (is_missing(flags.place, flags.json)) return Exit::bad_input;
  std::int64_t count = 0;
  Json damaged = Json::array();
  flags.place.read(flags.kinds)->read_all([&](const WholeTable& table) {
    ++count;
    const auto flaw = flaw_in(flags.kinds, table.stored);
    if (!flaw) return;
    damaged.push_back({{"id", printable(table.id, 64)}, {"cause", *flaw}});
    if (!flags.json) std::cout << say({"store.damaged_game", damaged.back()}) << '\n';
  });
  if (flags.json) {
    print_json({{"ok", damaged.empty()}, {"games", count}, {"damaged", damaged}});
  } else {
    const Json params = {{"count", count}, {"damaged", damaged.size()}};
    std::cout << say({damaged.empty() ? "store.sound" : "store.damaged", params}) << '\n';
  }
  return damaged.empty() ? Exit::done : Exit::bad_input;
}

Command store_subcommand(const std::shared_ptr<StoreFlags>& flags, Command command,
                         Exit (*run)(const StoreFlags&)) {
  command.flags.push_back({"--json", "Print the result as JSON", &flags->json});
  command.run = [flags, run] {
    try {
      return run(*flags);
    } catch (const StoreError& error) {
      return give_up(flags->place.advice(error), flags->json);
    }
  };
  return command;
}

}  // namespace

Command store_command(GameKinds kinds) {
  const auto flags = std::make_shared<StoreFlags>();
  flags->kinds = kinds;
  Place& place = flags->place;
  const auto add = std::bind_front(store_subcommand, flags);
  const Flag new_file{"FILE", "A new file", &flags->file, true};
  const Flag backup{"FILE", "A backup", &flags->file, true};
  const Flag target{"--database", "The PostgreSQL URL to copy them to", &place.database, true};
  return {
      .name = "store",
      .summary = "Back up, restore, move and check all the saved games",
      .example = "parlour store backup games.db",
      .subcommands = {add(Command{"backup", "Copy every game to a file, even while a server runs",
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
                          check_games)}};
}

}  // namespace parlour
