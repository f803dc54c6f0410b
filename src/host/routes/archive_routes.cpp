// "Your games": lists, the scoreboard, and files in and out. Their work grows with what is asked,
// so it is done on workers.
#include "base/platform_hashes.hpp"
#include "games/common/actions.hpp"
#include "host/archive/export.hpp"
#include "host/archive/import.hpp"
#include "host/archive/scoreboard.hpp"
#include "host/archive/stored_games.hpp"
#include "host/reviews/reviews.hpp"
#include "host/routes/household_routes.hpp"

namespace parlour {
namespace {

constexpr std::size_t most_held_tables = 20'000;
/// Each table's id, list and tokens. Counted first, since a parsed value takes many times its
/// bytes.
constexpr std::size_t most_held_values = most_held_tables * 18;
constexpr int longest_page = 20'000;
/// So many are looked up at a time, between other tables' moves.
constexpr std::size_t look_ups_at_once = 200;
constexpr int most_waiting_imports = 4;
constexpr std::size_t most_imported_bytes = 128 << 20;

std::optional<TableSecrets> secrets_of(const Context& context, const Listed& listed) {
  auto secrets = read_secrets(listed.secrets);
  if (secrets) secrets->key = context.options.key;
  return secrets;
}

Json role_of(const TableSecrets& secrets, const std::string& token) {
  if (const auto holder = secrets.holder_of(token)) {
    return holder->seat ? Json(*holder->seat) : Json("host");
  }
  return hash_of_token(token) == hash_of_token(secrets.reader_token()) ? Json("reader") : Json();
}

/// The card, with `roles` and `formats`, if one of the tokens is this table's.
std::optional<Card> held_card(const Context& context, const Listed& listed, const Json& tokens) {
  const auto secrets = secrets_of(context, listed);
  if (!secrets) return std::nullopt;
  Json roles = Json::array();
  for (const Json& token : tokens) roles.push_back(role_of(*secrets, token.get<std::string>()));
  if (std::all_of(roles.begin(), roles.end(), std::mem_fn(&Json::is_null))) return std::nullopt;
  Card card = card_of(listed);
  const auto kind = find_game(context.kinds, card.game);
  if (!kind) return std::nullopt;
  const Json more = {{"roles", std::move(roles)}, {"formats", export_formats({*kind, 1})}};
  card.json = joined_objects(std::move(card.json), more.dump());
  return card;
}

/// The cards of the tables that `tables` has tokens for, the latest first.
Checked<std::vector<Card>> held_cards(const Context& context, const Json& tables) {
  if (tables.is_null()) return refuse(Fault::no_token, "shelf.needs_tokens");
  if (!tables.is_object()) return refuse(Fault::bad_request, "shelf.needs_tokens");
  if (tables.size() > most_held_tables) {
    return refuse(Fault::too_large, "shelf.too_many_tables", {{"limit", most_held_tables}});
  }
  if (!std::all_of(tables.begin(), tables.end(), is_token_list)) {
    return refuse(Fault::bad_request, "shelf.needs_tokens");
  }
  std::vector<Card> cards;
  for (auto table = tables.begin(); table != tables.end();) {
    std::vector<std::string> ids;
    while (ids.size() < look_ups_at_once && table != tables.end()) ids.push_back((table++).key());
    std::vector<Listed> found;
    context.store.borrow([&](Store& store) { found = store.look_up_all(ids); });
    for (const Listed& listed : found) {
      if (auto card = held_card(context, listed, tables.value(listed.id, Json::array())))
        cards.push_back(std::move(*card));
    }
  }
  std::ranges::sort(cards, std::greater(),
                    [](const Card& card) { return std::tie(card.latest, card.id); });
  return cards;
}

Checked<std::string> game_named(GameKinds kinds, const Json& name) {
  if (name.is_null()) return "";
  return find_game(kinds, name).map([](const GameKind* kind) { return std::string(kind->name); });
}

/// Those who gave a name, by its key.
std::map<std::string, std::string> people_on(const Card& card) {
  std::map<std::string, std::string> people;
  for (const auto& [kind, name, side] : card.seats) {
    if (kind == SeatKind::human && !name.empty()) people.emplace(name_key(name), name);
  }
  return people;
}

Checked<std::string> list_held(const Context& context, const Json& request) {
  Fields fields(request, "request", Fault::bad_request);
  const Json& tables = fields.any("tables");
  const auto game = game_named(context.kinds, fields.any("game"));
  const std::string name = name_key(fields.text("name").value_or(""));
  const auto wanted = fields.choice<Standing>("standing", standing_names);
  const int count = fields.integer("count", 0, longest_page).value_or(Selection().count);
  if (auto read = fields.finish(); !read) return pass_on(read);
  if (!game) return pass_on(game);
  return held_cards(context, tables).map([&](const std::vector<Card>& cards) {
    std::string games;
    int shown = 0;
    std::array<int, standing_names.size()> counts{};
    std::map<std::string, std::string> everyone;
    for (const Card& card : cards) {
      const auto people = people_on(card);
      everyone.insert(people.begin(), people.end());
      if (!game->empty() && card.game != *game) continue;
      if (!name.empty() && !people.contains(name)) continue;
      ++counts.at(static_cast<std::size_t>(card.standing));
      if (wanted.value_or(card.standing) != card.standing || shown == count) continue;
      games.append(shown++ == 0 ? "" : ",").append(card.json);
    }
    Json reply = {{"ok", true}, {"names", Json::array()}};
    for (const auto& person : everyone) reply["names"].push_back(person.second);
    for (std::size_t at = 0; at < counts.size(); ++at) {
      reply["counts"][std::string(standing_names.at(at))] = counts.at(at);
    }
    return joined_objects(reply.dump(), R"({"games":[)" + std::move(games) + "]}");
  });
}

Checked<std::string> score_held(const Context& context, const Json& request) {
  Fields fields(request, "request", Fault::bad_request);
  const Json& tables = fields.any("tables");
  const auto game = game_named(context.kinds, fields.any("game"));
  const std::string name = fields.text("name").value_or("");
  const bool all_imported = fields.flag("all_imported").value_or(false);
  if (auto read = fields.finish(); !read) return pass_on(read);
  if (!game) return pass_on(game);
  return held_cards(context, tables).map([&](const std::vector<Card>& cards) {
    Scoreboard scoreboard;
    for (const Card& card : cards) scoreboard.add(card);
    const auto [players, left_out] = scoreboard.totals({*game, name, all_imported});
    Json reply = {{"ok", true}, {"players", Json::array()}, {"left_out", left_out}};
    for (const PlayerScore& player : players) reply["players"].push_back(write_score(player));
    return reply.dump();
  });
}

/// Answers a body of JSON, which is parsed on the worker too.
AsyncResponse read_on_worker(const Call& call,
                             Checked<std::string> (*answer)(const Context&, const Json&)) {
  return answer_on_worker(
      call, Lane::reading, most_waiting_readers, [&call, answer](const auto&) -> Checked<Response> {
        const std::string& body = call.request.body;
        const auto begins_value = [](char byte) {
          return byte == ',' || byte == '[' || byte == '{';
        };
        if (std::cmp_greater(std::ranges::count_if(body, begins_value), most_held_values)) {
          return refuse(Fault::too_large, "shelf.too_many_tables", {{"limit", most_held_tables}});
        }
        return parse_json(body, call.context.limits.json_depth)
            .and_then([&](const Json& request) { return answer(call.context, request); })
            .map([](std::string reply) { return json_text_response(std::move(reply)); });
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

/// Takes the host's tokens of deleted games from the end of an import's own token.
std::vector<std::string> take_earlier_tokens(std::string& token) {
  constexpr std::size_t length = 64;
  std::vector<std::string> earlier;
  while (token.size() > length + 1 && token[token.size() - length - 1] == ',') {
    earlier.emplace_back(token.end() - length, token.end());
    token.resize(token.size() - length - 1);
  }
  return earlier;
}

/// How much one request may bring.
class Allowance {
 public:
  Allowance(const Limits& limits, std::int64_t room, std::stop_token stop)
      : limits_(limits), room_(room), stop_(std::move(stop)) {}

  Checked<void> operator()(const GameInFile& found) {
    if (stop_.stop_requested()) return refuse(Fault::unavailable, "shelf.import_stopped");
    if (found.game) bytes_ += stored_size(*found.game);
    if (std::cmp_greater(found.number, limits_.import_games) || bytes_ > most_imported_bytes) {
      return refuse(Fault::too_large, "shelf.too_many_games", {{"count", found.number - 1}});
    }
    if (found.game && --room_ < 0) {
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
  std::string token = call.request.token.value_or(new_secret());
  const auto earlier_tokens = take_earlier_tokens(token);
  if (token.size() < shortest_secret) {
    co_return refuse(Fault::bad_request, "shelf.short_token", {{"least", shortest_secret}});
  }
  Importer importer{context.kinds, std::bind_front(&StoreQueue::borrow, &context.store), token,
                    false, earlier_tokens};
  if (const auto& member = call.member) {
    if (auto allowed = member->check_family(); !allowed) co_return pass_on(allowed);
    importer.owns_folder = member->owns_folder();
    importer.household = member->household().id();
    if (!importer.owns_folder) importer.token.clear();
  }
  const Moment now = context.time.now();
  const std::int64_t room = call.tables.room_for_more();
  const auto work = [&](const std::stop_token& closing) -> Checked<Response> {
    Json games = Json::array();
    const auto report = [&](const ImportReport& one) {
      games.push_back(write_report(one));
      if (!one.outcome) return;
      context.world.loop.post(
          [&tables = call.tables, id = one.id, added = one.outcome->is_new_table] {
            tables.note_change(id, added ? 1 : 0);
          });
    };
    const auto whole = import_file(context.kinds, call.request.body, now, importer, report,
                                   Allowance(context.limits, room, closing));
    if (!whole && games.empty()) return pass_on(whole);
    return json_response({{"ok", true},
                          {"games", std::move(games)},
                          {"stopped", whole ? Json() : reply_for(whole.error()).at("error")}});
  };
  auto response = co_await answer_on_worker(call, Lane::import, most_waiting_imports, work);
  if (response && call.member) call.reviews.wake(call.member->household().id());
  co_return response;
}

// The log is not replayed, so that a damaged game can be deleted too.
AsyncResponse routes::delete_table(const Call& call) {
  if (!call.request.token) co_return refuse(Fault::no_token, "server.no_token");
  const std::string& id = call.slots[0];
  if (call.is_from_device()) co_return co_await delete_own_game(call, id);
  const auto erased = co_await call.context.store.use([&](Store& store) -> Checked<bool> {
    const auto listed = store.look_up(id);
    if (!listed) return refuse(Fault::not_found, "server.no_table");
    const TableSecrets secrets =
        secrets_of(call.context, *listed).value_or(TableSecrets{.key = call.context.options.key});
    return check_is_host(secrets, *call.request.token, "shelf.host_deletes").map([&] {
      return delete_for_host(call.context.kinds, store, id, *call.request.token);
    });
  });
  if (!erased) co_return pass_on(erased);
  if (!*erased) co_return pass_on(*erased);
  call.tables.note_change(id, **erased ? -1 : 0);
  co_return json_response({{"ok", true}});
}

}  // namespace parlour
