// "Your games": lists, the scoreboard, and files in and out. Their work grows with what is asked,
// so it is done on workers.
#include "games/common/actions.hpp"
#include "host/archive/export.hpp"
#include "host/archive/import.hpp"
#include "host/archive/scoreboard.hpp"
#include "host/archive/shelf.hpp"
#include "host/routes/routes.hpp"
#include "table/dice/digest.hpp"

namespace parlour {
namespace {

constexpr std::size_t most_held_tables = 20'000;
constexpr int longest_page = 20'000;
/// So many are looked up at a time, between other tables' moves.
constexpr std::size_t look_ups_at_once = 200;
constexpr int most_waiting_imports = 4;
constexpr std::size_t most_imported_bytes = 128 << 20;

std::optional<TableSecrets> secrets_of(const Context& context, const Listed& listed) try {
  auto secrets = Json::parse(listed.secrets).get<TableSecrets>();
  secrets.key = context.options.key;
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
std::optional<Json> held_card(const Context& context, const Listed& listed, const Json& tokens) {
  const auto secrets = secrets_of(context, listed);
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
Checked<std::vector<Json>> held_cards(const Context& context, const Json& tables) {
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
    context.store.borrow([&](Store& store) {
      for (std::size_t count = 0; count < look_ups_at_once && table != tables.end(); ++count) {
        if (auto listed = store.look_up((table++).key())) found.push_back(std::move(*listed));
      }
    });
  }
  sort_latest_first(found);
  std::vector<Json> cards;
  for (const Listed& listed : found) {
    if (auto card = held_card(context, listed, tables[listed.id]))
      cards.push_back(std::move(*card));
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

Checked<Json> list_held(const Context& context, const Json& request) {
  Fields fields(request, "request", Fault::bad_request);
  const Json& tables = fields.any("tables");
  const auto game = game_named(context.kinds, fields.any("game"));
  const std::string name = name_key(fields.text("name").value_or(""));
  const auto wanted = fields.choice<Standing>("standing", standing_names);
  const int count = fields.integer("count", 0, longest_page).value_or(Selection().count);
  if (auto read = fields.finish(); !read) return pass_on(read);
  if (!game) return pass_on(game);
  return held_cards(context, tables).map([&](std::vector<Json> cards) {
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
      if (const auto kind = find_game(context.kinds, card.at("game"))) {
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

Checked<Json> score_held(const Context& context, const Json& request) {
  Fields fields(request, "request", Fault::bad_request);
  const Json& tables = fields.any("tables");
  const auto game = game_named(context.kinds, fields.any("game"));
  const std::string name = fields.text("name").value_or("");
  const bool all_imported = fields.flag("all_imported").value_or(false);
  if (auto read = fields.finish(); !read) return pass_on(read);
  if (!game) return pass_on(game);
  return held_cards(context, tables).map([&](const std::vector<Json>& cards) {
    Scoreboard scoreboard;
    for (const Json& card : cards) scoreboard.add(card);
    Json reply = scoreboard.totals({*game, name, all_imported});
    reply["ok"] = true;
    return reply;
  });
}

/// Answers a body of JSON, which is parsed on the worker too.
AsyncResponse read_on_worker(const Call& call,
                             Checked<Json> (*answer)(const Context&, const Json&)) {
  return answer_on_worker(call, Lane::reading, most_waiting_readers, [&call, answer](const auto&) {
    return parse_json(call.request.body, call.context.limits.json_depth)
        .and_then([&](const Json& request) { return answer(call.context, request); })
        .map([](const Json& reply) { return json_response(reply); });
  });
}

AsyncResponse export_as(const Call& call, std::string_view format) {
  return answer_on_worker(call, Lane::reading, most_waiting_readers, [&call, format](const auto&) {
    return stored_table(call).and_then([&](const Table& table) {
      return export_game(table.state(), format).map([&](std::string text) {
        return download_response(std::move(text), export_file_name(table.state(), format));
      });
    });
  });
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

Checked<Table> stored_table(const Call& call) {
  std::optional<StoredTable> stored;
  call.context.store.borrow([&](Store& store) { stored = store.load(call.slots[0]); });
  return table_in(call.context.kinds, stored);
}

AsyncResponse routes::list_games(const Call& call) {
  return read_on_worker(call, list_held);
}

AsyncResponse routes::scoreboard(const Call& call) {
  return read_on_worker(call, score_held);
}

AsyncResponse routes::record(const Call& call) {
  return export_as(call, record_format_name);
}

AsyncResponse routes::export_table(const Call& call) {
  return export_as(call, call.slots[1]);
}

AsyncResponse routes::import_games(const Call& call) {
  const Context& context = call.context;
  if (const auto admitted = admit_new_tables(call); !admitted) co_return pass_on(admitted);
  const std::string token = call.request.token.value_or(new_secret());
  if (token.size() < shortest_secret) {
    co_return refuse(Fault::bad_request, "shelf.short_token", {{"least", shortest_secret}});
  }
  const std::string& key = context.options.key;
  const Importer importer{context.kinds, std::bind_front(&StoreQueue::borrow, &context.store),
                          token, !key.empty() && hash_of_token(token) == hash_of_token(key)};
  const Moment now = context.time.now();
  const std::int64_t room = call.tables.room_for_more();
  const auto work = [&](const std::stop_token& closing) -> Checked<Response> {
    Json games = Json::array();
    const auto report = [&](Json line) {
      const std::string status = line.value("status", "");
      if (status == "imported" || status == "updated") {
        context.world.loop.post(
            [&tables = call.tables, id = line.at("id"), added = status == "imported"] {
              tables.note_change(id, added ? 1 : 0);
            });
      }
      games.push_back(std::move(line));
    };
    const auto whole = import_file(context.kinds, call.request.body, now, importer, report,
                                   Allowance(context.limits, room, closing));
    if (!whole && games.empty()) return pass_on(whole);
    return json_response({{"ok", true},
                          {"games", std::move(games)},
                          {"stopped", whole ? Json() : reply_for(whole.error()).at("error")}});
  };
  co_return co_await answer_on_worker(call, Lane::import, most_waiting_imports, work);
}

// The log is not read, so that a damaged game can be deleted too.
AsyncResponse routes::delete_table(const Call& call) {
  if (!call.request.token) co_return refuse(Fault::no_token, "server.no_token");
  const std::string& id = call.slots[0];
  const auto erased = co_await call.context.store.use([&](Store& store) -> Checked<void> {
    const auto listed = store.look_up(id);
    if (!listed) return refuse(Fault::not_found, "server.no_table");
    const TableSecrets secrets =
        secrets_of(call.context, *listed).value_or(TableSecrets{.key = call.context.options.key});
    return check_is_host(secrets, *call.request.token, "shelf.host_deletes").map([&] {
      store.erase(id);
    });
  });
  if (!erased) co_return pass_on(erased);
  if (!*erased) co_return pass_on(*erased);
  call.tables.note_change(id, -1);
  co_return json_response({{"ok", true}});
}

}  // namespace parlour
