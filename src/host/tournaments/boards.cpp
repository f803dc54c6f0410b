#include "host/tournaments/boards.hpp"

#include "host/households/shares.hpp"
#include "host/tables/seating.hpp"

namespace parlour::tournament {
namespace {

/// By table. With no places, the board is to lose its table.
using Outcomes = std::map<std::string, std::vector<int>>;

Json computer_seat(const Player& player) {
  return {
      {"kind", "computer"}, {"level", *player.level}, {"name", player.name}, {"face", player.face}};
}

Json request_with(const Tournament& tournament, Json seats) {
  Json request = tournament.table.is_object() ? tournament.table : Json::object();
  request["game"] = tournament.game;
  request["seats"] = std::move(seats);
  return request;
}

std::vector<const Board*> boards_with_tables(const Tournament& tournament) {
  std::vector<const Board*> boards;
  if (tournament.rounds.empty()) return boards;
  for (const Board& board : tournament.rounds.back().boards) {
    if (!board.table.empty()) boards.push_back(&board);
  }
  return boards;
}

/// Winners, then those whom the game gave a place, then the rest by how far they came.
std::vector<int> places_at(const TableState& state) {
  const TableResult& result = *state.result;
  const auto merit = [&](int seat) {
    const bool won = std::ranges::count(result.seats, seat) > 0;
    const auto place = std::ranges::find(result.places, state.terms.setup.sides.at(seat));
    if (won || result.seats.empty()) return std::tuple(true, 0, 0);
    return std::tuple(false, static_cast<int>(result.places.end() - place),
                      state.game->progress(seat));
  };
  std::vector<int> places(state.seat_count(), 1);
  for (int seat = 0; seat < state.seat_count(); ++seat) {
    for (int other = 0; other < state.seat_count(); ++other) {
      places[seat] += merit(other) > merit(seat) ? 1 : 0;
    }
  }
  return places;
}

Checked<void> enter_outcomes(Tournament& tournament, const Outcomes& outcomes) {
  if (tournament.rounds.empty()) return {};
  for (Board& board : tournament.rounds.back().boards) {
    const auto outcome = outcomes.find(board.table);
    if (board.is_settled() || outcome == outcomes.end()) continue;
    if (outcome->second.size() == board.players.size()) {
      board.places = outcome->second;
    } else {
      board.table.clear();
    }
  }
  return {};
}

/// As the household's, whoever asks, so that it seats them all and no child is its host.
Async<Checked<std::string>> open_table_of(const Call& call, const Tournament& tournament,
                                          const Board& board) {
  if (const auto admitted = admit_new_tables(call); !admitted) co_return pass_on(admitted);
  const auto household = co_await call.households.find(call.member->household().id());
  if (!household) co_return pass_on(household);
  Json seats = Json::array();
  for (const int number : board.players) {
    const Player& player = tournament.players[number];
    seats.push_back(player.level ? computer_seat(player)
                                 : Json{{"kind", "human"}, {"person", player.person}});
  }
  Json request = request_with(tournament, std::move(seats));
  const auto share = read_opening_share(Member(*household, ""), request);
  if (!share) co_return pass_on(share);
  const Tables::Holding holding{*share, false};
  const auto opened = co_await call.tables.open_new(request, call.request.visitor, holding);
  co_return opened.map([](const Json& table) { return table.at("id").get<std::string>(); });
}

}  // namespace

Checked<void> check_terms(const Context& context, const Tournament& tournament) {
  Fields fields(tournament.table, "table", Fault::bad_request);
  for (const char* name : {"rules", "clock", "turn_ms", "pace_ms", "real_dice", "coach"}) {
    fields.any(name);
  }
  if (auto read = fields.finish(); !read) return read;
  const auto try_with = [&](const Json& seat, int size) {
    const Json request = request_with(tournament, std::vector(size, seat));
    return read_opening(context.kinds, request, 0, context.limits.name_length)
        .map([](const Opening&) {});
  };
  for (int size = tournament.seats; size >= 2; --size) {
    if (auto tried = try_with({{"kind", "human"}}, size); !tried) return tried;
  }
  for (const Player& player : tournament.players) {
    if (!player.level) continue;
    if (auto tried = try_with(computer_seat(player), 2); !tried) return tried;
  }
  return {};
}

Async<Checked<Current>> take_in_results(const Call& call, Kept kept) {
  const std::vector<const Board*> boards = boards_with_tables(kept.tournament);
  if (boards.empty()) co_return Current{std::move(kept)};
  std::vector<std::string> ids;
  ids.reserve(boards.size());
  for (const Board* board : boards) ids.push_back(board->table);
  const auto listed =
      co_await call.context.store.use([&](Store& store) { return store.look_up_all(ids); });
  if (!listed) co_return pass_on(listed);
  std::map<std::string, Json> cards;
  for (const Listed& one : *listed) {
    if (const Card card = card_of(one); !card.is_damaged()) cards[one.id] = Json::parse(card.json);
  }

  Outcomes outcomes;
  for (const Board* board : boards) {
    const auto card = cards.find(board->table);
    if (board->is_settled() || (card != cards.end() && card->second["result"].is_null())) continue;
    const auto open = call.tables.at(board->table);
    const auto read = co_await open->read();
    if (!read && read.error().fault == Fault::not_found) outcomes[board->table] = {};
    if (!read || !open->table().state().result) continue;
    const TableState& state = open->table().state();
    outcomes[board->table] = state.is_decided() ? places_at(state) : std::vector<int>();
  }
  if (outcomes.empty()) co_return Current{std::move(kept), std::move(cards)};
  const Edit enter = [&](Tournament& tournament) { return enter_outcomes(tournament, outcomes); };
  auto changed = co_await change_kept(call, kept.id, enter);
  if (!changed) co_return pass_on(changed);
  co_return Current{std::move(*changed), std::move(cards)};
}

Async<Checked<std::string>> table_for(const Call& call, const Kept& kept, BoardName name) {
  const auto find_open = [&](const Tournament& tournament) {
    return find_board(tournament, name).and_then([&](const Board* board) -> Checked<const Board*> {
      if (tournament.was_ended) return refuse(Fault::game_over, "tournament.is_over");
      if (board->is_settled()) return refuse(Fault::game_over, "tournament.has_result");
      return board;
    });
  };
  const auto board = find_open(kept.tournament);
  if (!board) co_return pass_on(board);
  if (!(*board)->table.empty()) co_return (*board)->table;
  const auto opened = co_await open_table_of(call, kept.tournament, **board);
  if (!opened) co_return opened;

  // Its players may all have asked at once. The first table to be stored is theirs.
  std::string table;
  const Edit attach = [&](Tournament& tournament) {
    return find_open(tournament).map([&](const Board*) {
      Board& same = *tournament.rounds.back().board_of(name.players.front());
      if (same.table.empty()) same.table = *opened;
      table = same.table;
    });
  };
  const auto changed = co_await change_kept(call, kept.id, attach);
  const std::set<std::string> spare{*opened};
  if (table != *opened) co_await discard_tables(call, spare);
  co_return changed.map([&](const Kept&) { return table; });
}

Async<std::set<std::string>> unplayed_tables(const Call& call, const Tournament& tournament) {
  std::set<std::string> ids;
  for (const Board* board : boards_with_tables(tournament)) {
    if (board->is_settled()) continue;
    const auto open = call.tables.at(board->table);
    const auto read = co_await open->read();
    if (read && !open->table().state().was_played && !open->table().state().result) {
      ids.insert(board->table);
    }
  }
  co_return ids;
}

// One that cannot be deleted now lapses by itself.
Async<void> discard_tables(const Call& call, std::set<std::string> ids) {
  for (const std::string& id : ids) {
    co_await leave_game(call.context, call.tables, call.member->household().id(), id);
  }
}

}  // namespace parlour::tournament
