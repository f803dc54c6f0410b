#include "games/chess/pgn/language_choice.hpp"

#include <algorithm>
#include <utility>

namespace parlour::chess::pgn {
namespace {

struct Reading {
  const Language* language;  ///< Null for English.
  std::vector<Node> nodes;
};

}  // namespace

void choose_language(Scanner& in, std::size_t start, MovetextStyle style, Game& game,
                     MovetextReport& report) {
  const std::size_t english_end = in.at();
  const auto read_in = [&](const Language* language, bool keeps_notes) {
    game.nodes.resize(1);
    game.notes.clear();
    in.go_to(start);
    MovetextReport tried;
    MovetextStyle its_style = style;
    its_style.keeps_notes = keeps_notes;
    its_style.language = language;
    read_movetext(in, its_style, game, tried);
    return tried;
  };

  std::vector<Reading> sound;
  if (!report.fault) sound.push_back({nullptr, game.nodes});
  std::size_t fewest_warnings = report.fault ? most_warnings : report.warnings.size();
  std::optional<GameFault> furthest = report.fault;
  for (const Language& language : other_languages()) {
    MovetextReport tried = read_in(&language, false);
    std::optional<GameFault>& fault = tried.fault;
    // A language in which more of the variations can be played is the likelier.
    if (!fault && tried.warnings.size() > fewest_warnings) continue;
    if (!fault && tried.warnings.size() < std::exchange(fewest_warnings, tried.warnings.size())) {
      sound.clear();
    }
    if (!fault && std::ranges::find(sound, game.nodes, &Reading::nodes) == sound.end()) {
      sound.push_back({&language, game.nodes});
    } else if (fault && furthest && fault->offset > furthest->offset) {
      furthest = std::move(fault);
      furthest->languages = {language.code};
    }
  }
  if (sound.size() == 1) {
    report = read_in(sound.front().language, style.keeps_notes);
    return;
  }

  in.go_to(english_end);
  if (sound.empty()) {
    const bool letters_to_blame = furthest->kind == GameFault::Kind::foreign_letter ||
                                  furthest->offset == report.foreign->offset;
    report.fault = letters_to_blame ? report.foreign : furthest;
    return;
  }
  report.fault = report.foreign;
  report.fault->kind = GameFault::Kind::language_in_doubt;
  for (const Reading& reading : sound) {
    report.fault->languages.push_back(reading.language != nullptr ? reading.language->code : "en");
  }
}

}  // namespace parlour::chess::pgn
