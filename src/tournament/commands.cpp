#include "tournament/commands.hpp"

#include <algorithm>
#include <set>

#include "tournament/pairing/kinds.hpp"
#include "tournament/pairing/pairing.hpp"

namespace parlour::tournament {
namespace {

tl::unexpected<Refusal> cannot(std::string key, Json params = Json::object()) {
  return refuse(Fault::illegal_action, std::move(key), std::move(params));
}

tl::unexpected<Refusal> past_limit(std::string key, int limit) {
  return refuse(Fault::too_large, std::move(key), {{"limit", limit}});
}

Checked<void> check_players(const Tournament& tournament) {
  const int limit = tournament.kind == Kind::all_play_all ? most_in_all_play_all : most_players;
  if (tournament.player_count() > limit) return past_limit("tournament.too_many_players", limit);
  if (tournament.player_count() < 2) return cannot("tournament.too_few_present");
  const auto is_computer = [](const Player& player) { return player.level.has_value(); };
  if (std::ranges::count_if(tournament.players, is_computer) > most_computers) {
    return past_limit("tournament.too_many_computers", most_computers);
  }
  return {};
}

Checked<void> check_round(const Tournament& tournament, const Round& round) {
  std::vector<int> named = round.excused;
  for (const Board& board : round.boards) {
    if (board.players.empty() || board.size() > tournament.seats) {
      return cannot("tournament.board_size", {{"most", tournament.seats}});
    }
    const auto is_place = [&](int place) { return place >= forfeited && place <= board.size(); };
    const bool has_all = !board.is_bye() && board.places.size() == board.players.size();
    if (!board.places.empty() && !(has_all && std::ranges::all_of(board.places, is_place))) {
      return cannot("tournament.bad_places", {{"count", board.size()}});
    }
    named.insert(named.end(), board.players.begin(), board.players.end());
  }
  if (std::ranges::all_of(round.boards, &Board::is_bye)) return cannot("tournament.no_games");
  std::set<int> seen;
  for (const int player : named) {
    if (player < 0 || player >= tournament.player_count()) return cannot("tournament.no_player");
    if (!seen.insert(player).second) {
      return cannot("tournament.paired_twice", {{"name", tournament.players[player].name}});
    }
  }
  return {};
}

Checked<void> check_is_latest(const Tournament& tournament, int round) {
  if (round == tournament.round_count() && round > 0) return {};
  return refuse(Fault::stale_version, "tournament.moved_on");
}

/// A knockout has room only until its second round, in place of a bye or with one.
Checked<void> join_bracket(Tournament& tournament, int player) {
  if (tournament.round_count() > 1) return cannot("tournament.too_late_to_enter");
  std::vector<Board>& boards = tournament.rounds.back().boards;
  const auto with_room = std::find_if(boards.rbegin(), boards.rend(), [&](const Board& board) {
    return !board.has_begun() && board.size() < tournament.seats;
  });
  (with_room == boards.rend() ? boards.emplace_back() : *with_room).players.push_back(player);
  return {};
}

Checked<void> carry_out(Tournament& tournament, const ask::Enter& enter) {
  if (is_over(tournament)) return refuse(Fault::game_over, "tournament.is_over");
  for (const Player& player : enter.players) {
    if (!player.level && std::ranges::count(tournament.players, player.person, &Player::person)) {
      return cannot("tournament.entered_twice", {{"name", player.name}});
    }
    tournament.players.push_back(player);
    if (tournament.kind != Kind::knockout || tournament.rounds.empty()) continue;
    if (auto joined = join_bracket(tournament, tournament.player_count() - 1); !joined) {
      return joined;
    }
  }
  return {};
}

Checked<void> carry_out(Tournament& tournament, const ask::Attend& attend) {
  if (attend.player >= tournament.player_count()) return cannot("tournament.no_player");
  tournament.players[attend.player].presence = attend.presence;
  if (attend.presence != Presence::withdrawn || tournament.rounds.empty()) return {};
  // Nobody is left waiting for them.
  Board* board = tournament.rounds.back().board_of(attend.player);
  if (board == nullptr || board->has_begun() || board->is_bye()) return {};
  if (board->size() > 2) {
    std::erase(board->players, attend.player);
    return {};
  }
  for (const int player : board->players) {
    board->places.push_back(player == attend.player ? forfeited : 1);
  }
  return {};
}

Checked<void> carry_out(Tournament& tournament, const ask::Pair& pair) {
  if (pair.round != tournament.round_count() + 1) {
    return refuse(Fault::stale_version, "tournament.moved_on");
  }
  if (!tournament.rounds.empty() && !tournament.rounds.back().is_settled()) {
    return cannot("tournament.results_awaited", {{"round", tournament.round_count()}});
  }
  if (is_over(tournament)) return refuse(Fault::game_over, "tournament.is_over");
  return next_round(tournament).map([&](Round round) {
    tournament.rounds.push_back(std::move(round));
  });
}

Checked<void> carry_out(Tournament& tournament, const ask::Unpair& unpair) {
  return check_is_latest(tournament, unpair.round).map([&] { tournament.rounds.pop_back(); });
}

/// `earlier` is the tournament before the round. Even by hand, a Swiss repeats no game and no bye.
Checked<void> check_new_board(const Tournament& earlier, const Board& board) {
  const auto name = [&](int seat) { return earlier.players[board.players[seat]].name; };
  for (int seat = 0; seat < board.size(); ++seat) {
    if (earlier.has_withdrawn(board.players[seat])) {
      return cannot("tournament.has_withdrawn", {{"name", name(seat)}});
    }
  }
  if (earlier.has_heats()) return {};
  if (board.is_bye()) {
    const bool is_second = earlier.kind == Kind::swiss && had_byes(earlier)[board.players[0]];
    if (is_second) return cannot("tournament.second_bye", {{"name", name(0)}});
    return {};
  }
  const int games = Meetings(earlier).between(board.players[0], board.players[1]);
  if ((earlier.kind == Kind::swiss && games > 0) ||
      (earlier.kind == Kind::all_play_all && games >= earlier.cycles)) {
    return cannot("tournament.have_met", {{"one", name(0)}, {"other", name(1)}});
  }
  return {};
}

std::set<int> players_of(const Round& round) {
  std::set<int> players;
  for (const Board& board : round.boards)
    players.insert(board.players.begin(), board.players.end());
  return players;
}

Checked<void> carry_out(Tournament& tournament, const ask::Arrange& arrange) {
  if (auto latest = check_is_latest(tournament, arrange.round); !latest) return latest;
  const Round before = std::move(tournament.rounds.back());
  tournament.rounds.pop_back();
  Round round{.excused = before.excused, .is_replay = before.is_replay};
  for (const std::vector<int>& players : arrange.boards) {
    const auto kept = std::ranges::find(before.boards, players, &Board::players);
    round.boards.push_back(kept == before.boards.end() ? Board{players} : *kept);
  }
  std::erase_if(round.excused, [&](int player) { return round.board_of(player) != nullptr; });
  if (auto shaped = check_round(tournament, round); !shaped) return shaped;
  for (const Board& board : before.boards) {
    if (board.has_begun() && std::ranges::count(round.boards, board) == 0) {
      return cannot("tournament.has_begun", {{"name", tournament.players[board.players[0]].name}});
    }
  }
  for (const Board& board : round.boards) {
    if (std::ranges::count(before.boards, board) > 0) continue;
    if (auto allowed = check_new_board(tournament, board); !allowed) return allowed;
  }
  if (tournament.kind == Kind::knockout && arrange.round > 1 &&
      players_of(round) != players_of(before)) {
    return cannot("tournament.bracket_is_fixed");
  }
  tournament.rounds.push_back(std::move(round));
  return {};
}

/// After a correction in a knockout's earlier round, puts the right players in the latest.
Checked<void> mend_bracket(Tournament& tournament, int round, std::vector<int> wrong,
                           std::vector<int> right) {
  const std::vector<int> before = wrong;
  std::erase_if(wrong, [&](int player) { return std::ranges::count(right, player) > 0; });
  std::erase_if(right, [&](int player) { return std::ranges::count(before, player) > 0; });
  if (wrong.empty() && right.empty()) return {};
  const auto too_late = cannot("tournament.played_on", {{"round", tournament.round_count()}});
  if (round + 1 != tournament.round_count()) return too_late;
  Round& latest = tournament.rounds.back();
  if (wrong.size() == 1 && right.size() == 1 && tournament.is_present(right[0])) {
    if (Board* board = latest.board_of(wrong[0]); board != nullptr && !board->has_begun()) {
      std::ranges::replace(board->players, wrong[0], right[0]);
      return {};
    }
  }
  if (latest.has_begun()) return too_late;
  tournament.rounds.pop_back();
  return {};
}

Checked<void> carry_out(Tournament& tournament, const ask::Score& score) {
  const auto found = find_board(tournament, score.board);
  if (!found) return pass_on(found);
  Round& round = tournament.rounds[score.board.round - 1];
  Board& board = *round.board_of(score.board.players.front());
  const bool is_latest = score.board.round == tournament.round_count();
  if (score.places.empty() && !is_latest) return cannot("tournament.round_is_past");
  const std::vector<int> went_through = going_through(round, board);
  board.places = score.places;
  if (score.places.empty()) board.table.clear();
  if (auto shaped = check_round(tournament, round); !shaped) return shaped;
  // Elsewhere the pairings that were made since then stand.
  if (is_latest || tournament.kind != Kind::knockout) return {};
  return mend_bracket(tournament, score.board.round, went_through, going_through(round, board));
}

Checked<void> carry_out(Tournament& tournament, const ask::Change& change) {
  if (change.rounds && *change.rounds < tournament.round_count()) {
    return cannot("tournament.rounds_are_paired", {{"count", tournament.round_count()}});
  }
  tournament.name = change.name.value_or(tournament.name);
  tournament.planned_rounds = change.rounds.value_or(tournament.planned_rounds);
  tournament.was_ended = change.ended.value_or(tournament.was_ended);
  return {};
}

}  // namespace

Checked<Tournament> after(Tournament tournament, const Command& command) {
  return std::visit([&](const auto& asked) { return carry_out(tournament, asked); }, command)
      .and_then([&] { return check_shape(tournament); })
      .map([&] { return std::move(tournament); });
}

bool is_correction(const Tournament& tournament, const Command& command) {
  if (const auto* score = std::get_if<ask::Score>(&command)) {
    const auto board = find_board(tournament, score->board);
    return board && (*board)->has_begun() &&
           (score->places.empty() || (*board)->places != score->places);
  }
  return std::holds_alternative<ask::Unpair>(command) && !tournament.rounds.empty() &&
         tournament.rounds.back().has_begun();
}

Checked<const Board*> find_board(const Tournament& tournament, const BoardName& name) {
  if (name.round >= 1 && name.round <= tournament.round_count()) {
    for (const Board& board : tournament.rounds[name.round - 1].boards) {
      if (board.players == name.players && !board.is_bye()) return &board;
    }
  }
  return refuse(Fault::stale_version, "tournament.no_board");
}

Checked<void> check_shape(const Tournament& tournament) {
  if (auto checked = check_players(tournament); !checked) return checked;
  if (tournament.round_count() > most_rounds) {
    return past_limit("tournament.too_many_rounds", most_rounds);
  }
  std::size_t boards = 0;
  for (const Round& round : tournament.rounds) {
    if (auto checked = check_round(tournament, round); !checked) return checked;
    if (!round.is_settled() && &round != &tournament.rounds.back()) {
      return cannot("tournament.round_is_past");
    }
    boards += round.boards.size();
  }
  if (boards > most_boards) return past_limit("tournament.too_many_boards", most_boards);
  return {};
}

}  // namespace parlour::tournament
