#include "fronts/native/server_file.hpp"

#include <gtest/gtest.h>

#include "support/files.hpp"
#include "support/patience.hpp"

namespace parlour::testing {
namespace {

TEST(ServerFile, ComesBackWithARemovedFolderAndGoesWithItsServer) {
  const ScratchFolder scratch;
  const auto folder = scratch.path() / "data";
  create_directory(folder);
  {
    const ServerFile file(folder, {8'123, "secret"});
    rename(folder, scratch.path() / "bin");
    create_directory(folder);
    await([&] { return running_server(folder).has_value(); });
    EXPECT_EQ(running_server(folder)->port, 8'123);
  }
  EXPECT_TRUE(is_empty(folder));
}

}  // namespace
}  // namespace parlour::testing
