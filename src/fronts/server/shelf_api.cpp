#include "fronts/server/shelf_api.hpp"

#include "fronts/server/log.hpp"
#include "fronts/server/replies.hpp"
#include "games/common/actions.hpp"
#include "host/archive/export.hpp"
#include "host/archive/import.hpp"
#include "host/archive/scoreboard.hpp"
#include "host/archive/shelf.hpp"
#include "table/dice/digest.hpp"

namespace parlour {
namespace {

constexpr std::size_t most_held_tables = 20'000;
constexpr int longest_page = 20'000;
/// So many are looked up at a time, between other tables' moves.
constexpr std::size_t look_ups_at_once = 200;
constexpr std::size_t most_waiting_readers = 64;
constexpr std::size_t most_waiting_imports = 4;
constexpr std::size_t most_imported_bytes = 128 << 20;

std::optional<TableSecrets> secrets_of(const House& house, const Listed& listed) try {
  auto secrets = Json::parse(listed.secrets).get<TableSecrets>();
  secrets.key = house.key;
  return secrets;
} catch (const Json::exception&) {
  return std::nullopt;
}

Json role_of(const TableSecrets& secrets, const std::string& token) {
  if (const auto holder = secrets.holder_of(token)) {
    return holder->seat ? Json(*holder->seat) : Json("host");
  }
  return hash_of_token(token) == hash_of_token(secrets.reader_token()) ? Json("reader") : Json();
}

/// The card, with `roles`, if one of the tokens is this table's.
std::optional<Json> held_card(const House& house, const Listed& listed, const Json& tokens) {
  const auto secrets = secrets_of(house, listed);
  Json card = card_of(listed);
  if (!secrets || !card.contains("game")) return std::nullopt;
  bool held = false;
  for (const Json& token : tokens) {
    card["roles"].push_back(role_of(*secrets, token.get<std::string>()));
    held = held || !card["roles"].back().is_null();
  }
  return held ? std::optional(std::move(card)) : std::nullopt;
}

/// The cards of the tables that `tables` has tokens for, the latest first.
Checked<std::vector<Json>> held_cards(const House& house, const Json& tables) {
  if (tables.is_null()) return refuse(Fault::no_token, "shelf.needs_tokens");
  if (!tables.is_object()) return refuse(Fault::bad_request, "shelf.needs_tokens");
  if (tables.size() > most_held_tables) {
    return refuse(Fault::too_large, "shelf.too_many_tables", {{"limit", most_held_tables}});
  }
  if (!std::all_of(tables.begin(), tables.end(), is_token_list)) {
    return refuse(Fault::bad_request, "shelf.needs_tokens");
  }
  std::vector<Listed> found;
  for (auto table = tables.begin(); table != tables.end();) {
    house.clerk.lend([&](Store& store) {
      for (std::size_t count = 0; count < look_ups_at_once && table != tables.end(); ++count) {
        if (auto listed = store.look_up((table++).key())) found.push_back(std::move(*listed));
      }
    });
  }
  sort_latest_first(found);
  std::vector<Json> cards;
  for (const Listed& listed : found) {
    if (auto card = held_card(house, listed, tables[listed.id])) cards.push_back(std::move(*card));
  }
  return cards;
}

Checked<std::string> game_named(GameKinds kinds, const Json& name) {
  if (name.is_null()) return "";
  return find_game(kinds, name).map([](const GameKind* kind) { return std::string(kind->name); });
}

Standing standing_on(const Json& card) {
  if (card.at("imported")) return Standing::imported;
  return card.at("phase") == "over" ? Standing::finished : Standing::in_play;
}

/// Those who gave a name, by its key.
std::map<std::string, std::string> people_on(const Json& card) {
  std::map<std::string, std::string> people;
  for (const Json& seat : card.at("seats")) {
    const std::string name = seat.at("name");
    if (seat.at("kind") == "human" && !name.empty()) people.emplace(name_key(name), name);
  }
  return people;
}

Checked<Json> list_held(const House& house, const Json& request) {
  Fields fields(request, "request", Fault::bad_request);
  const Json& tables = fields.any("tables");
  const auto game = game_named(house.kinds, fields.any("game"));
  const std::string name = name_key(fields.text("name").value_or(""));
  const auto wanted = fields.choice<Standing>("standing", standing_names);
  const int count = fields.integer("count", 0, longest_page).value_or(Selection().count);
  if (auto read = fields.finish(); !read) return pass_on(read);
  if (!game) return pass_on(game);
  return held_cards(house, tables).map([&](std::vector<Json> cards) {
    Json games = Json::array();
    std::array<int, standing_names.size()> counts{};
    std::map<std::string, std::string> everyone;
    for (Json& card : cards) {
      const auto people = people_on(card);
      everyone.insert(people.begin(), people.end());
      if (!game->empty() && card.at("game") != *game) continue;
      if (!name.empty() && !people.contains(name)) continue;
      const Standing standing = standing_on(card);
      ++counts.at(static_cast<std::size_t>(standing));
      if (wanted.value_or(standing) != standing || std::ssize(games) == count) continue;
      if (const auto kind = find_game(house.kinds, card.at("game"))) {
        card["formats"] = export_formats({*kind, 1});
      }
      games.push_back(std::move(card));
    }
    Json reply = {{"ok", true}, {"games", std::move(games)}, {"names", Json::array()}};
    for (const auto& person : everyone) reply["names"].push_back(person.second);
    for (std::size_t at = 0; at < counts.size(); ++at) {
      reply["counts"][std::string(standing_names.at(at))] = counts.at(at);
    }
    return reply;
  });
}

Checked<Json> score_held(const House& house, const Json& request) {
  Fields fields(request, "request", Fault::bad_request);
  const Json& tables = fields.any("tables");
  const auto game = game_named(house.kinds, fields.any("game"));
  const std::string name = fields.text("name").value_or("");
  const bool all_imported = fields.flag("all_imported").value_or(false);
  if (auto read = fields.finish(); !read) return pass_on(read);
  if (!game) return pass_on(game);
  return held_cards(house, tables).map([&](const std::vector<Json>& cards) {
    Scoreboard scoreboard;
    for (const Json& card : cards) scoreboard.add(card);
    Json reply = scoreboard.totals({*game, name, all_imported});
    reply["ok"] = true;
    return reply;
  });
}

/// Answers a body of JSON, which is parsed aside too.
auto answering(const House& house, const Call& call,
               Checked<Json> (*answer)(const House&, const Json&)) {
  return [&house, answer, body = call.request.body](const std::stop_token&) {
    return response_for(
        parse_json(body, house.limits.json_depth).and_then([&](const Json& request) {
          return answer(house, request);
        }));
  };
}

/// How much one request may bring.
class Allowance {
 public:
  Allowance(const Limits& limits, std::int64_t room, std::stop_token stop)
      : limits_(limits), room_(room), stop_(std::move(stop)) {}

  Checked<void> operator()(const Arrival& arrival) {
    if (stop_.stop_requested()) return refuse(Fault::unavailable, "shelf.import_stopped");
    if (arrival.game) bytes_ += stored_size(*arrival.game);
    if (std::cmp_greater(arrival.number, limits_.import_games) || bytes_ > most_imported_bytes) {
      return refuse(Fault::too_large, "shelf.too_many_games", {{"count", arrival.number - 1}});
    }
    if (arrival.game && --room_ < 0) {
      return refuse(Fault::too_many, "server.too_many_tables", {{"limit", limits_.tables}});
    }
    return {};
  }

 private:
  const Limits& limits_;
  std::int64_t room_;
  std::stop_token stop_;
  std::size_t bytes_ = 0;
};

}  // namespace

ShelfApi::ShelfApi(Hub& hub)
    : hub_(hub),
      house_(hub.house()),
      readers_(Pool::Jobs::quick, 2),
      importer_(Pool::Jobs::slow, 1) {}

void ShelfApi::work_aside(Pool& pool, const Call& call,
                          std::function<Response(const std::stop_token&)> work) {
  const auto most_waiting = &pool == &importer_ ? most_waiting_imports : most_waiting_readers;
  if (!pool.has_place_for(call.visitor, most_waiting)) {
    return call.respond(refusal_response({Fault::too_many, {"server.thinking"}}));
  }
  auto answer = [&loop = house_.loop, work = std::move(work),
                 respond = call.respond](const std::stop_token& closing) mutable {
    Response response;
    try {
      response = work(closing);
    } catch (const StoreError& error) {
      response = refusal_response(store_trouble(error).value());
    } catch (const std::exception& error) {
      response = failure_response(error);
    }
    loop.post([respond = std::move(respond), response = std::move(response)]() mutable {
      respond(std::move(response));
    });
  };
  pool.submit(std::move(answer), call.visitor);
}

void ShelfApi::list(const Call& call) {
  work_aside(readers_, call, answering(house_, call, list_held));
}

void ShelfApi::scoreboard(const Call& call) {
  work_aside(readers_, call, answering(house_, call, score_held));
}

void ShelfApi::import_games(const Call& call) {
  const auto tokens = bearer_tokens(call.request);
  const std::string token = tokens.empty() ? new_secret() : tokens.front();
  if (token.size() < shortest_secret_id) {
    return call.respond(refusal_response(
        {Fault::bad_request, {"shelf.short_token", {{"least", shortest_secret_id}}}}));
  }
  const Importer importer{house_.kinds, std::bind_front(&Clerk::lend, &house_.clerk), token,
                          !house_.key.empty() && hash_of_token(token) == hash_of_token(house_.key)};
  work_aside(
      importer_, call,
      [this, importer, bytes = call.request.body, now = house_.loop.now(),
       room = hub_.room_for_tables()](const std::stop_token& closing) {
        Json games = Json::array();
        const auto report = [&](Json line) {
          const std::string status = line.value("status", "");
          if (status == "imported" || status == "updated") {
            house_.loop.post([this, id = line.at("id"), added = status == "imported"] {
              hub_.note_change(id, added ? 1 : 0);
            });
          }
          games.push_back(std::move(line));
        };
        const auto whole = import_file(house_.kinds, bytes, now, importer, report,
                                       Allowance(house_.limits, room, closing));
        if (!whole && games.empty()) return refusal_response(whole.error());
        return json_response({{"ok", true},
                              {"games", std::move(games)},
                              {"stopped", whole ? Json() : reply_for(whole.error()).at("error")}});
      });
}

void ShelfApi::export_table(const Call& call) {
  work_aside(readers_, call, [this, id = call.slots[0], format = call.slots[1]](const auto&) {
    std::optional<StoredTable> stored;
    house_.clerk.lend([&](Store& store) { stored = store.load(id); });
    const auto table = table_in(house_.kinds, stored);
    auto text =
        table.and_then([&](const Table& found) { return export_game(found.state(), format); });
    if (!text) return refusal_response(text.error());
    return download_response(std::move(*text), export_file_name(table->state(), format));
  });
}

// The log is not read, so that a damaged game can be deleted too.
void ShelfApi::delete_table(const Call& call) {
  const auto tokens = bearer_tokens(call.request);
  if (tokens.empty()) return call.respond(refusal_response({Fault::no_token, {"server.no_token"}}));
  const std::string id = call.slots[0];
  house_.clerk.ask<Checked<void>>(
      [&house = house_, id, token = tokens.front()](Store& store) -> Checked<void> {
        const auto listed = store.look_up(id);
        if (!listed) return refuse(Fault::not_found, "server.no_table");
        TableSecrets secrets = secrets_of(house, *listed).value_or(TableSecrets{.key = house.key});
        const auto holder = secrets.holder_of(token);
        if (!holder) return refuse(Fault::no_token, "server.unknown_token");
        if (!holder->host) return refuse(Fault::forbidden, "shelf.host_deletes");
        store.erase(id);
        return {};
      },
      [this, id, respond = call.respond](const Stored<Checked<void>>& stored) {
        const Checked<void> erased = stored ? *stored : store_trouble(stored.error());
        if (erased) hub_.note_change(id, -1);
        respond(response_for(erased.map([] { return Json{{"ok", true}}; })));
      });
}

}  // namespace parlour
