#include "fronts/server/tables_api.hpp"

#include "base/strings.hpp"
#include "fronts/server/replies.hpp"
#include "host/archive/export.hpp"
#include "table/dice/digest.hpp"
#include "table/view.hpp"

namespace parlour {
namespace {

std::optional<std::string_view> query_value(const Request& request, const std::string& name) {
  std::string_view query = std::string_view(request.target).substr(request.path().size());
  while (!query.empty()) {
    const std::string_view pair = query.substr(1, query.find('&', 1) - 1);
    query.remove_prefix(pair.size() + 1);
    if (pair.starts_with(name + '=')) return pair.substr(name.size() + 1);
  }
  return std::nullopt;
}

/// With nowhere to send to yet.
Checked<Listener> listener_in(const Request& request) {
  const int after = parse_int(query_value(request, "after").value_or("0")).value_or(-1);
  if (after < 0) return refuse(Fault::bad_request, "server.bad_after");
  const std::string_view state = query_value(request, "state").value_or("whole");
  if (state != "whole" && state != "changes") return refuse(Fault::bad_request, "server.bad_state");
  return Listener{.heard = after, .wants_changes = state == "changes"};
}

/// Answers with what `make` makes of the table, or with why there is none.
Room::Done answer_with(Respond respond, std::function<Response(const Table&)> make) {
  return
      [respond = std::move(respond), make = std::move(make)](const Checked<const Table*>& table) {
        respond(table ? make(**table) : refusal_response(table.error()));
      };
}

struct SeatRequest {
  Table::Guest guest;
  std::string secret;  ///< The token is made from it, so that a repeat gets the same one.
};

Checked<SeatRequest> read_seat_request(const Json& body, int name_length) {
  Fields fields(body, "request", Fault::bad_request);
  const auto name = read_name(fields.text("name").value_or(""), name_length);
  const auto seat = fields.integer("seat", 0, 1000);
  const auto seed_hash = read_digest(fields, "seed_hash");
  const std::string secret = fields.text("request_id").value_or(new_secret());
  if (auto read = fields.finish(); !read) return pass_on(read);
  if (!name) return pass_on(name);
  if (!seed_hash) return pass_on(seed_hash);
  if (secret.size() < shortest_secret_id) {
    return refuse(Fault::bad_request, "server.short_request_id", {{"least", shortest_secret_id}});
  }
  return SeatRequest{{*name, seat, *seed_hash}, secret};
}

}  // namespace

std::vector<std::string> bearer_tokens(const Request& request) {
  const auto parts = split_on_spaces(request.header("authorization"));
  if (parts.size() != 2 || lower_case(parts[0]) != "bearer") return {};
  return {std::string(parts[1])};
}

bool is_token_list(const Json& tokens) {
  return tokens.is_array() && tokens.size() <= most_tokens &&
         std::all_of(tokens.begin(), tokens.end(), [](const Json& one) { return one.is_string(); });
}

TablesApi::TablesApi(Hub& hub, RateLimit& requests)
    : hub_(hub),
      house_(hub.house()),
      requests_(requests),
      actions_(house_.limits.actions_per_second, std::chrono::seconds(1)),
      reactions_(10, std::chrono::seconds(10)) {}

void TablesApi::show(const Call& call) {
  hub_.room(call.slots[0])->read(answer_with(call.respond, [](const Table& table) {
    return json_response(whole_view(table.state()));
  }));
}

void TablesApi::record(const Call& call) {
  hub_.room(call.slots[0])->read(answer_with(call.respond, [](const Table& table) {
    const TableState& state = table.state();
    return download_response(record_text(state) + '\n',
                             export_file_name(state, record_format_name));
  }));
}

void TablesApi::events(const Call& call) {
  const auto listener = listener_in(call.request);
  if (!listener) return call.respond(refusal_response(listener.error()));
  const auto room = hub_.room(call.slots[0]);
  room->read(
      answer_with(call.respond, [this, room, listener = *listener, visitor = call.visitor,
                                 wants_socket = call.request.wants_socket](const Table& table) {
        if (!wants_socket) {
          return json_text_response(with_events(R"({"ok":true})", table.state(), listener.heard));
        }
        return Response{
            .upgrade = std::bind_front(&TablesApi::open_socket, this, room, visitor, listener)};
      }));
}

void TablesApi::act(const Call& call) {
  const auto answer = [respond = call.respond,
                       kinds = house_.kinds](const Checked<Room::Acted>& acted) {
    respond(response_for(acted.map([&](const Room::Acted& done) {
      const TableState& state = done.table->state();
      if (done.version == state.version()) return whole_view(state);
      return whole_view(replay(kinds, std::span(state.log).first(done.version)));
    })));
  };
  const auto taken =
      submit(*hub_.room(call.slots[0]), bearer_tokens(call.request), call.body, answer);
  if (!taken) call.respond(refusal_response(taken.error()));
}

Checked<void> TablesApi::submit(Room& room, const std::vector<std::string>& tokens,
                                const Json& request,
                                std::function<void(Checked<Room::Acted>)> done) {
  if (tokens.empty()) return refuse(Fault::no_token, "server.no_token");
  auto command = read_command(request);
  if (!command) return pass_on(command);
  // Counted by token, so that a watcher's flood does not use up the players' share.
  const std::string sender = hash_of_token(tokens.front());
  const bool reacts = std::holds_alternative<ask::React>(command->ask);
  if (!(reacts ? reactions_ : actions_).take(sender, house_.loop.now())) {
    return refuse(Fault::too_many, "server.too_fast");
  }
  room.act(tokens, std::move(*command), std::move(done));
  return {};
}

void TablesApi::take_seat(const Call& call) {
  const auto asked = read_seat_request(call.body, house_.limits.name_length);
  if (!asked) return call.respond(refusal_response(asked.error()));
  const auto reply = std::make_shared<Json>(Json{{"ok", true}});
  hub_.room(call.slots[0])
      ->change(
          [asked = *asked, reply](Table& table, Moment now) {
            const std::string token = derive_secret(table.secrets().root, "guest " + asked.secret);
            return table.seat_guest(asked.guest, token, now).map([&](int seat) {
              reply->update({{"seat", seat}, {"token", token}});
            });
          },
          answer_with(call.respond, [reply](const Table&) { return json_response(*reply, 201); }));
}

void TablesApi::replace_token(const Call& call) {
  const auto tokens = bearer_tokens(call.request);
  if (tokens.empty()) return call.respond(refusal_response({Fault::no_token, {"server.no_token"}}));
  const int seat = parse_int(call.slots[1]).value_or(-1);
  const std::string token = new_secret();
  hub_.room(call.slots[0])
      ->change(
          [host_token = tokens.front(), seat, token](Table& table, Moment now) -> Checked<void> {
            const auto holder = table.secrets().holder_of(host_token);
            if (!holder) return refuse(Fault::no_token, "server.unknown_token");
            if (!holder->host) return refuse(Fault::forbidden, "table.host_only");
            return table.replace_token(seat, token, now);
          },
          answer_with(call.respond, [seat, token](const Table&) {
            return json_response({{"ok", true}, {"seat", seat}, {"token", token}});
          }));
}

}  // namespace parlour
