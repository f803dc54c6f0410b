#pragma once

#include <gmock/gmock.h>

#include "games/common/json.hpp"
#include "store/sqlite_store.hpp"
#include "support/files.hpp"
#include "support/programs.hpp"
#include "terminal/pseudo_terminal.hpp"

namespace parlour::testing {

using ::testing::HasSubstr;
using ::testing::Not;
using Arguments = std::vector<std::string>;

/// A data folder, and ways to play in it.
class Playroom : public ::testing::Test {
 protected:
  [[nodiscard]] std::string folder() const { return scratch_.path() / "games"; }

  [[nodiscard]] Arguments play(Arguments arguments) const {
    arguments.insert(arguments.begin(), "play");
    arguments.insert(arguments.end(), {"--data", folder()});
    return arguments;
  }

  /// What a script is told. It must end well.
  std::string piped(Arguments arguments, std::string_view input) const {
    arguments.emplace_back("--words");
    const Ran ran = run_parlour(play(std::move(arguments)), input);
    EXPECT_EQ(ran.status, 0);
    EXPECT_EQ(ran.err, "");
    return ran.out;
  }

  [[nodiscard]] std::string latest_id() const {
    return read_sqlite_store(folder())->list({}).at(0).id;
  }

  /// One field of every stored event that has it.
  [[nodiscard]] Json stored(const std::string& field, const std::string& id) const {
    Json values = Json::array();
    const StoredTable table = read_sqlite_store(folder())->load(id).value();
    for (const std::string& text : table.events) {
      if (const Json event = Json::parse(text); event.contains(field))
        values.push_back(event[field]);
    }
    return values;
  }
  [[nodiscard]] Json stored(const std::string& field) const { return stored(field, latest_id()); }

  ScratchFolder scratch_;
};

}  // namespace parlour::testing
