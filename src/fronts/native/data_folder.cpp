#include "fronts/native/data_folder.hpp"

#include <pwd.h>
#include <unistd.h>

#include <cstdlib>

#include "base/strings.hpp"

namespace parlour {
namespace {

/// A service or a cron job may have no HOME.
std::filesystem::path home_folder() {
  if (const char* home = std::getenv("HOME"); home != nullptr && *home != '\0') return home;
  const passwd* user = getpwuid(getuid());
  return user == nullptr ? "." : user->pw_dir;
}

}  // namespace

Flag data_flag(std::string& given) {
  return {"--data", "The folder for games (default: ~/.local/share/parlour)", &given};
}

std::filesystem::path data_folder(const std::string& given) {
  if (!given.empty()) return given;
  // The XDG specification says to ignore a relative path.
  const char* xdg = std::getenv("XDG_DATA_HOME");
  if (xdg != nullptr && *xdg == '/') return std::filesystem::path(xdg) / "parlour";
  return home_folder() / ".local/share/parlour";
}

std::string folder_name(const std::filesystem::path& folder) {
  return printable(folder.string(), 300);
}

Words store_advice(const StoreError& error, const std::filesystem::path& folder) {
  const Json params = {{"folder", folder_name(folder)}, {"cause", error.what()}};
  switch (error.cause) {
    case StoreError::Cause::older_format:
    case StoreError::Cause::in_use: return {"serve.store_in_use", params};
    case StoreError::Cause::newer_format: return {"serve.store_newer", params};
    case StoreError::Cause::not_a_store: return {"serve.store_unreadable", params};
    case StoreError::Cause::full: return {"serve.store_full", params};
    default: return {"serve.store_unwritable", params};
  }
}

}  // namespace parlour
