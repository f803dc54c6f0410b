#include "support/programs.hpp"

#include <sys/wait.h>

#include <cstdlib>
#include <sstream>

#include "support/files.hpp"

namespace parlour::testing {
namespace {

std::string shell_word(std::string_view text) {
  std::string word = "'";
  for (const char letter : text) word += letter == '\'' ? "'\\''" : std::string(1, letter);
  return word + "' ";
}

}  // namespace

Ran run_program(const std::filesystem::path& program, const std::vector<std::string>& arguments,
                std::string_view input) {
  const ScratchFolder folder;
  const std::string in = folder.path() / "in";
  const std::string out = folder.path() / "out";
  const std::string err = folder.path() / "err";
  write_file(in, input);
  std::string line = shell_word(program.string());
  for (const std::string& argument : arguments) line += shell_word(argument);
  line += "<" + shell_word(in) + ">" + shell_word(out) + "2>" + shell_word(err);
  // NOLINTNEXTLINE(bugprone-command-processor): every word is quoted.
  const int status = std::system(line.c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read_file(out), read_file(err)};
}

std::filesystem::path parlour_program() {
  return PARLOUR_PROGRAM_PATH;
}

Ran run_parlour(const std::vector<std::string>& arguments, std::string_view input) {
  return run_program(parlour_program(), arguments, input);
}

std::optional<std::filesystem::path> find_peer(std::string_view name) {
  const char* path = std::getenv("PATH");
  std::istringstream folders(std::string(path == nullptr ? "" : path) + ":/usr/games");
  for (std::string folder; std::getline(folders, folder, ':');) {
    auto program = std::filesystem::path(folder) / name;
    if (std::filesystem::is_regular_file(program)) return program;
  }
  return std::nullopt;
}

}  // namespace parlour::testing
