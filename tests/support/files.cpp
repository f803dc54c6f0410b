#include "support/files.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace parlour::testing {

std::filesystem::path fixture(std::string_view name) {
  return std::filesystem::path(PARLOUR_TESTS_FOLDER) / name;
}

std::optional<std::filesystem::path> public_data(std::string_view name) {
  const char* folder = std::getenv("PARLOUR_TEST_DATA");
  if (folder == nullptr || !std::filesystem::is_directory(folder)) return std::nullopt;
  return std::filesystem::path(folder) / name;
}

std::string read_file(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("Cannot read " + path.string());
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
  std::ofstream(path, std::ios::binary) << bytes;
}

ScratchFolder::ScratchFolder() {
  std::string name = std::filesystem::temp_directory_path() / "parlour-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("Cannot make " + name);
  path_ = name;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace parlour::testing
