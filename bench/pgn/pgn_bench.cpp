// Times `parlour chess pgn --to none` beside `pgn-extract -s -r`, on copies of a file that add up
// to a given size:  pgn_bench MEGABYTES FILE...
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace {

struct Cost {
  double seconds;  ///< Of processor time.
  double peak_megabytes;
};

Cost run(std::vector<const char*> command) {
  command.push_back(nullptr);
  const pid_t child = fork();
  if (child == 0) {
    const int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDOUT_FILENO);
    dup2(nowhere, STDERR_FILENO);
    execvp(command[0], const_cast<char**>(command.data()));
    _exit(127);
  }
  int status = 0;
  rusage usage{};
  if (wait4(child, &status, 0, &usage) != child || status != 0) {
    throw std::runtime_error(std::string(command[0]) + " is missing, or refused the file");
  }
  const auto in_seconds = [](timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
  };
  return {in_seconds(usage.ru_utime) + in_seconds(usage.ru_stime),
          static_cast<double>(usage.ru_maxrss) * 1024 / 1e6};
}

/// Copies of a file, one after another, for as long as this lasts.
class Copies {
 public:
  Copies(const char* source, std::streamoff least_size) {
    std::ofstream out(path_, std::ios::binary);
    while (out && out.tellp() < least_size)
      out << std::ifstream(source, std::ios::binary).rdbuf() << '\n';
    if (out.flush()) return;
    std::filesystem::remove(path_);
    throw std::runtime_error(std::string("Cannot make copies of ") + source);
  }
  Copies(const Copies&) = delete;
  Copies& operator=(const Copies&) = delete;
  ~Copies() { std::remove(path_.c_str()); }

  [[nodiscard]] const char* path() const { return path_.c_str(); }

 private:
  std::filesystem::path path_ = std::filesystem::temp_directory_path() /
                                ("parlour-bench-" + std::to_string(getpid()) + ".pgn");
};

void compare_on(const char* source, std::streamoff size) {
  const Copies copies(source, size);
  const char* const on_debian = "/usr/games/pgn-extract";
  const char* peer = std::filesystem::exists(on_debian) ? on_debian : "pgn-extract";
  const Cost ours = run({PARLOUR_PROGRAM_PATH, "chess", "pgn", copies.path(), "--to", "none"});
  const Cost theirs = run({peer, "-s", "-r", copies.path()});
  std::printf(
      "%s, %.0f MB: parlour %.3f s in %.1f MB, pgn-extract %.2f s in %.1f MB: %.1f times as fast\n",
      std::filesystem::path(source).filename().c_str(),
      static_cast<double>(std::filesystem::file_size(copies.path())) / 1e6, ours.seconds,
      ours.peak_megabytes, theirs.seconds, theirs.peak_megabytes, theirs.seconds / ours.seconds);
  std::fflush(stdout);
}

}  // namespace

int main(int count, char** arguments) try {
  const long megabytes = count > 2 ? std::strtol(arguments[1], nullptr, 10) : 0;
  if (megabytes <= 0) throw std::runtime_error("Usage: pgn_bench MEGABYTES FILE...");
  for (const char* file : std::span(arguments, count).subspan(2))
    compare_on(file, megabytes * 1'000'000);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
