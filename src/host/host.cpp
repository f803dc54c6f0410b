#include "host/host.hpp"

#include "base/strings.hpp"
#include "host/routes/household_routes.hpp"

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

/// A key that is sent must be good, so that a device that was removed is told so.
Async<Checked<void>> prove_member(Call& call, Audience audience) {
  const std::string key = call.request.token.value_or("");
  const bool is_needed = audience != Audience::anyone && audience != Audience::anyone_or_device;
  if (audience == Audience::anyone || key.empty() ||
      !(household_of_key(key) || call.households.is_folder_key(key))) {
    co_return is_needed ? refuse(Fault::no_token, "household.unknown_key") : Checked<void>();
  }
  if (is_needed && call.slots[0] != folder_household && call.households.is_folder_key(key)) {
    const auto named = co_await call.households.find(call.slots[0]);
    if (!named) co_return pass_on(named);
    if ((*named)->version() == 0) co_return refuse(Fault::not_found, "household.unknown_key");
    call.member.emplace(*named, "");
    co_return Checked<void>();
  }
  auto member = co_await call.households.member_with(key);
  if (!member) co_return pass_on(member);
  if (is_needed && member->household().id() != call.slots[0]) {
    co_return refuse(Fault::no_token, "household.unknown_key");
  }
  call.member = std::move(*member);
  co_return Checked<void>();
}

Checked<void> read_body(Call& call) {
  const ApiRequest& request = call.request;
  if (takes_long_body(request.path) || trimmed(request.body).empty()) return {};
  return parse_json(request.body, call.context.limits.json_depth).map([&](Json body) {
    call.body = std::move(body);
    if (!call.member || !call.body.contains("pin")) return;
    call.pin = call.body["pin"];
    call.body.erase("pin");
  });
}

Checked<void> check_audience(Call& call, const Route& route) {
  Checked<void> allowed;
  if (route.audience == Audience::family) allowed = call.member->check_family();
  if (route.audience == Audience::grown_up) {
    allowed = check_grown_up(call.context, *call.member, call.pin);
  }
  if (!allowed || !route.pattern.starts_with("/api/v1/households/*/people/*")) return allowed;
  return call.member->acting_as(call.slots[1]).map([&](const Person* person) {
    call.slots[1] = person->id;
  });
}

Async<void> wind_down_then(Tables& tables, Loop::Callback done) {
  co_await tables.wind_down();
  done();
}

}  // namespace

bool takes_long_body(std::string_view path) {
  return path.starts_with("/api/v1/shelf/") || match("/api/v1/households/*/import", path);
}

Host::Host(GameKinds kinds, HostOptions options, World world)
    : context_{kinds, std::move(options), world},
      tables_(context_),
      households_(context_),
      reviews_(context_, households_),
      routes_(all_routes()) {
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

    Call call{context_, tables_, households_, reviews_, std::move(request), std::move(*slots)};
    const auto proved = co_await prove_member(call, one.audience);
    if (!proved) co_return pass_on(proved);
    if (auto read = read_body(call); !read) co_return pass_on(read);
    if (auto allowed_in = check_audience(call, one); !allowed_in) co_return pass_on(allowed_in);
    co_return co_await one.serve(call);
  }
  if (allowed.empty()) co_return refuse(Fault::not_found, "server.no_route");
  co_return wrong_method_response(allowed);
}

}  // namespace parlour
