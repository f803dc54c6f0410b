#include <algorithm>

#include "base/strings.hpp"
#include "tournament/files/trf.hpp"
#include "tournament/standings.hpp"

namespace parlour::tournament {
namespace {

std::string flush_right(const std::string& text, std::size_t width) {
  return std::string(width - std::min(width, text.size()), ' ') + text;
}

std::string flush_left(std::string text, std::size_t width) {
  while (count_characters(text) > width) {
    while (continues_character(text.back())) text.pop_back();
    text.pop_back();
  }
  return text + std::string(width - count_characters(text), ' ');
}

std::string round_entry(Kind kind, Round& round, int player) {
  const Board* board = round.board_of(player);
  if (board == nullptr)
    return std::ranges::count(round.excused, player) > 0 ? "0000 - H" : "0000 - Z";
  if (board->is_bye()) return kind == Kind::swiss ? "0000 - U" : "0000 - Z";
  const int seat = board->players[0] == player ? 0 : 1;
  const bool was_forfeited = board->has_forfeited(0) || board->has_forfeited(1);
  return flush_right(std::to_string(board->players[1 - seat] + 1), 4) +
         (seat == 0 ? " w " : " b ") +
         (was_forfeited ? "- +" : "0=1")[board->score_against(seat, 1 - seat)];
}

std::string player_line(Tournament& tournament, const Standing& standing) {
  const Player& player = tournament.players[standing.player];
  const std::string points =
      std::to_string(standing.points / 2) + (standing.points % 2 == 1 ? ".5" : ".0");
  std::string line = flush_left("001 " + flush_right(std::to_string(standing.player + 1), 4), 14) +
                     flush_left(player.name, 33) +
                     flush_right(player.rating > 0 ? std::to_string(player.rating) : "", 5) +
                     flush_right(points, 32) + flush_right(std::to_string(standing.rank), 5);
  for (Round& round : tournament.rounds) {
    line += "  " + round_entry(tournament.kind, round, standing.player);
  }
  // So that another program leaves them out of the next round too.
  if (tournament.kind == Kind::swiss && player.presence != Presence::present &&
      tournament.round_count() < tournament.planned_rounds) {
    line += player.presence == Presence::excused ? "  0000 - H" : "  0000 - Z";
  }
  return line;
}

}  // namespace

std::string write_trf(Tournament tournament) {
  if (!tournament.rounds.empty() && !tournament.rounds.back().is_settled()) {
    tournament.rounds.pop_back();
  }
  constexpr auto systems = std::to_array({"Individual: Round-Robin", "Individual: Knockout",
                                          "Individual: Swiss-System", "Individual"});
  std::string text;
  const auto add = [&](const std::string& line) { text += line + "\r\n"; };
  add("012 " + tournament.name);
  add("062 " + std::to_string(tournament.player_count()));
  add(std::string("092 ") + systems[static_cast<int>(tournament.kind)]);
  std::vector<Standing> standings = standings_of(tournament);
  std::ranges::sort(standings, {}, &Standing::player);
  for (const Standing& standing : standings) add(player_line(tournament, standing));
  if (tournament.kind == Kind::swiss) add("XXR " + std::to_string(tournament.planned_rounds));
  return text;
}

}  // namespace parlour::tournament
