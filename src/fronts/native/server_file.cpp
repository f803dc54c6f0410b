#include "fronts/native/server_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <condition_variable>

#include "games/common/json.hpp"

namespace parlour {
namespace {

constexpr const char* server_file_name = "server.json";
constexpr int server_file_version = 1;
constexpr std::chrono::seconds between_looks{1};

}  // namespace

ServerFile::ServerFile(const std::filesystem::path& folder, const RunningServer& server)
    : file_(folder / server_file_name),
      text_(
          Json{{"format_version", server_file_version}, {"port", server.port}, {"key", server.key}}
              .dump()) {
  // A new file, so that it has no permissions and no reader from before.
  ::unlink(file_.c_str());
  write_if_missing();
  watcher_ = std::jthread([this](const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any only_stopping;
    while (
        !only_stopping.wait_for(lock, stop, between_looks, [&] { return stop.stop_requested(); })) {
      write_if_missing();
    }
  });
}

// A full disk must not keep a server from starting, so a file that cannot be written is left out.
// Commands then say that the folder is in use.
void ServerFile::write_if_missing() {
  const int made = ::open(file_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
  if (made < 0) return;
  if (descriptor_ >= 0) ::close(descriptor_);
  descriptor_ = made;
  if (flock(made, LOCK_EX) != 0 || ::write(made, text_.data(), text_.size()) != std::ssize(text_)) {
    ::unlink(file_.c_str());
  }
}

ServerFile::~ServerFile() {
  watcher_ = {};
  ::unlink(file_.c_str());
  if (descriptor_ >= 0) ::close(descriptor_);
}

std::optional<RunningServer> running_server(const std::filesystem::path& folder) {
  const int descriptor = ::open((folder / server_file_name).c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return std::nullopt;
  const bool held = flock(descriptor, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
  std::array<char, 1024> text{};
  const auto size = ::read(descriptor, text.data(), text.size());
  ::close(descriptor);
  if (!held || size < 0) return std::nullopt;
  const Json said = Json::parse(std::string_view(text.data(), size), nullptr, false);
  if (!said.is_object() || said.value("format_version", 0) != server_file_version) {
    return std::nullopt;
  }
  return RunningServer{said.value("port", 0), said.value("key", "")};
}

}  // namespace parlour
