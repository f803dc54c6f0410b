#include <unistd.h>

#include <cstdlib>
#include <iostream>

#include "cli/commands.hpp"
#include "console/input.hpp"
#include "console/output.hpp"
#include "review/report.hpp"
#include "review/verdict.hpp"

namespace parlour {
namespace {

struct ReviewFlags {
  std::string file;
  bool json = false;
};

bool wants_colour() {
  const char* const refused = std::getenv("NO_COLOR");
  return isatty(STDOUT_FILENO) != 0 && (refused == nullptr || *refused == '\0');
}

Exit review_file(GameKinds kinds, const ReviewFlags& flags) {
  const auto played =
      read_input(flags.file, longest_record).and_then([&](const std::string& bytes) {
        return read_record(kinds, bytes);
      });
  const auto reviewed = played.and_then([](const PlayedGame& game) { return review(game); });
  if (!reviewed) return give_up(reviewed.error(), flags.json);
  if (flags.json) {
    print_json(write_review(*played, *reviewed));
  } else {
    std::cout << report_on(*played, *reviewed, wants_colour());
  }
  return Exit::done;
}

}  // namespace

Command review_command(GameKinds kinds) {
  const auto flags = std::make_shared<ReviewFlags>();
  return {.name = "review",
          .summary = "Plot the chances through a game, and tell luck from skill",
          .example = "parlour review game.json",
          .flags = {{"FILE", "A game record, or - for standard input", &flags->file, true},
                    {"--json", "Print the review as JSON", &flags->json}},
          .run = [kinds, flags] { return review_file(kinds, *flags); }};
}

}  // namespace parlour
