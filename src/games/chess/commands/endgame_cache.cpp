#include <sys/resource.h>
#include <unistd.h>

#include <cstdlib>

#include "games/chess/commands/chess_command.hpp"
#include "games/chess/endgames/tables.hpp"

namespace parlour::chess {
namespace {

std::filesystem::path endgame_folder() {
  for (const auto& [variable, below] : {std::pair("XDG_CACHE_HOME", "parlour/endgames"),
                                        std::pair("HOME", ".cache/parlour/endgames")}) {
    // The XDG specification says to ignore a relative path.
    const char* folder = std::getenv(variable);
    if (folder != nullptr && *folder == '/') return std::filesystem::path(folder) / below;
  }
  return {};
}

void lower_thread_priority() {
#ifdef __linux__
  // On Linux each thread has its own niceness.
  setpriority(PRIO_PROCESS, gettid(), 15);
#endif
}

}  // namespace

void keep_endgame_tables() {
  endgames::shared_tables().use({endgame_folder(), lower_thread_priority});
}

}  // namespace parlour::chess
