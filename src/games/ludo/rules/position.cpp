#include "games/ludo/rules/position.hpp"

namespace parlour::ludo {
namespace {

template <Form F>
Colours team_members(const BasicRulebook<F>& rules, const BasicPosition<F>& position,
                     Colour member) {
  Colours team = rules.team_with(member);
  for (const Colour colour : position.retired) team.remove(colour);
  return team;
}

/// The winners, if all who are still playing are on one side.
template <Form F>
Colours winners_if_unopposed(const BasicRulebook<F>& rules, const BasicPosition<F>& position) {
  const Colour left = *position.playing.begin();
  for (const Colour other : position.playing) {
    if (rules.are_opponents(left, other)) return {};
  }
  return team_members(rules, position,
                      rules.teams || position.done.empty() ? left : position.done[0]);
}

/// Who has won, whatever the order in which players were done and retired.
Colours evident_winners(const Rulebook& rules, const Position& position) {
  for (const Colour colour : position.done) {
    const bool wins =
        rules.teams ? is_among(position.done, rules.opposite(colour)) : !rules.play_on;
    if (wins) return rules.team_with(colour);
  }
  return winners_if_unopposed(rules, position);
}

/// A player whose partner has retired wins by being done, but has lost if it was the other way
/// round. So a position alone does not tell.
bool may_have_won_alone(const Rulebook& rules, const Position& position, Colours winners) {
  if (!rules.teams || winners.size() != 1) return false;
  const Colour winner = *winners.begin();
  return is_among(position.done, winner) && is_among(position.retired, rules.opposite(winner));
}

/// All but the winners and the turn.
Position standings_at(const Rulebook& rules, const Start& start) {
  Position position{
      .board = start.board, .playing = start.players, .done = start.done, .retired = start.retired};
  for (const Colour colour : start.players) {
    const bool done = is_done(rules, start.board[colour]);
    if (done && !is_among(start.done, colour)) position.done.push_back(colour);
    if (done || is_among(start.retired, colour)) position.playing.remove(colour);
  }
  return position;
}

std::optional<StartFault> fault_in_pieces(const Rulebook& rules, const Start& start) {
  using Kind = StartFault::Kind;
  for (const Colour colour : start.players) {
    if (is_done(rules, start.board[colour])) {
      if (start.board.in_play(rules, colour).any()) {
        return StartFault{Kind::done_but_on_board, colour};
      }
    } else if (is_among(start.done, colour)) {
      return StartFault{Kind::not_done, colour};
    }
    if (is_among(start.retired, colour) && start.board[colour] != Pieces()) {
      return StartFault{Kind::retired_but_on_board, colour};
    }
  }
  return std::nullopt;
}

bool has_too_many_done(const Rulebook& rules, const Position& position) {
  if (position.playing.empty()) return true;
  if (!rules.teams) return !rules.play_on && position.done.size() > 1;
  const auto partner_is_done = [&](Colour one) {
    return is_among(position.done, rules.opposite(one));
  };
  return std::ranges::count_if(position.done, partner_is_done) > 2;
}

bool is_possible(const Rulebook& rules, const TurnSoFar& turn) {
  return (rules.dice == 2 || !turn.unplayed.both()) && (rules.three_sixes || turn.sixes == 0) &&
         turn.tries <= (rules.entry_tries > 1 ? rules.entry_tries : 0) &&
         (turn.unplayed.any() || turn.earned == Again::no);
}

}  // namespace

template <Form F>
void mark_done(const BasicRulebook<F>& rules, BasicPosition<F>& position, Colour colour) {
  for (const Progress place : position.board.in_play(rules, colour)) {
    position.board[colour].send_all_to_base(place);
  }
  position.playing.remove(colour);
  position.done.push_back(colour);
  if (rules.teams) {
    if (position.playing.has(rules.opposite(colour))) return;
    position.winners = team_members(rules, position, colour);
  } else if (rules.play_on) {
    position.winners = winners_if_unopposed(rules, position);
  } else {
    position.winners.add(colour);
  }
}

template void mark_done(const Rulebook&, Position&, Colour);
template void mark_done(const BasicRulebook<Form::compact>&, BasicPosition<Form::compact>&, Colour);

void mark_retired(const Rulebook& rules, Position& position, Colour colour) {
  position.board[colour] = Pieces();
  position.playing.remove(colour);
  position.retired.push_back(colour);
  position.winners = winners_if_unopposed(rules, position);
}

ColourList final_places(const Rules& rules, const Position& position) {
  ColourList places = position.done;
  const bool ranks_everyone = rules.play_on && !rules.teams;
  for (const Colour colour : position.playing) {
    if (ranks_everyone || position.winners.has(colour)) places.push_back(colour);
  }
  if (ranks_everyone) {
    for (auto left = position.retired.size(); left > 0; --left) {
      places.push_back(position.retired[left - 1]);
    }
  }
  return places;
}

std::optional<StartFault> fault_in(const Rulebook& rules, const Start& start) {
  using Kind = StartFault::Kind;
  if (start.players.size() < 2) return StartFault{Kind::too_few_players};
  if (rules.teams && (start.players != rules.colours() || rules.arms % 2 != 0)) {
    return StartFault{Kind::teams_need_every_arm};
  }
  if (!start.players.has(start.turn)) return StartFault{Kind::turn_not_playing, start.turn};
  if (const auto fault = fault_in_pieces(rules, start)) return fault;

  const Position position = standings_at(rules, start);
  if (has_too_many_done(rules, position)) return StartFault{Kind::too_many_done};
  const Colours winners = evident_winners(rules, position);
  if (!start.winners.empty() && start.winners != winners &&
      !may_have_won_alone(rules, position, start.winners)) {
    return StartFault{Kind::wrong_winners};
  }
  if (!winners.empty() || !start.winners.empty()) return std::nullopt;
  if (!rollers(rules, position).has(start.turn)) {
    const bool done = is_among(position.done, start.turn);
    return StartFault{done ? Kind::turn_is_done : Kind::turn_not_playing, start.turn};
  }
  if (start.so_far && !is_possible(rules, *start.so_far)) return StartFault{Kind::impossible_turn};
  return std::nullopt;
}

Position position_at(const Rulebook& rules, const Start& start) {
  Position position = standings_at(rules, start);
  position.winners = start.winners.empty() ? evident_winners(rules, position) : start.winners;
  position.turn = new_turn(rules, position, start.turn);
  if (start.so_far && !position.is_over()) {
    position.turn = *start.so_far;
    position.turn.colour = start.turn;
  }
  return position;
}

}  // namespace parlour::ludo
