#include "games/ludo/rules/position.hpp"

#include <algorithm>

namespace parlour::ludo {
namespace {

bool is_among(const ColourList& list, Colour colour) {
  return std::ranges::find(list, colour) != list.end();
}

void declare_team_winners(Position& position, Colour member) {
  for (const Colour colour : {member, opposite(member)}) {
    if (!is_among(position.retired, colour)) position.winners.add(colour);
  }
}

void end_if_one_is_left(Position& position) {
  if (position.playing.size() > 1) return;
  const Colour last = position.playing.after(Colour::red);
  position.winners.add(position.done.empty() ? last : position.done[0]);
}

}  // namespace

void mark_done(const Rules& rules, Position& position, Colour colour) {
  Pieces& pieces = position.board[colour];
  for (const Progress place : pieces.in_play()) pieces.send_all_to_base(place);
  position.playing.remove(colour);
  position.done.push_back(colour);
  if (rules.teams) {
    if (!position.playing.has(opposite(colour))) declare_team_winners(position, colour);
  } else if (rules.play_on) {
    end_if_one_is_left(position);
  } else {
    position.winners.add(colour);
  }
}

void mark_retired(const Rules& rules, Position& position, Colour colour) {
  position.board[colour] = Pieces();
  position.playing.remove(colour);
  position.retired.push_back(colour);
  if (!rules.teams) {
    end_if_one_is_left(position);
  } else if (!position.playing.has(opposite(colour))) {
    declare_team_winners(position, clockwise(colour, 1));
  }
}

ColourList final_places(const Rules& rules, const Position& position) {
  ColourList places = position.done;
  const bool ranks_everyone = rules.play_on && !rules.teams;
  for (const Colour colour : all_colours) {
    const bool has_a_place = ranks_everyone || position.winners.has(colour);
    if (position.playing.has(colour) && has_a_place) places.push_back(colour);
  }
  if (ranks_everyone) {
    for (auto left = position.retired.size(); left > 0; --left) {
      places.push_back(position.retired[left - 1]);
    }
  }
  return places;
}

std::optional<StartFault> fault_in(const Rules& rules, const Start& start) {
  using Kind = StartFault::Kind;
  if (start.players.size() < 2) return StartFault{Kind::too_few_players};
  if (rules.teams && start.players.size() < 4) return StartFault{Kind::teams_need_four};
  if (!start.players.has(start.turn)) return StartFault{Kind::turn_not_playing, start.turn};

  int done = 0;
  for (const Colour colour : all_colours) {
    if (!is_done(rules, start.board[colour])) continue;
    if (start.board[colour].in_play().any()) return StartFault{Kind::done_but_on_board, colour};
    ++done;
  }
  const int most_done = rules.teams || rules.play_on ? start.players.size() - 1 : 1;
  if (done > most_done) return StartFault{Kind::too_many_done};
  if (is_done(rules, start.board[start.turn]) && !position_at(rules, start).is_over()) {
    return StartFault{Kind::turn_is_done, start.turn};
  }
  return std::nullopt;
}

Position position_at(const Rules& rules, const Start& start) {
  Position position{.board = start.board,
                    .turn = new_turn(rules, start.board, start.turn),
                    .playing = start.players};
  for (const Colour colour : all_colours) {
    if (is_done(rules, start.board[colour])) mark_done(rules, position, colour);
  }
  return position;
}

}  // namespace parlour::ludo
