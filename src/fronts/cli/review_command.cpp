#include <unistd.h>

#include <cstdlib>
#include <iostream>

#include "fronts/cli/commands.hpp"
#include "games/common/commands/input.hpp"
#include "games/common/commands/output.hpp"
#include "games/registry/registry.hpp"
#include "table/review/report.hpp"
#include "table/review/verdict.hpp"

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

Exit report_luck_and_skill(const PlayedGame& played, bool json) {
  const auto reviewed = review(played);
  if (!reviewed) return give_up(reviewed.error(), json);
  if (json) {
    print_json(write_review(played, *reviewed));
  } else {
    std::cout << report_on(played, *reviewed, wants_colour());
  }
  return Exit::done;
}

Exit review_file(GameKinds kinds, const ReviewFlags& flags) {
  const auto bytes = read_input(flags.file, longest_record);
  if (!bytes) return give_up(bytes.error(), flags.json);
  const std::vector<Annotator> annotators = game_annotators();
  if (!may_be_record(*bytes)) {
    for (const Annotator& annotator : annotators) {
      if (const auto status = annotator.review_notation(*bytes, flags.json)) return *status;
    }
  }
  const auto played = read_record(kinds, *bytes);
  if (!played) return give_up(played.error(), flags.json);
  const auto annotator = std::ranges::find(annotators, played->kind->name, &Annotator::game);
  return annotator == annotators.end() ? report_luck_and_skill(*played, flags.json)
                                       : annotator->review_record(*played, flags.json);
}

}  // namespace

Command review_command(GameKinds kinds) {
  const auto flags = std::make_shared<ReviewFlags>();
  return {.name = "review",
          .summary = "Go over a game: annotate chess as PGN, or tell luck from skill",
          .example = "parlour review game.pgn > annotated.pgn",
          .flags = {{"FILE", "A game record or a PGN, or - for standard input", &flags->file, true},
                    {"--json", "Print the review as JSON", &flags->json}},
          .run = [kinds, flags] { return review_file(kinds, *flags); }};
}

}  // namespace parlour
