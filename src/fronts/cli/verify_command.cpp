#include <iostream>

#include "base/platform_text.hpp"
#include "fronts/cli/commands.hpp"
#include "games/common/commands/input.hpp"
#include "games/common/commands/output.hpp"
#include "games/common/fields.hpp"
#include "table/verify.hpp"

namespace parlour {
namespace {

struct VerifyFlags {
  std::string file;
  bool json = false;
};

Exit verify_file(GameKinds kinds, const VerifyFlags& flags) {
  const auto verified =
      read_input(flags.file, longest_record)
          .and_then([](const std::string& bytes) { return parse_json(to_utf8(bytes)); })
          .and_then([&](Json record) { return verify(kinds, std::move(record)); });
  if (!verified) return give_up(verified.error(), flags.json);
  if (flags.json) {
    print_json({{"ok", true},
                {"actions", verified->actions},
                {"rolls",
                 {{"proven", verified->proven_rolls},
                  {"server_only", verified->server_rolls},
                  {"real_dice", verified->real_rolls}}},
                {"restores", verified->restores},
                {"hash", verified->hash}});
    return Exit::done;
  }
  std::cout << say({"verify.sound", {{"actions", verified->actions}, {"hash", verified->hash}}})
            << '\n';
  if (verified->proven_rolls + verified->server_rolls + verified->real_rolls > 0) {
    std::cout << say({"verify.rolls",
                      {{"proven", verified->proven_rolls},
                       {"server", verified->server_rolls},
                       {"real", verified->real_rolls}}})
              << '\n';
  }
  for (const int number : verified->restores) {
    std::cout << say({"verify.restored", {{"number", number}}}) << '\n';
  }
  return Exit::done;
}

}  // namespace

Command verify_command(GameKinds kinds) {
  const auto flags = std::make_shared<VerifyFlags>();
  return {.name = "verify",
          .summary = "Replay a game record, and check its rules and dice",
          .example = "parlour verify game.json",
          .flags = {{"FILE", "A game record, or - for standard input", &flags->file, true},
                    {"--json", "Print the result as JSON", &flags->json}},
          .run = [kinds, flags] { return verify_file(kinds, *flags); }};
}

}  // namespace parlour
