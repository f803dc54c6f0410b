#include "games/chess/coach/merits.hpp"

#include "games/chess/coach/blows.hpp"
#include "games/chess/coach/purposes.hpp"
#include "games/chess/coach/safety.hpp"
#include "games/chess/rules/draws.hpp"
#include "games/chess/rules/material.hpp"
#include "games/chess/rules/moves.hpp"

namespace parlour::chess::coach {
namespace {

constexpr int furthest_draw = 10;

/// The points that the move before the story took, if the hero's capture at `ply` answers it.
int debt_at(const Story& story, int ply, const Prelude& prelude) {
  if (!story.takes(ply)) return 0;
  if (prelude.is_known()) {
    return prelude.victim && story.move(ply).to() == prelude.move.to() ? points(*prelude.victim)
                                                                       : 0;
  }
  // With only a FEN to go on: the clock has just been reset, and this capture levels the material.
  const int behind = -lead_of(story.board(0), story.hero());
  const int taken = points(*story.at(ply).victim(story.move(ply)));
  const bool levels = ply == 0 && behind > 0 && std::abs(behind - taken) <= 1 &&
                      !story.takes_on(1, story.move(0).to());
  return story.at(0).quiet_plies() == 0 && levels ? taken : 0;
}

/// Empty if play goes on after so many plies.
std::string_view draw_after(const Story& story, int plies) {
  const Position& position = story.at(plies);
  if (!position.in_check() && legal_moves(position).empty()) return "stalemate";
  if (is_insufficient_material(position.board())) {
    return is_insufficient_material(story.board(0)) ? "" : "material";
  }
  if (position.quiet_plies() >= claim_limits.quiet_plies) return "fifty_moves";
  if (plies < 4 || position.hash() != story.at(plies - 4).hash()) return "";
  for (int ply = plies; ply > plies - 2; --ply) {
    const bool checks = story.at(ply).in_check() && story.at(ply - 2).in_check();
    if (checks && story.at(ply).turn() != story.hero()) return "checks";
  }
  return "";
}

}  // namespace

bool only_takes_back(const Story& story, const Prelude& prelude) {
  const int debt = std::max(debt_at(story, 0, prelude), debt_at(story, 2, prelude));
  return debt > 0 && story.winnings() <= debt;
}

std::optional<Account> tell_draw(const Story& story, Score score, std::string_view key,
                                 const Speaker& speaker) {
  constexpr Score level = 5;
  if (std::abs(score) > level) return std::nullopt;
  for (int plies = 1; plies <= std::min(story.length(), furthest_draw); ++plies) {
    const std::string_view draw = draw_after(story, plies);
    if (draw.empty()) continue;
    const Board& end = story.board(plies);
    const Square king = story.board(1).king(end.turn);
    const auto tone = story.hero() == speaker.pupil ? Mark::Tone::good : Mark::Tone::bad;
    Sentence sentence = speaker.says(key).with("draw", draw).with("plies", plies);
    sentence.quoting(story, 1, plies).naming("target", end, end.king(end.turn));
    Account account{"draw", {.phrases = {sentence}}, plies};
    if (plies > 1) account.remark.marks.push_back(arrow_for(story.move(story.opening()), tone));
    if (draw == "stalemate") account.remark.marks.push_back({king, king, tone});
    return account;
  }
  return std::nullopt;
}

std::optional<Account> tell_merit(const Story& story, Score score, const Prelude& prelude,
                                  const Speaker& speaker) {
  if (auto mate = tell_mate(story, Stance::does, speaker)) return mate;
  if (auto draw = tell_draw(story, score, "does.draw", speaker)) return draw;
  // A guess at the move before is not enough to say that this one takes back.
  if (!prelude.is_known() || !only_takes_back(story, prelude)) {
    if (auto win = tell_win(story, Stance::does, speaker)) return win;
  } else if (debt_at(story, 0, prelude) > 0) {
    const Move move = story.move(0);
    const Phrase phrase = speaker.says("purpose")
                              .with("idea", "take_back")
                              .naming("target", story.board(0), move.victim_square());
    return Account{"take_back", {{phrase}, {arrow_for(move, Mark::Tone::good)}}};
  }
  return tell_purpose(story, speaker);
}

}  // namespace parlour::chess::coach
