// The next round of each kind of tournament, in which at least two players are present.
#pragma once

#include "games/common/refusal.hpp"
#include "tournament/tournament.hpp"

namespace parlour::tournament {

[[nodiscard]] Checked<Round> swiss_round(const Tournament& tournament);
/// By player: whether a Swiss has given them a point for a round without an opponent.
[[nodiscard]] std::vector<bool> had_byes(const Tournament& tournament);

[[nodiscard]] Checked<Round> all_play_all_round(const Tournament& tournament);
/// The most games that anyone who has not withdrawn has still to play.
[[nodiscard]] int most_meetings_left(const Tournament& tournament);

[[nodiscard]] Checked<Round> knockout_round(const Tournament& tournament);
/// Those at a board who are not knocked out: the winner of a game or a final, and the better half
/// of a heat. Players who are level go through together.
[[nodiscard]] std::vector<int> going_through(const Round& round, const Board& board);
/// Those whom the latest round leaves in a knockout.
[[nodiscard]] std::vector<int> still_in(const Tournament& tournament);

}  // namespace parlour::tournament
