#include "coach/endings.hpp"

#include <algorithm>
#include <random>

#include "games/chess/adapter/coaching.hpp"
#include "games/chess/endgames/endgames.hpp"
#include "games/chess/notation/fen.hpp"
#include "games/chess/notation/write_move.hpp"
#include "games/chess/rules/moves.hpp"

namespace parlour::chess::claims {
namespace {

Position random_ending(const std::string& men, std::mt19937& random) {
  for (;;) {
    std::string fen = "11111111/11111111/11111111/11111111/11111111/11111111/11111111/11111111";
    int placed = 0;
    for (const char man : "Kk" + men) {
      char& square = fen[random() % fen.size()];
      placed += square == '1' ? 1 : 0;
      if (square == '1') square = man;
    }
    std::string packed;
    for (const char letter : fen) {
      const bool goes_on =
          letter == '1' && !packed.empty() && packed.back() >= '1' && packed.back() <= '7';
      if (goes_on) {
        ++packed.back();
      } else {
        packed += letter;
      }
    }
    const auto read = read_fen(packed + (random() % 2 == 0 ? " w" : " b"));
    const auto* position = std::get_if<Position>(&read);
    if (placed == endgames::most_men && position != nullptr && !legal_moves(*position).empty())
      return *position;
  }
}

/// Its line has the reply take something, and it speaks of nothing else.
bool says_only_what_is_lost(const Position& position, const Explanation& said) {
  return said.line.size() > 1 && position.after(said.line[0]).is_capture(said.line[1]) &&
         std::ranges::all_of(said.reason.phrases, [](const Phrase& phrase) {
           return phrase.key.find("allows") != std::string::npos && !phrase.key.ends_with("draw") &&
                  !phrase.key.ends_with("mate");
         });
}

}  // namespace

EndingsTally judge_random_endings(std::span<const std::string> men, int moves) {
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): the same moves every time.
  EndingsTally tally;
  for (int tried = 0; tried < moves; ++tried) {
    const Position position = random_ending(men[tried % men.size()], random);
    const MoveList legal = legal_moves(position);
    const Move move = legal[random() % legal.size()];
    const Explanation said = explain(Situation{position}, move);
    const bool changes = endgames::wait_for(position).value().result !=
                         opposite(endgames::wait_for(position.after(move)).value().result);
    const bool is_grave = said.verdict >= Verdict::mistake;
    const bool gives_away = !changes && said.think_again && says_only_what_is_lost(position, said);
    tally.changed += changes ? 1 : 0;
    tally.given_away += gives_away ? 1 : 0;
    if (changes ? is_grave : gives_away || (!is_grave && !said.think_again)) continue;
    tally.contradictions.push_back(write_fen(position) + ' ' + write_san(position, move) + ", " +
                                   std::string(name_of(said.verdict)) + ": " + say(said.reason));
  }
  return tally;
}

}  // namespace parlour::chess::claims
