#include "fronts/native/place.hpp"

#include "base/strings.hpp"
#include "store/postgres/postgres_store.hpp"

namespace parlour {
namespace {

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

std::unique_ptr<StoreReader> read_store(GameKinds kinds, const std::filesystem::path& folder) {
  return read_sqlite_store(folder, summariser(kinds));
}

std::vector<Flag> Place::with_flags(std::vector<Flag> others) {
  others.push_back(data_flag(data));
  others.push_back({"--database", "A PostgreSQL URL, in place of the folder", &database});
  return others;
}

std::string Place::name() const {
  return is_folder() ? folder_name(folder()) : printable(database_name(database), 300);
}

std::unique_ptr<Store> Place::open(GameKinds kinds) const {
  return is_folder() ? open_store(kinds, folder())
                     : open_postgres_store(database, summariser(kinds));
}

std::unique_ptr<StoreReader> Place::read(GameKinds kinds) const {
  return is_folder() ? read_store(kinds, folder())
                     : read_postgres_store(database, summariser(kinds));
}

Refusal Place::advice(const StoreError& error) const {
  const Json params = {{"place", name()}, {"cause", printable(error.what(), 300)}};
  if (error.cause == StoreError::Cause::not_empty) {
    return {Fault::unavailable, {"store.not_empty", params}};
  }
  if (is_folder()) return {Fault::unavailable, store_advice(error, folder())};
  return {Fault::unavailable, {database_advice(error.cause), params}};
}

}  // namespace parlour
