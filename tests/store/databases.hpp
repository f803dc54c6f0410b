// PostgreSQL for tests. Without $PARLOUR_TEST_DATABASE, those that need it skip themselves.
#pragma once

#include <gtest/gtest.h>

#include <cstdlib>

#include "base/platform_hashes.hpp"
#include "store/postgres/connection.hpp"
#include "support/files.hpp"
#include "support/programs.hpp"

#define SKIP_WITHOUT_POSTGRES() \
  if (std::getenv("PARLOUR_TEST_DATABASE") == nullptr) GTEST_SKIP() << "No PARLOUR_TEST_DATABASE"

namespace parlour::testing {

/// A new, empty database on the server that the tests were given.
class ScratchDatabase {
 public:
  ScratchDatabase() { keeper_.query(("CREATE DATABASE " + name_).c_str()); }
  ScratchDatabase(const ScratchDatabase&) = delete;
  ScratchDatabase& operator=(const ScratchDatabase&) = delete;
  ~ScratchDatabase() { keeper_.query(("DROP DATABASE " + name_ + " WITH (FORCE)").c_str()); }

  [[nodiscard]] std::string url() const {
    return server_ + (server_.find('?') == std::string::npos ? '?' : '&') + "dbname=" + name_;
  }
  void run(const char* sql) const { postgres::Connection(url()).query(sql); }

 private:
  std::string server_ = std::getenv("PARLOUR_TEST_DATABASE");
  std::string name_ = "test_" + new_secret().substr(0, 12);
  postgres::Connection keeper_{server_};
};

/// A whole server, for a test that stops it or changes its settings.
class OwnPostgres {
 public:
  OwnPostgres() { start(); }
  OwnPostgres(const OwnPostgres&) = delete;
  OwnPostgres& operator=(const OwnPostgres&) = delete;
  ~OwnPostgres() { crash(); }

  void start() {
    const Ran ran = run_program(script(), {"start", folder_.path()});
    if (ran.status != 0) throw std::runtime_error("PostgreSQL did not start: " + ran.err);
    url = ran.out.substr(0, ran.out.find('\n'));
  }
  void crash() { run_program(script(), {"crash", folder_.path()}); }

  std::string url;

 private:
  static std::filesystem::path script() { return fixture("../tools/private-postgres"); }

  ScratchFolder folder_;
};

}  // namespace parlour::testing
