// Questions that change nothing: the referee, the games' services, reviews, and the host itself.
#include "games/common/actions.hpp"
#include "games/common/referee.hpp"
#include "games/common/reviewer.hpp"
#include "host/routes/routes.hpp"
#include "table/played_game.hpp"
#include "table/view.hpp"

namespace parlour {
namespace {

AsyncResponse ask_service(const Call& call, Lane lane, Service service) {
  const auto work = [&](const std::stop_token& stop) {
    return service(call.body, stop).map([](Json reply) {
      if (reply.is_object()) reply["ok"] = true;
      return json_response(reply);
    });
  };
  co_return co_await answer_on_worker(call, lane, call.context.limits.questions, work);
}

bool may_take_long(const Json& referee_request) {
  constexpr std::size_t most_quick_actions = 1000;
  Fields fields(referee_request, "request", Fault::bad_request);
  return !fields.any("suggest").is_null() || fields.any("judge") == true ||
         fields.list("actions").size() > most_quick_actions;
}

AsyncResponse no_route() {
  co_return refuse(Fault::not_found, "server.no_route");
}

}  // namespace

AsyncResponse answer_on_worker(const Call& call, Lane lane, int most_waiting,
                               std::function<Checked<Response>(const std::stop_token&)> work) {
  const World& world = call.context.world;
  if (!world.workers.has_place(lane, call.request.visitor, most_waiting)) {
    co_return refuse(Fault::too_many, "server.thinking");
  }
  // A client that only closes its sending side looks the same as one that has gone, so only long
  // searches, which answer with the best that they have, are stopped for it.
  const auto abandoned = lane == Lane::long_question ? call.request.abandoned : std::stop_token();
  const auto job = [&](const std::stop_token& closing) {
    std::stop_source stop;
    const std::stop_callback on_closing(closing, [&] { stop.request_stop(); });
    const std::stop_callback on_abandoned(abandoned, [&] { stop.request_stop(); });
    return work(stop.get_token());
  };
  co_return co_await on_worker<Checked<Response>>(world, lane, call.request.visitor, job);
}

AsyncResponse routes::ask_referee(const Call& call) {
  const Lane lane = may_take_long(call.body) ? Lane::long_question : Lane::quick_question;
  return ask_service(call, lane, [&call](const Json& request, const std::stop_token& stop) {
    return referee(call.context.kinds, request, {Millis(call.context.limits.thinking_ms), stop});
  });
}

AsyncResponse routes::ask_game(const Call& call) {
  const auto kind = find_game(call.context.kinds, call.slots[0]);
  if (!kind) return no_route();
  const auto service = (*kind)->services.find(call.slots[1]);
  if (service == (*kind)->services.end()) return no_route();
  const bool slow = (*kind)->slow_services.contains(service->first);
  return ask_service(call, slow ? Lane::long_question : Lane::quick_question, service->second);
}

AsyncResponse routes::ask_front(const Call& call) {
  const std::string name = call.request.path.substr(call.request.path.rfind('/') + 1);
  return ask_service(call, Lane::quick_question, call.context.options.services.at(name));
}

AsyncResponse routes::review_table(const Call& call) {
  return ask_service(call, Lane::long_question, [&call](const Json&, const std::stop_token& stop) {
    return stored_table(call)
        .and_then([&](const Table& table) {
          return read_record(call.context.kinds, record_text(table.state()));
        })
        .and_then([&](const PlayedGame& played) { return review_game(played, {.stop = stop}); })
        .map([](WrittenReview review) { return std::move(review.json); });
  });
}

AsyncResponse routes::describe_server(const Call& call) {
  Json games = Json::object();
  for (const GameKind& kind : call.context.kinds) {
    games[std::string(kind.name)] = {
        {"least_seats", kind.least_seats}, {"most_seats", kind.most_seats},
        {"levels", kind.levels},           {"default_level", kind.default_level},
        {"has_draws", kind.has_draws},     {"has_clocks", kind.has_clocks}};
  }
  co_return json_response({{"ok", true},
                           {"version", PARLOUR_VERSION},
                           {"addresses", call.context.options.addresses()},
                           {"games", std::move(games)}});
}

AsyncResponse routes::check_health(const Call& call) {
  const auto beaten = co_await call.context.time.beat();
  co_return beaten.map([] { return json_response({{"ok", true}}); });
}

}  // namespace parlour
