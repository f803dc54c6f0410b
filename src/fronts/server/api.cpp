#include "fronts/server/api.hpp"

#include "base/strings.hpp"
#include "fronts/server/client.hpp"
#include "fronts/server/metrics.hpp"
#include "fronts/server/qr_code.hpp"
#include "fronts/server/replies.hpp"
#include "games/common/actions.hpp"
#include "games/common/referee.hpp"
#include "table/review/verdict.hpp"
#include "table/room_code.hpp"
#include "table/view.hpp"

namespace parlour {
namespace {

/// The parts of `path` that stand where the pattern has `*`, if it fits.
std::optional<std::vector<std::string>> match(std::string_view pattern, std::string_view path) {
  std::vector<std::string> slots;
  for (auto star = pattern.find('*'); star != std::string_view::npos; star = pattern.find('*')) {
    if (!path.starts_with(pattern.substr(0, star))) return std::nullopt;
    slots.emplace_back(path.substr(star, path.find('/', star) - star));
    if (slots.back().empty()) return std::nullopt;
    path.remove_prefix(star + slots.back().size());
    pattern.remove_prefix(star + 1);
  }
  return path == pattern ? std::optional(slots) : std::nullopt;
}

Checked<Json> draw_qr_code(const Json& request) {
  Fields fields(request, "request", Fault::bad_request);
  fields.require("text");
  const std::string text = fields.text("text").value_or("");
  if (auto read = fields.finish(); !read) return pass_on(read);
  if (text.size() > longest_qr_text) {
    return refuse(Fault::too_large, "input.too_long", {{"limit", longest_qr_text}});
  }
  return Json{{"ok", true}, {"rows", qr_rows(text)}};
}

}  // namespace

Api::Api(GameKinds kinds, ApiOptions options, Loop& loop, Store& store)
    : options_(std::move(options)),
      loop_(loop),
      hub_(kinds, options_.limits, options_.key, loop, store),
      requests_(options_.limits.requests_per_second, std::chrono::seconds(1)),
      new_tables_(options_.limits.new_tables_per_minute, std::chrono::minutes(1)),
      wrong_codes_(options_.limits.wrong_codes_per_minute, std::chrono::minutes(1)),
      tables_(hub_, requests_),
      shelf_(hub_),
      routes_(routes()),
      questions_(Pool::Jobs::quick, std::max(2U, std::thread::hardware_concurrency())),
      slow_questions_(Pool::Jobs::slow, options_.limits.long_searches) {}

std::vector<Api::Route> Api::routes() {
  const auto check_health = [this](const Call& call) {
    hub_.check_health([respond = call.respond](const Checked<void>& health) {
      respond(response_for(health.map([] { return Json{{"ok", true}}; })));
    });
  };
  const auto opening_tables = [this](std::function<void(const Call&)> serve) {
    return [this, serve = std::move(serve)](const Call& call) {
      const auto admitted = admit_new_tables(call);
      admitted ? serve(call) : call.respond(refusal_response(admitted.error()));
    };
  };
  using std::bind_front;
  return {
      {"POST", "/api/v1/tables", opening_tables(bind_front(&Api::open_table, this))},
      {"GET", "/api/v1/tables/*", bind_front(&TablesApi::show, &tables_)},
      {"POST", "/api/v1/tables/*/actions", bind_front(&TablesApi::act, &tables_)},
      {"GET", "/api/v1/tables/*/events", bind_front(&TablesApi::events, &tables_)},
      {"GET", "/api/v1/tables/*/record", bind_front(&TablesApi::record, &tables_)},
      {"GET", "/api/v1/tables/*/review", bind_front(&Api::review_table, this)},
      {"POST", "/api/v1/tables/*/seats", bind_front(&TablesApi::take_seat, &tables_)},
      {"POST", "/api/v1/tables/*/seats/*/token", bind_front(&TablesApi::replace_token, &tables_)},
      {"DELETE", "/api/v1/tables/*", bind_front(&ShelfApi::delete_table, &shelf_)},
      {"GET", "/api/v1/tables/*/export/*", bind_front(&ShelfApi::export_table, &shelf_)},
      {"POST", "/api/v1/shelf/list", bind_front(&ShelfApi::list, &shelf_)},
      {"POST", "/api/v1/shelf/scoreboard", bind_front(&ShelfApi::scoreboard, &shelf_)},
      {"POST", "/api/v1/shelf/import",
       opening_tables(bind_front(&ShelfApi::import_games, &shelf_))},
      {"GET", "/api/v1/rooms/*", bind_front(&Api::find_room, this)},
      {"POST", "/api/v1/referee", bind_front(&Api::ask_referee, this)},
      {"POST", "/api/v1/games/*/*", bind_front(&Api::ask_game, this)},
      {"POST", "/api/v1/qr",
       [this](const Call& call) {
         ask_aside(call, [](const Json& request, const auto&) { return draw_qr_code(request); });
       }},
      {"GET", "/api/v1/server",
       [this](const Call& call) { call.respond(json_response(describe_server())); }},
      {"GET", "/metrics", [this](const Call& call) { call.respond(metrics(call.request)); }},
      {"GET", "/healthz", check_health}};
}

void Api::handle(const Request& request, Respond respond) {
  const Respond guarded = [respond = std::move(respond), &vitals = hub_.house().vitals,
                           host = std::string(request.header("host"))](Response response) {
    ++vitals.responses.at(response.status / 100);
    add_security_headers(response, host);
    respond(std::move(response));
  };
  try {
    if (const auto taken = dispatch(request, guarded); !taken) {
      guarded(refusal_response(taken.error()));
    }
  } catch (const std::exception& error) {
    guarded(failure_response(error));
  }
}

Checked<void> Api::dispatch(const Request& request, const Respond& respond) {
  if (auto ours = check_host_and_origin(request, options_.hosting); !ours) return ours;
  if (hub_.house().vitals.stopping) return refuse(Fault::unavailable, "server.stopping");
  const std::string visitor = visitor_address(request, options_.hosting);
  if (!requests_.take(visitor, loop_.now())) return refuse(Fault::too_many, "server.too_fast");

  const std::string_view path = request.path();
  const std::string_view method =
      request.method == "HEAD" ? std::string_view("GET") : request.method;
  const Route* route = nullptr;
  std::string allowed;
  for (const Route& one : routes_) {
    if (!match(one.pattern, path)) continue;
    allowed.append(allowed.empty() ? "" : ", ").append(one.method);
    if (one.method != method) continue;
    route = &one;
    break;
  }
  if (allowed.empty()) {
    if (path.starts_with("/api/") || !path.starts_with('/')) {
      return refuse(Fault::not_found, "server.no_route");
    }
    if (method == "GET") return client_file(request, options_.client_folder).map(respond);
    allowed = "GET";
  }
  if (route == nullptr) {
    Response response =
        refusal_response({Fault::wrong_method, {"server.wrong_method", {{"method", allowed}}}});
    response.headers["Allow"] = allowed;
    respond(std::move(response));
    return {};
  }

  const bool parsed = !path.starts_with(shelf_path) && !trimmed(request.body).empty();
  auto body = parsed ? parse_json(request.body, options_.limits.json_depth) : Checked<Json>();
  if (!body) return pass_on(body);
  route->serve({request, visitor, *match(route->pattern, path), std::move(*body), respond});
  return {};
}

Response Api::reject(Rejection why) const {
  Refusal refusal{Fault::bad_request, {"server.not_http"}};
  if (why == Rejection::too_many_connections) refusal = {Fault::too_many, {"server.crowded"}};
  if (why == Rejection::head_too_large) refusal = {Fault::too_large, {"server.long_head"}};
  if (why == Rejection::body_too_large) {
    refusal = {Fault::too_large, {"input.too_long", {{"limit", options_.limits.body_bytes}}}};
  }
  if (why == Rejection::file_too_large) {
    refusal = {Fault::too_large, {"shelf.long_file", {{"limit", options_.limits.import_bytes}}}};
  }
  Response response = refusal_response(refusal);
  add_security_headers(response, "");
  return response;
}

Checked<void> Api::admit_new_tables(const Call& call) {
  if (call.request.is_crowded || hub_.is_overloaded()) {
    ++hub_.house().vitals.refused_tables;
    return refuse(Fault::too_many, "server.overloaded");
  }
  if (new_tables_.take(call.visitor, loop_.now())) return {};
  return refuse(Fault::too_many, "server.too_fast");
}

Response Api::metrics(const Request& request) const {
  const std::string& wanted = options_.metrics_token;
  if (wanted.empty()) return refusal_response({Fault::not_found, {"server.no_route"}});
  const auto given = bearer_tokens(request);
  if (given.empty() || hash_of_token(given.front()) != hash_of_token(wanted)) {
    return refusal_response({Fault::no_token, {"server.no_metrics_token"}});
  }
  return metrics_response(hub_);
}

void Api::open_table(const Call& call) {
  hub_.open_table(call.body, [this, respond = call.respond](const Checked<Json>& table) {
    if (table && table->at("phase") == "seating" && options_.on_invitation) {
      options_.on_invitation(table->at("code"));
    }
    respond(response_for(table, 201));
  });
}

void Api::find_room(const Call& call) {
  // Every guess is paid for first, so that many sent at once gain nothing.
  if (!wrong_codes_.take(call.visitor, loop_.now())) {
    return call.respond(refusal_response({Fault::too_many, {"server.too_many_guesses"}}));
  }
  std::string typed = call.slots[0];
  for (auto space = typed.find("%20"); space != std::string::npos; space = typed.find("%20")) {
    typed.erase(space, 3);
  }
  const auto code = read_room_code(typed);
  if (!code) return call.respond(refusal_response({Fault::not_found, {"server.bad_code"}}));
  hub_.find_code(*code, [this, visitor = call.visitor,
                         respond = call.respond](const Checked<std::string>& id) {
    if (id) wrong_codes_.refund(visitor);
    respond(response_for(
        id.map([](const std::string& found) { return Json{{"ok", true}, {"id", found}}; })));
  });
}

void Api::review_table(const Call& call) {
  hub_.room(call.slots[0])
      ->read([this, visitor = call.visitor,
              respond = call.respond](const Checked<const Table*>& table) {
        if (!table) return respond(refusal_response(table.error()));
        const auto service = [kinds = hub_.house().kinds, record = record_text((*table)->state())](
                                 const Json& /*request*/, const std::stop_token& stop) {
          return read_record(kinds, record).and_then([&](const PlayedGame& played) {
            return review(played, stop).map([&](const Review& done) {
              return write_review(played, done);
            });
          });
        };
        // The request that asked is gone by now, and a review needs nothing from it.
        const Request none;
        ask_aside({.request = none, .visitor = visitor, .respond = respond}, service,
                  Pool::Jobs::slow);
      });
}

void Api::ask_game(const Call& call) {
  if (const auto kind = find_game(hub_.house().kinds, call.slots[0])) {
    const auto service = (*kind)->services.find(call.slots[1]);
    if (service != (*kind)->services.end()) {
      const bool slow = (*kind)->slow_services.contains(service->first);
      return ask_aside(call, service->second, slow ? Pool::Jobs::slow : Pool::Jobs::quick);
    }
  }
  call.respond(refusal_response({Fault::not_found, {"server.no_route"}}));
}

void Api::ask_referee(const Call& call) {
  const auto service = [this](const Json& request, const std::stop_token& stop) {
    return referee(hub_.house().kinds, request, {Millis(options_.limits.thinking_ms), stop});
  };
  const bool thinks = !Fields(call.body, "request", Fault::bad_request).any("suggest").is_null();
  ask_aside(call, service, thinks ? Pool::Jobs::slow : Pool::Jobs::quick);
}

void Api::ask_aside(const Call& call, Service service, Pool::Jobs job) {
  const bool slow = job == Pool::Jobs::slow;
  Pool& pool = slow ? slow_questions_ : questions_;
  if (!pool.has_place_for(call.visitor, options_.limits.questions)) {
    return call.respond(refusal_response({Fault::too_many, {"server.thinking"}}));
  }
  auto answer = [&loop = loop_, service = std::move(service), request = call.body,
                 abandoned = slow ? call.request.abandoned : std::stop_token(),
                 respond = call.respond](const std::stop_token& closing) mutable {
    std::stop_source stop;
    const std::stop_callback on_closing(closing, [&] { stop.request_stop(); });
    const std::stop_callback on_abandoned(abandoned, [&] { stop.request_stop(); });
    Response response;
    try {
      auto reply = service(request, stop.get_token());
      if (reply && reply->is_object()) (*reply)["ok"] = true;
      response = response_for(reply);
    } catch (const std::exception& error) {
      response = failure_response(error);
    }
    loop.post(
        [respond = std::move(respond), response = std::move(response)] { respond(response); });
  };
  pool.submit(std::move(answer), call.visitor);
}

Json Api::describe_server() const {
  Json games = Json::object();
  for (const GameKind& kind : hub_.house().kinds) {
    games[std::string(kind.name)] = {
        {"least_seats", kind.least_seats}, {"most_seats", kind.most_seats},
        {"levels", kind.levels},           {"default_level", kind.default_level},
        {"has_draws", kind.has_draws},     {"has_clocks", kind.has_clocks}};
  }
  return {{"ok", true},
          {"version", PARLOUR_VERSION},
          {"addresses", options_.hosting.addresses()},
          {"games", std::move(games)}};
}

}  // namespace parlour
