#include "store/postgres/schema.hpp"

#include <array>

#include "store/postgres/postgres_store.hpp"

namespace parlour::postgres {
namespace {

// Text is `bytea`, so that neither the database's encoding nor its collation matters. `names` has
// a zero byte on each side of every name.
constexpr std::array statements{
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

}  // namespace

void lock_out_other_makers(Connection& database) {
  database.query("SELECT pg_advisory_xact_lock(1349676146)");  // "Prlr"
}

bool has_schema(Connection& database) {
  const auto tables =
      database.query("SELECT tablename::text FROM pg_tables WHERE schemaname = 'parlour'")
          .first_column();
  if (tables.empty()) return false;
  if (std::ranges::count(tables, "format") == 0) {
    throw StoreError(StoreError::Cause::not_a_store, "its schema belongs to another program");
  }
  Rows format = database.query("SELECT version FROM parlour.format");
  const std::int64_t version = format.next() ? format.number(0) : 0;
  if (version == postgres_format_version) return true;
  throw StoreError(version > postgres_format_version ? StoreError::Cause::newer_format
                                                     : StoreError::Cause::not_a_store,
                   "format " + std::to_string(version));
}

void make_schema(Connection& database) {
  Transaction transaction(database);
  lock_out_other_makers(database);
  if (has_schema(database)) return;
  // An administrator may have made it for a role that cannot.
  if (!database.query("SELECT 1 FROM pg_namespace WHERE nspname = 'parlour'").next()) {
    database.query("CREATE SCHEMA parlour");
  }
  for (const char* statement : statements) database.query(statement);
  transaction.commit();
}

}  // namespace parlour::postgres
