#include "fronts/cli/commands.hpp"
#include "games/common/commands/input.hpp"
#include "games/common/commands/output.hpp"
#include "games/common/commands/print_review.hpp"
#include "table/played_game.hpp"

namespace parlour {
namespace {

struct ReviewFlags {
  std::string file;
  bool json = false;
};

Exit review_file(GameKinds kinds, const ReviewFlags& flags) {
  const auto bytes = read_input(flags.file, longest_record);
  if (!bytes) return give_up(bytes.error(), flags.json);
  if (!may_be_record(*bytes)) {
    for (const GameKind& kind : kinds) {
      if (kind.reviewer == nullptr || kind.reviewer->review_file == nullptr) continue;
      if (const auto status = kind.reviewer->review_file(*bytes, flags.json)) return *status;
    }
  }
  const auto printed = read_record(kinds, *bytes).and_then([&](const PlayedGame& played) {
    return print_review(std::bind_front(review_game, played), flags.json);
  });
  return printed ? Exit::done : give_up(printed.error(), flags.json);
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
