// What is said on a table's WebSocket.
#include "base/strings.hpp"
#include "fronts/server/replies.hpp"
#include "fronts/server/tables_api.hpp"
#include "table/dice/digest.hpp"

namespace parlour {
namespace {

Json socket_answer(const Json& request_id, const Checked<int>& version) {
  Json answer = version ? Json() : reply_for(version.error());
  answer["ok"] = version.has_value();
  if (version) answer["version"] = *version;
  answer["type"] = "answer";
  answer["request_id"] = request_id;
  answer["status"] = version ? 200 : status_of(version.error().fault);
  return answer;
}

Checked<std::vector<std::string>> read_tokens(const Json& message) {
  const Json given =
      message.contains("tokens") ? message["tokens"] : Json::array({message["token"]});
  if (!is_token_list(given)) {
    return refuse(Fault::bad_request, "server.bad_tokens", {{"limit", most_tokens}});
  }
  return given.get<std::vector<std::string>>();
}

}  // namespace

SocketHandler TablesApi::open_socket(const std::shared_ptr<Room>& room, std::string visitor,
                                     Listener newcomer, Send send) {
  newcomer.send = std::move(send);
  const auto listener = std::make_shared<Listener>(std::move(newcomer));
  const auto open = std::make_shared<bool>(true);
  room->read([this, room, listener, open](const Checked<const Table*>& table) {
    if (!table) return listener->send(nullptr);
    if (*open) room->audience().admit(listener, **table, house_.loop.now());
  });
  const auto on_message = [this, room, listener,
                           visitor = std::move(visitor)](std::string_view text) {
    const auto message = is_digest(trimmed(text)) ? Checked<Json>(Json{{"token", trimmed(text)}})
                                                  : parse_json(text, house_.limits.json_depth);
    const auto heard = message.and_then([&](const Json& json) -> Checked<void> {
      if (requests_.take(visitor, house_.loop.now())) return hear(room, listener, json);
      return refuse(Fault::too_many, "server.too_fast");
    });
    if (heard) return;
    const Json id = message && message->is_object() ? message->value("request_id", Json()) : Json();
    listener->tell(socket_answer(id, pass_on(heard)));
  };
  return {on_message, [room, listener, open] {
            *open = false;
            room->audience().dismiss(listener);
          }};
}

Checked<void> TablesApi::hear(const std::shared_ptr<Room>& room,
                              const std::shared_ptr<Listener>& listener, const Json& message) {
  if (!message.is_object()) return refuse(Fault::bad_request, "server.bad_message");
  if (message.contains("token") || message.contains("tokens")) {
    auto tokens = read_tokens(message);
    if (!tokens) return pass_on(tokens);
    listener->tokens = std::move(*tokens);
    room->read([room, listener](const Checked<const Table*>& table) {
      if (!table) return listener->send(nullptr);
      room->audience().welcome(*listener, **table);
    });
    if (!message.contains("action")) return {};
  }
  if (message.value("type", Json()) == "ping") {
    listener->tell({{"type", "pong"}, {"now", epoch_millis(house_.loop.now())}});
    return {};
  }
  if (!message.contains("action")) return refuse(Fault::bad_request, "server.bad_message");
  Json request = message;
  for (const char* name : {"type", "token", "tokens"}) request.erase(name);
  return submit(
      *room, listener->tokens, request,
      [listener, id = message.value("request_id", Json())](const Checked<Room::Acted>& acted) {
        listener->tell(
            socket_answer(id, acted.map([](const Room::Acted& done) { return done.version; })));
      });
}

}  // namespace parlour
