#include "host/archive/shared_game.hpp"

#include "host/archive/card.hpp"

namespace parlour {
namespace {

int place_of(const TableState& state, int seat) {
  const TableResult& result = *state.result;
  if (result.seats.empty() || std::ranges::count(result.seats, seat) > 0) return 0;
  // Partners lose together.
  if (result.seats.size() > 1) return 1;
  const auto listed = std::ranges::find(result.places, state.terms.setup.sides.at(seat));
  return std::max(1, static_cast<int>(listed - result.places.begin()));
}

Json write_player(const TableState& state, const Share& share, int seat) {
  const Seat& sitter = state.terms.seats[seat];
  Json player = {{"kind", static_cast<int>(sitter.kind)}, {"name", sitter.name}};
  if (const Json& side = state.terms.setup.sides.at(seat); side.is_string()) player["side"] = side;
  if (sitter.kind == SeatKind::computer) player["level"] = sitter.level.value_or(1);
  if (const auto held = share.seats.find(seat); held != share.seats.end()) {
    player["held"] = held->second;
  }
  if (!state.is_decided()) return player;
  player["won"] = std::ranges::count(state.result->seats, seat) > 0;
  player["place"] = place_of(state, seat);
  return player;
}

}  // namespace

std::vector<Put> shared_game_puts(const TableState& state, const TableSecrets& secrets,
                                  const Summary& summary) {
  std::vector<Put> puts;
  for (const Share& share : secrets.shares) {
    Put& put = puts.emplace_back(Put{games_collection(share.household), {{state.id}}});
    if (share.has_left) continue;
    Json game = {{"game", summary.game},
                 {"standing", static_cast<int>(summary.standing)},
                 {"latest", epoch_millis(summary.latest)},
                 {"begun", summary.begun}};
    if (state.is_decided()) game["decided"] = epoch_millis(state.ended_at);
    for (int seat = 0; seat < state.seat_count(); ++seat) {
      game["seats"].push_back(write_player(state, share, seat));
    }
    for (const auto& asker : secrets.token_askers) game["askers"].push_back(asker.second);
    put.entries.front().value = json_text(game);
  }
  return puts;
}

std::optional<SharedGame> read_shared_game(const Entry& entry) {
  if (entry.value.empty()) return std::nullopt;
  const Json json = Json::parse(entry.value);
  SharedGame game{entry.key, json.at("game"), Standing{json.at("standing").get<int>()},
                  moment_at(json.at("latest"))};
  if (json.contains("decided")) game.decided = moment_at(json["decided"]);
  game.begun = json.at("begun");
  game.token_askers = json.value("askers", std::set<std::string>());
  for (const Json& seat : json.at("seats")) {
    SharedGame::Player& player = game.seats.emplace_back();
    player.kind = static_cast<SeatKind>(seat.at("kind").get<int>());
    player.name = seat.at("name");
    player.name_key = name_key(player.name);
    player.side = seat.value("side", "");
    player.level = seat.value("level", 0);
    if (seat.contains("held")) player.held = seat["held"].get<Sitter>();
    player.won = seat.value("won", false);
    player.place = seat.value("place", 0);
  }
  return game;
}

void add_seats_by_name(Share& share, const TableState& state, bool plays) {
  for (int seat = 0; seat < state.seat_count(); ++seat) {
    if (state.terms.seats[seat].kind == SeatKind::human) {
      share.seats.try_emplace(seat, Sitter{.plays = plays});
    }
  }
}

}  // namespace parlour
