#ifdef _WIN32
#include <windows.h>
#else
#include <sys/resource.h>
#include <unistd.h>
#endif

#include <cstdlib>

#include "games/chess/commands/chess_command.hpp"
#include "games/chess/endgames/tables.hpp"

namespace parlour::chess {
namespace {

std::filesystem::path endgame_folder() {
#ifdef _WIN32
  const wchar_t* folder = _wgetenv(L"LOCALAPPDATA");
  if (folder != nullptr && *folder != 0) return std::filesystem::path(folder) / "parlour/endgames";
#else
  for (const auto& [variable, below] : {std::pair("XDG_CACHE_HOME", "parlour/endgames"),
                                        std::pair("HOME", ".cache/parlour/endgames")}) {
    // The XDG specification says to ignore a relative path.
    const char* folder = std::getenv(variable);
    if (folder != nullptr && *folder == '/') return std::filesystem::path(folder) / below;
  }
#endif
  return {};
}

void lower_thread_priority() {
#ifdef __linux__
  // On Linux each thread has its own niceness.
  setpriority(PRIO_PROCESS, gettid(), 15);
#elif defined(_WIN32)
  SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_LOWEST);
#endif
}

}  // namespace

void keep_endgame_tables() {
  endgames::shared_tables().use({endgame_folder(), lower_thread_priority});
}

}  // namespace parlour::chess
