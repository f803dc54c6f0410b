#include "server/audience.hpp"

#include "table/view.hpp"

namespace parlour {
namespace {

SharedText events_message(const TableState& state, int after, Moment now) {
  const Json head = {
      {"type", "events"}, {"now", epoch_millis(now)}, {"state", present_view(state)}};
  return std::make_shared<const std::string>(with_events(head, state, after));
}

Json roles_of(const Listener& listener, const TableSecrets& secrets) {
  Json roles = Json::array();
  for (const std::string& token : listener.tokens) {
    const Actor holder = secrets.holder_of(token).value_or(Actor{});
    roles.push_back(holder.host ? Json("host") : or_null(holder.seat));
  }
  return roles;
}

}  // namespace

void Listener::tell(const Json& message) const {
  send(std::make_shared<const std::string>(json_text(message)));
}

void Audience::admit(const std::shared_ptr<Listener>& listener, const Table& table, Moment now) {
  listener->send(events_message(table.state(), listener->heard, now));
  listener->heard = table.state().version();
  listeners_.push_back(listener);
  seat_hashes_ = table.secrets().seat_hashes;
  tell_presence();
}

void Audience::welcome(Listener& listener, const Table& table) {
  listener.roles = roles_of(listener, table.secrets());
  listener.tell({{"type", "welcome"}, {"roles", listener.roles}});
  tell_presence();
}

void Audience::dismiss(const std::shared_ptr<Listener>& listener) {
  std::erase(listeners_, listener);
  tell_presence();
}

void Audience::publish(const Table& table, Moment now) {
  const TableState& state = table.state();
  std::map<int, SharedText> messages;  // Nearly always one serves everybody.
  for (const auto& listener : listeners_) {
    if (listener->heard == state.version()) continue;
    SharedText& message = messages[listener->heard];
    if (!message) message = events_message(state, listener->heard, now);
    listener->send(message);
    listener->heard = state.version();
  }
  if (seat_hashes_ == table.secrets().seat_hashes) return;
  seat_hashes_ = table.secrets().seat_hashes;
  for (const auto& listener : listeners_) {
    if (!listener->roles.is_null() && listener->roles != roles_of(*listener, table.secrets())) {
      welcome(*listener, table);
    }
  }
}

void Audience::tell_all(const Json& message) const {
  const auto text = std::make_shared<const std::string>(json_text(message));
  for (const auto& listener : listeners_) listener->send(text);
}

void Audience::send_home() {
  tell_all({{"type", "deleted"}});
  listeners_.clear();
}

Json Audience::presence() const {
  std::vector<bool> present(seat_hashes_.size());
  int watchers = 0;
  for (const auto& listener : listeners_) {
    bool plays = false;
    for (const Json& role : listener->roles) {
      if (role.is_number()) present.at(role.get<std::size_t>()) = plays = true;
    }
    if (!plays) ++watchers;
  }
  return {{"type", "presence"}, {"seats", present}, {"watchers", watchers}};
}

void Audience::tell_presence() {
  if (Json now = presence(); now != presence_) {
    presence_ = std::move(now);
    tell_all(presence_);
  }
}

}  // namespace parlour
