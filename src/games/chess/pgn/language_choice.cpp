#include "games/chess/pgn/language_choice.hpp"

#include <algorithm>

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
    read_movetext(in, {keeps_notes, language, style.double_forfeit}, game, tried);
    return tried;
  };

  std::vector<Reading> sound;
  if (!report.fault) sound.push_back({nullptr, game.nodes});
  std::optional<GameFault> furthest = report.fault;
  for (const Language& language : other_languages()) {
    auto fault = read_in(&language, false).fault;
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
