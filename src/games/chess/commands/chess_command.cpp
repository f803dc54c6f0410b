#include "games/chess/commands/chess_command.hpp"

namespace parlour::chess {

Command chess_command() {
  return {.name = "chess",
          .summary = "Tools for chess positions and games",
          .example = "parlour chess perft --depth 6",
          .subcommands = {explain_command(), insights_command(), perft_command(), pgn_command()}};
}

}  // namespace parlour::chess
