#include "fronts/native/place.hpp"

#include <pwd.h>
#include <unistd.h>
#include <cstdlib>
#include "base/strings.hpp"
#include "store/postgres/postgres_store.hpp"

namespace parlour {
namespace {

/// A service or a cron job may have no HOME.
std::filesystem::path home_folder() {
  if (const char* home = std::getenv("HOME"); home != nullptr && *home != '\0') return home;
  const passwd* user = getpwuid(getuid());
  return user == nullptr ? "." : user->pw_dir;
}

const char* folder_advice(StoreError::Cause cause) {
  switch (cause) {
    case StoreError::Cause::older_format:
    case StoreError::Cause::in_use: return "serve.store_in_use";
    case StoreError::Cause::newer_format: return "serve.store_newer";
    case StoreError::Cause::not_a_store: return "serve.store_unreadable";
    case StoreError::Cause::full: return "serve.store_full";
    default: return "serve.store_unwritable";
  }
}

const char* database_advice(StoreError::Cause cause) {
  switch (cause) {
    case StoreError::Cause::bad_address: return "database.bad_url";
    case StoreError::Cause::no_client_library: return "database.no_library";
    case StoreError::Cause::unreachable: return "database.unreachable";
    case StoreError::Cause::newer_format: return "database.newer";
    case StoreError::Cause::not_a_store: return "database.no_store";
    default: return "database.failed";
  }
}

}  // namespace

Summarise summariser(GameKinds kinds) {
  return [kinds](const StoredTable& stored) {
    const auto table = table_in(kinds, stored);
    return table ? std::optional(summary_of(table->state())) : std::nullopt;
  };
}

std::unique_ptr<Store> open_store(GameKinds kinds, const std::filesystem::path& folder) {
  return open_sqlite_store(folder, summariser(kinds));
}

Flag data_flag(std::string& given) {
  return {"--data", "The folder for games (default: ~/.local/share/parlour)", &given};
}

std::vector<Flag> Place::with_flags(std::vector<Flag> others) {
  others.push_back(data_flag(data));
  others.push_back({"--database", "A PostgreSQL URL, in place of the folder", &database});
  return others;
}

std::filesystem::path Place::folder() const {
  if (!data.empty()) return data;
  // The XDG specification says to ignore a relative path.
  const char* xdg = std::getenv("XDG_DATA_HOME");
  if (xdg != nullptr && *xdg == '/') return std::filesystem::path(xdg) / "parlour";
  return home_folder() / ".local/share/parlour";
}

std::string Place::name() const {
  return printable(is_folder() ? folder().string() : database_name(database), 300);
}

std::unique_ptr<Store> Place::open(GameKinds kinds) const {
  return is_folder() ? open_store(kinds, folder())
                     : open_postgres_store(database, summariser(kinds));
}

std::unique_ptr<StoreReader> Place::read(GameKinds kinds) const {
  return is_folder() ? read_sqlite_store(folder(), summariser(kinds))
                     : read_postgres_store(database, summariser(kinds));
}

Refusal Place::advice(const StoreError& error) const {
  const Json params = {{"place", name()}, {"cause", printable(error.what(), 300)}};
  if (error.cause == StoreError::Cause::not_empty) {
    return {Fault::unavailable, {"store.not_empty", params}};
  }
  if (!is_folder()) return {Fault::unavailable, {database_advice(error.cause), params}};
  const Json about_folder = {{"folder", name()}, {"cause", error.what()}};
  return {Fault::unavailable, {folder_advice(error.cause), about_folder}};
}

}  // namespace parlour
