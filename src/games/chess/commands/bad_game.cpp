#include "games/chess/commands/bad_game.hpp"

#include "games/common/commands/output.hpp"

namespace parlour::chess {

Exit report_bad_game(std::uint64_t number, Json error, bool json) {
  if (json) print_json({{"ok", false}, {"number", number}, {"error", error}});
  error["number"] = number;
  error["cause"] = error["message"];
  const char* key = error.contains("language") ? "pgn.bad_game_in_language"
                    : error.contains("move")   ? "pgn.bad_game_at_move"
                                               : "pgn.bad_game";
  complain(say(Words{key, error}));
  return Exit::bad_input;
}

void report_warnings(const pgn::Entry& entry) {
  for (Json& warning : warnings_in(entry)) {
    warning.update({{"number", entry.number()}, {"cause", warning["message"]}});
    complain(say(Words{"pgn.bad_game", warning}));
  }
}

}  // namespace parlour::chess
