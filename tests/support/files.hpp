#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace parlour::testing {

/// A file under tests/.
std::filesystem::path fixture(std::string_view name);

/// A public test file under $PARLOUR_TEST_DATA. Without it, a test skips itself.
std::optional<std::filesystem::path> public_data(std::string_view name);

std::string read_file(const std::filesystem::path& path);
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// A new folder, removed again with all that is in it.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace parlour::testing
