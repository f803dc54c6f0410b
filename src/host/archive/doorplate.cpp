#include "host/archive/doorplate.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "games/common/json.hpp"

namespace parlour {
namespace {

constexpr const char* doorplate_name = "server.json";
constexpr int doorplate_version = 1;

}  // namespace

// A full disk must not keep a server from starting, so a plate that cannot be written is left out.
// Commands then say that the folder is in use.
Doorplate::Doorplate(const std::filesystem::path& folder, const RunningServer& server)
    : file_(folder / doorplate_name) {
  const std::string text = Json{
      {"format_version", doorplate_version},
      {"port", server.port},
      {"key", server.key}}.dump();
  // A new file, so that it has no permissions and no reader from before.
  ::unlink(file_.c_str());
  descriptor_ = ::open(file_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
  if (flock(descriptor_, LOCK_EX) != 0 ||
      ::write(descriptor_, text.data(), text.size()) != std::ssize(text)) {
    ::unlink(file_.c_str());
  }
}

Doorplate::~Doorplate() {
  ::unlink(file_.c_str());
  if (descriptor_ >= 0) ::close(descriptor_);
}

std::optional<RunningServer> running_server(const std::filesystem::path& folder) {
  const int descriptor = ::open((folder / doorplate_name).c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return std::nullopt;
  const bool held = flock(descriptor, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
  std::array<char, 1024> text{};
  const auto size = ::read(descriptor, text.data(), text.size());
  ::close(descriptor);
  if (!held || size < 0) return std::nullopt;
  const Json plate = Json::parse(std::string_view(text.data(), size), nullptr, false);
  if (!plate.is_object() || plate.value("format_version", 0) != doorplate_version) {
    return std::nullopt;
  }
  return RunningServer{plate.value("port", 0), plate.value("key", "")};
}

}  // namespace parlour
