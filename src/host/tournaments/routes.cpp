#include "host/tournaments/routes.hpp"

#include "base/platform_hashes.hpp"
#include "base/sort.hpp"
#include "base/strings.hpp"
#include "host/routes/household_routes.hpp"
#include "host/tournaments/boards.hpp"
#include "host/tournaments/exporting.hpp"
#include "tournament/files/spreadsheets.hpp"
#include "tournament/json.hpp"
#include "tournament/pairing/pairing.hpp"

namespace parlour::tournament {
namespace {

std::string new_id() {
  return new_secret().substr(0, id_length);
}

Json stamped(Json json, const Kept& kept) {
  json["id"] = kept.id;
  json["latest"] = epoch_millis(kept.latest);
  return json;
}

Json live_view(const Json& card) {
  Json sides = Json::array();
  for (const Json& seat : card.at("seats")) sides.push_back(seat.at("side"));
  return {{"rules", card.at("rules")},
          {"position", card.at("position")},
          {"seat", card.at("seat")},
          {"sides", sides}};
}

Async<Checked<Current>> current_of(const Call& call, Checked<Kept> kept) {
  if (!kept) co_return pass_on(kept);
  co_return co_await take_in_results(call, std::move(*kept));
}

/// The one in the call's path.
Async<Checked<Current>> named_tournament(const Call& call) {
  auto kept = co_await find_kept(call, call.slots[1]);
  co_return co_await current_of(call, std::move(kept));
}

AsyncResponse answer_with(const Call& call, Checked<Kept> kept, int status = 200) {
  const auto current = co_await current_of(call, std::move(kept));
  if (!current) co_return pass_on(current);
  const Tournament& tournament = current->kept.tournament;
  Json view = stamped(view_of(tournament), current->kept);
  view["ok"] = true;
  view["formats"] = formats_of(call.context.kinds, tournament);
  if (!tournament.rounds.empty()) {
    for (Json& board : view["rounds"].back()["boards"]) {
      if (!board["table"].is_string()) continue;
      const auto card = current->cards.find(board["table"].get<std::string>());
      if (card == current->cards.end() || card->second["game"] != tournament.game) continue;
      board["live"] = live_view(card->second);
    }
  }
  co_return json_response(view, status);
}

/// Names them, and puts them in order of rating.
Checked<void> enrol(const Call& call, std::vector<Player>& players) {
  if (players.size() > most_players) {
    return refuse(Fault::too_large, "tournament.too_many_players", {{"limit", most_players}});
  }
  const Roll roll(call.member->household());
  for (Player& player : players) {
    if (!roll.fill_in(player)) return refuse(Fault::not_found, "tournament.no_person");
    if (player.name.empty() && player.level) {
      player.name = say({"shelf.computer", {{"level", *player.level}}});
    }
  }
  sort_greatest_first(players, &Player::rating);
  return {};
}

Checked<Tournament> read_new_tournament(const Call& call, const Json& request) {
  auto plan = read_plan(request);
  if (!plan) return plan;
  ask::Enter enter{std::exchange(plan->players, {})};
  return enrol(call, enter.players)
      .and_then([&] { return after(std::move(*plan), enter); })
      .and_then([&](Tournament entered) {
        return check_terms(call.context, entered).map([&] { return std::move(entered); });
      });
}

/// A device that is one person's may only say that they are here or away.
Checked<void> check_may_ask(const Call& call, const Tournament& tournament,
                            const Command& command) {
  const auto* attend = std::get_if<ask::Attend>(&command);
  if (attend == nullptr || attend->player >= tournament.player_count()) {
    return call.member->check_family();
  }
  const Player& player = tournament.players[attend->player];
  const auto is_free = [](Presence one) {
    return one == Presence::present || one == Presence::away;
  };
  const bool is_own = !player.level && player.person == call.member->own_person();
  if (is_own && is_free(player.presence) && is_free(attend->presence)) return {};
  return call.member->check_family();
}

/// A table at which nothing has been played stands in the way of no command.
Tournament without_tables(Tournament tournament, const std::set<std::string>& ids) {
  if (tournament.rounds.empty()) return tournament;
  for (Board& board : tournament.rounds.back().boards) {
    if (!board.is_settled() && ids.contains(board.table)) board.table.clear();
  }
  return tournament;
}

/// Gives such tables back to the games that are still to be played, and returns the others.
std::set<std::string> restore_tables(const Tournament& before, std::set<std::string> ids,
                                     Tournament& now) {
  if (before.rounds.empty() || now.round_count() != before.round_count()) return ids;
  for (const Board& old : before.rounds.back().boards) {
    Board* board = now.rounds.back().board_of(old.players.front());
    if (!ids.contains(old.table) || board == nullptr || board->players != old.players) continue;
    // It may have been played to its end meanwhile.
    if (board->is_settled() && !old.is_settled()) continue;
    board->table = old.table;
    ids.erase(old.table);
  }
  return ids;
}

/// Nobody is there to open them. One that fails is offered to the organiser like any other.
Async<void> start_computers(const Call& call, const Kept& kept) {
  const Tournament& tournament = kept.tournament;
  if (tournament.rounds.empty()) co_return;
  const auto is_computer = [&](int player) { return tournament.players[player].level.has_value(); };
  for (const Board& board : tournament.rounds.back().boards) {
    if (board.is_bye() || board.has_begun() || !std::ranges::all_of(board.players, is_computer)) {
      continue;
    }
    const BoardName name{tournament.round_count(), board.players};
    co_await table_for(call, kept, name);
  }
}

Checked<void> prepare(const Call& call, const Tournament& tournament, Command& command) {
  if (auto allowed = check_may_ask(call, tournament, command); !allowed) return allowed;
  auto* enter = std::get_if<ask::Enter>(&command);
  if (enter == nullptr) return {};
  return enrol(call, enter->players)
      .and_then([&] { return after(tournament, command); })
      .and_then([&](const Tournament& entered) { return check_terms(call.context, entered); });
}

}  // namespace

AsyncResponse list_route(const Call& call) {
  const auto asked = call.request.query.find("count");
  const int count =
      asked == call.request.query.end() ? most_tournaments : parse_int(asked->second).value_or(0);
  if (count < 1) co_return refuse(Fault::bad_request, "tournament.bad_count");
  auto all = co_await latest_kept(call, std::min(count, most_tournaments));
  if (!all) co_return pass_on(all);
  Json listed = Json::array();
  for (Kept& kept : *all) {
    if (!is_over(kept.tournament)) {
      auto current = co_await take_in_results(call, kept);
      if (current) kept = std::move(current->kept);
    }
    listed.push_back(stamped(summary_of(kept.tournament), kept));
  }
  co_return json_response({{"ok", true}, {"tournaments", listed}});
}

AsyncResponse create_route(const Call& call) {
  Json request = call.body;
  const Json id = request.contains("id") ? request["id"] : Json(new_id());
  if (request.is_object()) request.erase("id");
  if (!id.is_string() || !is_id(id.get<std::string>())) {
    co_return refuse(Fault::bad_request, "tournament.bad_id", {{"digits", id_length}});
  }
  auto tournament = read_new_tournament(call, request);
  if (!tournament) co_return pass_on(tournament);
  auto kept = co_await keep_new(call, id.get<std::string>(), std::move(*tournament));
  co_return co_await answer_with(call, std::move(kept), 201);
}

AsyncResponse show_route(const Call& call) {
  auto kept = co_await find_kept(call, call.slots[1]);
  co_return co_await answer_with(call, std::move(kept));
}

AsyncResponse delete_route(const Call& call) {
  // A damaged one can be deleted too.
  const auto kept = co_await find_kept(call, call.slots[1]);
  std::set<std::string> unplayed;
  if (kept) unplayed = co_await unplayed_tables(call, kept->tournament);
  const auto erased = co_await erase_kept(call, call.slots[1]);
  if (erased) co_await discard_tables(call, unplayed);
  co_return ok_if(erased);
}

AsyncResponse action_route(const Call& call) {
  auto command = read_command(call.body);
  if (!command) co_return pass_on(command);
  const auto current = co_await named_tournament(call);
  if (!current) co_return pass_on(current);
  const Tournament& known = current->kept.tournament;
  if (auto ready = prepare(call, known, *command); !ready) co_return pass_on(ready);
  const std::set<std::string> unplayed = co_await unplayed_tables(call, known);
  const bool corrects = is_correction(without_tables(known, unplayed), *command);
  if (corrects) {
    const auto grown_up = check_grown_up(call.context, *call.member, call.pin);
    if (!grown_up) co_return pass_on(grown_up);
  }

  std::set<std::string> spare;
  const Edit edit = [&](Tournament& tournament) -> Checked<void> {
    Tournament bare = without_tables(tournament, unplayed);
    if (!corrects && is_correction(bare, *command)) {
      return refuse(Fault::stale_version, "tournament.moved_on");
    }
    return after(std::move(bare), *command).map([&](Tournament next) {
      spare = restore_tables(tournament, unplayed, next);
      tournament = std::move(next);
    });
  };
  const auto changed = co_await change_kept(call, current->kept.id, edit);
  if (!changed) co_return pass_on(changed);
  co_await discard_tables(call, spare);
  co_await start_computers(call, *changed);
  co_return co_await show_route(call);
}

AsyncResponse table_route(const Call& call) {
  const auto name = read_board_name(call.body);
  if (!name) co_return pass_on(name);
  const auto current = co_await named_tournament(call);
  if (!current) co_return pass_on(current);
  const Tournament& tournament = current->kept.tournament;
  if (const auto board = find_board(tournament, *name); !board) co_return pass_on(board);
  const bool plays = std::ranges::any_of(name->players, [&](int number) {
    const Player& player = tournament.players[number];
    return !player.level && player.person == call.member->own_person();
  });
  if (const auto family = call.member->check_family(); !family && !plays) co_return pass_on(family);
  const auto id = co_await table_for(call, current->kept, *name);
  co_return id.map(
      [](const std::string& table) { return json_response({{"ok", true}, {"id", table}}); });
}

AsyncResponse export_route(const Call& call) {
  const auto current = co_await named_tournament(call);
  if (!current) co_return pass_on(current);
  const Kept& kept = current->kept;
  const std::string& format = call.slots[2];
  co_return co_await answer_on_worker(call, Lane::reading, most_waiting_readers, [&](const auto&) {
    return export_tournament(call.context, kept.tournament, format).map([&](std::string text) {
      return download_response(std::move(text),
                               "parlour-tournament-" + kept.id.substr(0, 8) + "." + format);
    });
  });
}

AsyncResponse roster_route(const Call& call) {
  Fields fields(call.body, "request", Fault::bad_request);
  const auto text = fields.text("text");
  if (!text) fields.require("bytes");
  const std::string bytes = fields.bytes("bytes").value_or(text.value_or(""));
  if (auto read = fields.finish(); !read) co_return pass_on(read);
  const auto read = [&](const std::stop_token&) { return read_roster(bytes); };
  const auto players = co_await on_worker<Checked<std::vector<Player>>>(
      call.context.world, Lane::reading, call.request.visitor, read);
  if (!players) co_return pass_on(players);
  Json rows = Json::array();
  for (const Player& player : *players) {
    if (!read_name(player.name, call.context.limits.name_length)) {
      co_return refuse(
          Fault::bad_request, "roster.bad_name",
          {{"name", printable(player.name)}, {"limit", call.context.limits.name_length}});
    }
    const Person* person = call.member->household().person_named(name_key(player.name));
    rows.push_back({{"name", player.name},
                    {"rating", player.rating},
                    {"person", person == nullptr ? new_id() : person->id},
                    {"known", person != nullptr}});
  }
  co_return json_response({{"ok", true}, {"players", rows}});
}

}  // namespace parlour::tournament
