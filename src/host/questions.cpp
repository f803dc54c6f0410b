#include "host/questions.hpp"

#include "games/common/referee.hpp"
#include "games/common/reviewer.hpp"
#include "table/played_game.hpp"

namespace parlour {
namespace {

Checked<Json> reply_to(GameKinds kinds, const std::string& topic, const Json& body,
                       const RefereeLimits& limits) {
  if (topic == "referee") return referee(kinds, body, limits);
  if (topic == "review") {
    return read_record(kinds, body.get_ref<const std::string&>())
        .and_then([&](const PlayedGame& game) { return review_game(game, {.stop = limits.stop}); })
        .map([](WrittenReview review) { return std::move(review.json); });
  }
  const std::size_t slash = topic.find('/');
  return find_game(kinds, topic.substr(0, slash)).and_then([&](const GameKind* kind) {
    return kind->services.at(topic.substr(slash + 1))(body, limits.stop);
  });
}

std::string reply_text(Json reply) {
  if (reply.is_object()) reply["ok"] = true;
  return json_text(reply);
}

std::string choose_move(GameKinds kinds, const Json& asked) {
  std::optional<TableState> state;
  for (const Json& text : asked.at("log")) {
    LogEntry entry = read_entry(kinds, text);
    state ? state->follow(std::move(entry)) : void(state.emplace(std::move(entry)));
  }
  return state->game->choose({.level = asked.at("level"),
                              .seed = asked.at("seed"),
                              .limit = Millis(asked.at("millis").get<int>()),
                              .may_claim = asked.at("may_claim")});
}

/// Throws what the thinker threw.
Async<Checked<std::string>> send_to(Thinkers& thinkers, Lane lane, std::string asked,
                                    std::stop_token stop) {
  std::optional<std::string> text;
  co_await suspend([&](std::coroutine_handle<> waiter) {
    thinkers.ask(lane, std::move(asked), stop, [&text, waiter](std::optional<std::string> given) {
      text = std::move(given);
      waiter.resume();
    });
  });
  if (!text) co_return refuse(Fault::unavailable, "server.failed");
  Json answer = Json::parse(*text);
  if (answer.contains("failure")) throw std::runtime_error(answer["failure"].get<std::string>());
  if (answer.contains("text")) co_return std::move(answer["text"].get_ref<std::string&>());
  Refusal refusal{answer["fault"].get<Fault>(), {answer["key"], answer["params"]}};
  if (!answer["index"].is_null()) refusal.index = answer["index"].get<std::size_t>();
  co_return tl::unexpected(std::move(refusal));
}

}  // namespace

Async<Checked<std::string>> ask_question(const Context& context, const Question& question) {
  const World& world = context.world;
  const int millis = context.limits.thinking_ms;
  if (world.thinkers != nullptr) {
    const Json asked = {{"topic", question.topic}, {"body", question.body}, {"millis", millis}};
    co_return co_await send_to(*world.thinkers, question.lane, json_text(asked), question.stop);
  }
  const auto job = [&](const std::stop_token& closing) {
    std::stop_source stop;
    const std::stop_callback on_closing(closing, [&] { stop.request_stop(); });
    const std::stop_callback on_stop(question.stop, [&] { stop.request_stop(); });
    const RefereeLimits limits{Millis(millis), stop.get_token()};
    return reply_to(context.kinds, question.topic, question.body, limits).map(reply_text);
  };
  co_return co_await on_worker<Checked<std::string>>(world, question.lane, question.asker, job);
}

Async<std::string> ask_for_move(Thinkers& thinkers, Lane lane, const TableState& state,
                                const Thinking& thinking) {
  const Json asked = {{"log", state.log},
                      {"level", thinking.level},
                      {"seed", thinking.seed},
                      {"millis", thinking.limit.count()},
                      {"may_claim", thinking.may_claim}};
  auto action = co_await send_to(thinkers, lane, json_text(asked), thinking.stop);
  if (action || thinking.stop.stop_requested()) co_return action.value_or("");
  throw std::runtime_error("its worker was lost");
}

std::string answer_as_thinker(GameKinds kinds, std::string_view asked) try {
  const Json question = Json::parse(asked);
  if (question.contains("log")) return json_text({{"text", choose_move(kinds, question)}});
  const RefereeLimits limits{Millis(question.at("millis").get<int>())};
  auto reply = reply_to(kinds, question.at("topic"), question.at("body"), limits);
  if (reply) return json_text({{"text", reply_text(std::move(*reply))}});
  const auto& [fault, reason, index] = reply.error();
  return json_text({{"fault", fault},
                    {"key", reason.key},
                    {"params", reason.params},
                    {"index", index ? Json(*index) : Json()}});
} catch (const std::exception& error) {
  return json_text({{"failure", error.what()}});
}

}  // namespace parlour
