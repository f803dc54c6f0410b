// What is said on a table's socket.
#include "base/platform_hashes.hpp"
#include "base/strings.hpp"
#include "host/routes/routes.hpp"

namespace parlour {
namespace {

struct TableSocket {
  Context& context;
  Households& households;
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

/// A device's key is checked each time, since the device may be removed while it listens.
Async<Checked<Credentials>> credentials_of(Households& households,
                                           std::vector<std::string> tokens) {
  Credentials shown{std::move(tokens)};
  const auto key = std::ranges::find_if(
      shown.tokens, [](const std::string& token) { return household_of_key(token).has_value(); });
  if (key == shown.tokens.end()) co_return shown;
  const auto member = co_await households.member_with(*key);
  if (!member && member.error().fault != Fault::no_token) co_return pass_on(member);
  if (member) shown.member = *member;
  co_return shown;
}

Async<void> welcome(SharedSocket socket) {
  Credentials& kept = socket->listener->shown;
  const auto shown = co_await credentials_of(socket->households, kept.tokens);
  if (!shown) co_return socket->listener->send(nullptr);
  if (shown->tokens == kept.tokens) kept = *shown;
  const auto read = co_await socket->open->read();
  if (!read) co_return socket->listener->send(nullptr);
  socket->open->listeners().welcome(*socket->listener, socket->open->table());
}

Async<void> act_and_answer(SharedSocket socket, Json action) {
  for (const char* name : {"type", "token", "tokens", "present"}) action.erase(name);
  Checked<int> version;
  try {
    const auto shown = co_await credentials_of(socket->households, socket->listener->shown.tokens);
    if (shown) {
      version = co_await submit_action(socket->context, *socket->open, *shown, action);
    } else {
      version = pass_on(shown);
    }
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
    const Json present = message.value("present", Json());
    const auto is_seat = [](const Json& seat) { return seat.is_number_unsigned() && seat < 1000; };
    if (!present.is_null() &&
        (!present.is_array() || !std::all_of(present.begin(), present.end(), is_seat))) {
      return refuse(Fault::bad_request, "server.bad_present");
    }
    socket->listener->shown = {tokens.get<std::vector<std::string>>()};
    socket->listener->present.reset();
    if (!present.is_null()) socket->listener->present = present.get<std::set<int>>();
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
      TableSocket{call.context, call.households, std::move(open),
                  std::make_shared<Listener>(std::move(listener)), call.request.visitor});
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
