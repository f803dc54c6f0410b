#include "host/host.hpp"

#include "base/strings.hpp"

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

Async<void> wind_down_then(Tables& tables, Loop::Callback done) {
  co_await tables.wind_down();
  done();
}

}  // namespace

Host::Host(GameKinds kinds, HostOptions options, World world)
    : context_{kinds, std::move(options), world},
      tables_(context_),
      routes_{{"POST", "/api/v1/tables", routes::open_table},
              {"GET", "/api/v1/tables/*", routes::show_table},
              {"POST", "/api/v1/tables/*/actions", routes::act},
              {"GET", "/api/v1/tables/*/events", routes::events},
              {"POST", "/api/v1/tables/*/seats", routes::take_seat},
              {"POST", "/api/v1/tables/*/seats/*/token", routes::replace_token},
              {"GET", "/api/v1/rooms/*", routes::find_room},
              {"GET", "/api/v1/tables/*/record", routes::record},
              {"GET", "/api/v1/tables/*/export/*", routes::export_table},
              {"DELETE", "/api/v1/tables/*", routes::delete_table},
              {"POST", "/api/v1/shelf/list", routes::list_games},
              {"POST", "/api/v1/shelf/scoreboard", routes::scoreboard},
              {"POST", "/api/v1/shelf/import", routes::import_games},
              {"GET", "/api/v1/tables/*/review", routes::review_table},
              {"POST", "/api/v1/referee", routes::ask_referee},
              {"POST", "/api/v1/games/*/*", routes::ask_game},
              {"GET", "/api/v1/server", routes::describe_server},
              {"GET", "/healthz", routes::check_health}} {
  for (const auto& service : context_.options.services) {
    routes_.push_back({"POST", "/api/v1/" + service.first, routes::ask_front});
  }
}

Checked<void> Host::admit(const std::string& visitor) {
  if (context_.stopping) return refuse(Fault::unavailable, "server.stopping");
  return context_.charge(context_.requests, visitor);
}

void Host::handle(ApiRequest request, Respond respond) {
  context_.background.start(answer(std::move(request), std::move(respond)));
}

void Host::wind_down(Loop::Callback done) {
  context_.background.start(wind_down_then(tables_, std::move(done)));
}

Async<void> Host::answer(ApiRequest request, Respond respond) {
  Checked<Response> response;
  try {
    response = co_await route(std::move(request));
  } catch (const std::exception& error) {
    response = context_.failure(error);
  }
  respond(response ? std::move(*response) : refusal_response(response.error()));
}

AsyncResponse Host::route(ApiRequest request) {
  if (const auto admitted = admit(request.visitor); !admitted) co_return pass_on(admitted);
  std::string allowed;
  for (const Route& one : routes_) {
    auto slots = match(one.pattern, request.path);
    if (!slots) continue;
    allowed.append(allowed.empty() ? "" : ", ").append(one.method);
    if (one.method != request.method) continue;

    const bool is_json = !request.path.starts_with(archive_path) && !trimmed(request.body).empty();
    auto body = is_json ? parse_json(request.body, context_.limits.json_depth) : Checked<Json>();
    if (!body) co_return pass_on(body);
    const Call call{context_, tables_, std::move(request), std::move(*slots), std::move(*body)};
    co_return co_await one.serve(call);
  }
  if (allowed.empty()) co_return refuse(Fault::not_found, "server.no_route");
  co_return wrong_method_response(allowed);
}

}  // namespace parlour
