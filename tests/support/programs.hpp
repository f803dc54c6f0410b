#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace parlour::testing {

struct Ran {
  int status;
  std::string out;
  std::string err;
};

Ran run_program(const std::filesystem::path& program, const std::vector<std::string>& arguments,
                std::string_view input = {});

/// The program that was built with these tests.
std::filesystem::path parlour_program();
Ran run_parlour(const std::vector<std::string>& arguments, std::string_view input = {});

/// A peer on PATH or in Debian's games folder. Without it, a test skips itself.
std::optional<std::filesystem::path> find_peer(std::string_view name);

}  // namespace parlour::testing
