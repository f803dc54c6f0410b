#include "store/postgres/schema.hpp"

#include <array>

#include "store/postgres/postgres_store.hpp"
#include "store/postgres/reading.hpp"
#include "store/postgres/writing.hpp"

namespace parlour::postgres {
namespace {

// Text is `bytea`, so that neither the database's encoding nor its collation matters.
constexpr std::array format_1{
    "CREATE TABLE parlour.format AS SELECT 1::bigint AS version",
    R"(CREATE TABLE parlour.tables (
         key bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
         id bytea NOT NULL UNIQUE,
         game bytea NOT NULL,
         code bytea NOT NULL,
         version bigint NOT NULL,
         standing bigint NOT NULL,
         latest bigint NOT NULL,
         deadline bigint,
         secrets bytea NOT NULL,
         card bytea NOT NULL,
         names bytea NOT NULL))",
    "CREATE INDEX ON parlour.tables (code)",
    "CREATE INDEX ON parlour.tables (deadline) WHERE deadline IS NOT NULL",
    "CREATE INDEX ON parlour.tables (latest, id)",
    R"(CREATE TABLE parlour.events (
         table_key bigint NOT NULL REFERENCES parlour.tables ON DELETE CASCADE,
         number bigint NOT NULL,
         event bytea NOT NULL,
         request bytea,
         PRIMARY KEY (table_key, number)))",
    "CREATE TABLE parlour.heartbeat AS SELECT NULL::bigint AS at",
    "CREATE TABLE parlour.outages (began bigint PRIMARY KEY, ended bigint NOT NULL)"};

// A log is the `packed` events of its `pack`, and then its rows in `events`. `position` is left
// with no default, so that a server of format 1 that is still running can no longer write.
constexpr std::array format_2{
    R"(ALTER TABLE parlour.tables
         ADD position bytea NOT NULL DEFAULT '', ADD begun bigint NOT NULL DEFAULT 1,
         ADD secrets_sum bigint, ADD card_sum bigint, ADD position_sum bigint,
         ADD packed bigint NOT NULL DEFAULT 0, ADD pack bytea)",
    "ALTER TABLE parlour.tables ALTER position DROP DEFAULT, ALTER pack SET STORAGE EXTERNAL",
    "CREATE INDEX ON parlour.tables (latest) WHERE begun = 0",
    "CREATE TABLE parlour.erased (id bytea PRIMARY KEY, secrets bytea NOT NULL)",
    "UPDATE parlour.format SET version = 2"};

constexpr std::array format_3{
    R"(CREATE TABLE parlour.entries (
         collection bytea NOT NULL,
         key bytea NOT NULL,
         sequence bigint NOT NULL,
         value bytea NOT NULL,
         sum bigint NOT NULL,
         PRIMARY KEY (key, collection)))",
    "CREATE INDEX ON parlour.entries (collection, sequence)",
    R"(CREATE TABLE parlour.collections (
         name bytea PRIMARY KEY,
         version bigint NOT NULL,
         count bigint NOT NULL,
         bytes bigint NOT NULL))",
    "UPDATE parlour.format SET version = 3"};

}  // namespace

void lock_out_other_makers(Connection& database) {
  database.query("SELECT pg_advisory_xact_lock(1349676146)");  // "Prlr"
}

int format_of(Connection& database) {
  const auto tables =
      database.query("SELECT tablename::text FROM pg_tables WHERE schemaname = 'parlour'")
          .first_column();
  if (tables.empty()) return 0;
  if (std::ranges::count(tables, "format") == 0) {
    throw StoreError(StoreError::Cause::not_a_store, "its schema belongs to another program");
  }
  Rows format = database.query("SELECT version FROM parlour.format");
  const std::int64_t version = format.next() ? format.number(0) : 0;
  if (version >= 1 && version <= postgres_format_version) return static_cast<int>(version);
  throw StoreError(version > postgres_format_version ? StoreError::Cause::newer_format
                                                     : StoreError::Cause::not_a_store,
                   "format " + std::to_string(version));
}

void upgrade(Connection& database, const Summarise& summarise) {
  Transaction transaction(database);
  database.query("SET LOCAL idle_in_transaction_session_timeout = 0");
  lock_out_other_makers(database);
  const int format = format_of(database);
  if (format == postgres_format_version) return;
  if (format == 0) {
    // An administrator may have made it for a role that cannot.
    if (!database.query("SELECT 1 FROM pg_namespace WHERE nspname = 'parlour'").next()) {
      database.query("CREATE SCHEMA parlour");
    }
    for (const char* statement : format_1) database.query(statement);
  }
  if (format < 2) {
    for (const char* statement : format_2) database.query(statement);
    read_format_1(database, summarise,
                  [&](WholeTable table) { rewrite_row(database, std::move(table)); });
  }
  for (const char* statement : format_3) database.query(statement);
  transaction.commit();
}

}  // namespace parlour::postgres
