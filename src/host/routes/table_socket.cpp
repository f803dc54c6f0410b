// What is said on a table's socket.
#include "base/platform_hashes.hpp"
#include "base/strings.hpp"
#include "host/routes/routes.hpp"

namespace parlour {
namespace {

struct TableSocket {
  Context& context;
  std::shared_ptr<OpenTable> open;
  std::shared_ptr<Listener> listener;
  std::string visitor;
  bool closed = false;
};
using SharedSocket = std::shared_ptr<TableSocket>;

void send_answer(const Listener& listener, const Json& request_id, const Checked<int>& version) {
  // Written as text, since it follows every move.
  std::string text = version ? R"({"ok":true,"version":)" + std::to_string(*version) + '}'
                             : json_text(reply_for(version.error()));
  text.back() = ',';
  text += R"("type":"answer","request_id":)" + json_text(request_id) + R"(,"status":)" +
          std::to_string(version ? 200 : status_of(version.error().fault)) + '}';
  listener.send(std::make_shared<const std::string>(std::move(text)));
}

Async<void> start_listening(SharedSocket socket) {
  const auto read = co_await socket->open->read();
  if (!read) co_return socket->listener->send(nullptr);
  if (socket->closed) co_return;
  socket->open->listeners().add(socket->listener, socket->open->table(), socket->open->now());
}

Async<void> welcome(SharedSocket socket) {
  const auto read = co_await socket->open->read();
  if (!read) co_return socket->listener->send(nullptr);
  socket->open->listeners().welcome(*socket->listener, socket->open->table());
}

Async<void> act_and_answer(SharedSocket socket, Json action) {
  for (const char* name : {"type", "token", "tokens"}) action.erase(name);
  Checked<int> version;
  try {
    version =
        co_await submit_action(socket->context, *socket->open, socket->listener->tokens, action);
  } catch (const std::exception& error) {
    version = socket->context.failure(error);
  }
  send_answer(*socket->listener, action.value("request_id", Json()), version);
}

/// A message that is taken may be moved from.
Checked<void> hear_message(const SharedSocket& socket, Json& message) {
  Context& context = socket->context;
  if (auto allowed = context.charge(context.requests, socket->visitor); !allowed) return allowed;
  if (!message.is_object()) return refuse(Fault::bad_request, "server.bad_message");
  if (message.contains("token") || message.contains("tokens")) {
    const Json tokens =
        message.contains("tokens") ? message["tokens"] : Json::array({message["token"]});
    if (!is_token_list(tokens)) {
      return refuse(Fault::bad_request, "server.bad_tokens", {{"limit", most_tokens}});
    }
    tokens.get_to(socket->listener->tokens);
    context.background.start(welcome(socket));
    if (!message.contains("action")) return {};
  }
  if (message.value("type", Json()) == "ping") {
    socket->listener->tell({{"type", "pong"}, {"now", epoch_millis(socket->open->now())}});
    return {};
  }
  if (!message.contains("action")) return refuse(Fault::bad_request, "server.bad_message");
  context.background.start(act_and_answer(socket, std::move(message)));
  return {};
}

void hear_text(const SharedSocket& socket, std::string_view text) {
  auto message = is_digest(trimmed(text)) ? Checked<Json>(Json{{"token", trimmed(text)}})
                                          : parse_json(text, socket->context.limits.json_depth);
  const auto heard = message.and_then([&](Json& json) { return hear_message(socket, json); });
  if (heard) return;
  const Json id = message && message->is_object() ? message->value("request_id", Json()) : Json();
  send_answer(*socket->listener, id, pass_on(heard));
}

}  // namespace

Response socket_response(const Call& call, std::shared_ptr<OpenTable> open, Listener listener) {
  const auto socket = std::make_shared<TableSocket>(
      TableSocket{call.context, std::move(open), std::make_shared<Listener>(std::move(listener)),
                  call.request.visitor});
  return {.upgrade = [socket](Send send) -> SocketHandler {
    socket->listener->send = std::move(send);
    socket->context.background.start(start_listening(socket));
    return {std::bind_front(hear_text, socket), [socket] {
              socket->closed = true;
              socket->open->listeners().remove(socket->listener);
            }};
  }};
}

}  // namespace parlour
