// The verbs that look back over a game: its review, and its file.
#include <cerrno>
#include <cstdio>
#include <sstream>
#include <system_error>

#include "base/strings.hpp"
#include "fronts/terminal/screen/keyboard.hpp"
#include "fronts/terminal/session.hpp"
#include "games/common/notation.hpp"
#include "games/common/reviewer.hpp"
#include "host/archive/export.hpp"
#include "table/played_game.hpp"
#include "table/view.hpp"

namespace parlour::terminal {
namespace {

/// It never replaces a file.
Words save_new_file(const std::string& name, const std::string& text) {
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(name.c_str(), "wx"), std::fclose);
  const bool is_saved = file &&
                        std::fwrite(text.data(), 1, text.size(), file.get()) == text.size() &&
                        std::fflush(file.get()) == 0;
  const std::string cause = is_saved ? "" : std::generic_category().message(errno);
  return {is_saved ? "terminal.file_saved" : "terminal.file_not_saved",
          {{"file", printable(name, longest_line)}, {"cause", cause}}};
}

}  // namespace

/// Not before the end, when it would be help that the others do not hear of.
void Session::review(const std::string& /*rest*/) {
  if (state().phase != Phase::over) return object({"terminal.review_later"});
  const auto reviewed =
      read_record(game_set_.kinds, record_text(state())).and_then([](const PlayedGame& played) {
        return review_game(played, {});
      });
  if (!reviewed) return object(reviewed.error().reason);
  add(Entry::Kind::reply, game_->tell_review(scene(), reviewed->json));
}

void Session::pgn(const std::string& rest) {
  if (state().terms.kind->notation == nullptr) return object({"terminal.no_pgn"});
  const auto text = export_game(state(), state().terms.kind->notation->name);
  if (!text) return object(text.error().reason);
  if (!rest.empty()) return reply(save_new_file(rest, *text));
  std::istringstream lines{std::string(trimmed(*text))};
  for (std::string line; std::getline(lines, line);) add(Entry::Kind::file, {line});
}

}  // namespace parlour::terminal
