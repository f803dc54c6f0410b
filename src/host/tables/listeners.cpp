#include "host/tables/listeners.hpp"

#include "table/view.hpp"

namespace parlour {
namespace {

SharedText events_message(const TableState& state, int after, Moment now, std::string_view name,
                          std::string_view view) {
  std::string text = R"({"type":"events","now":)" + std::to_string(epoch_millis(now));
  text.append(",\"").append(name).append("\":").append(view).append("}");
  return std::make_shared<const std::string>(with_events(std::move(text), state, after));
}

Json welcome_for(const Listener& listener, const Table& table) {
  const auto& [tokens, member] = listener.shown;
  const Member::AtTable held = member ? member->at(table) : Member::AtTable();
  Json welcome = {{"type", "welcome"}, {"roles", Json::array()}};
  for (const std::string& token : tokens) {
    Actor holder = table.secrets().holder_of(token).value_or(Actor{});
    if (household_of_key(token)) {
      holder.host = held.hosts;
      if (!held.plays.empty()) holder.seat = held.plays.front();
    }
    welcome["roles"].push_back(holder.host ? Json("host") : or_null(holder.seat));
  }
  if (member) welcome.update(held.view("seats"));
  return welcome;
}

}  // namespace

void Listener::tell(const Json& message) const {
  send(std::make_shared<const std::string>(json_text(message)));
}

void Listeners::add(const std::shared_ptr<Listener>& listener, const Table& table, Moment now) {
  const TableState& state = table.state();
  view_.update(state);
  listener->send(events_message(state, listener->heard, now, "state", view_.whole()));
  listener->heard = state.version();
  listeners_.push_back(listener);
  seat_hashes_ = table.secrets().seat_hashes;
  told_.reset();
  tell_presence();
}

void Listeners::welcome(Listener& listener, const Table& table) {
  listener.welcome = welcome_for(listener, table);
  listener.seats.clear();
  for (const char* list : {"roles", "seats"}) {
    for (const Json& seat : listener.welcome.value(list, Json())) {
      if (seat.is_number() && (!listener.present || listener.present->contains(seat))) {
        listener.seats.insert(seat.get<int>());
      }
    }
  }
  listener.tell(listener.welcome);
  tell_presence();
}

void Listeners::remove(const std::shared_ptr<Listener>& listener) {
  std::erase(listeners_, listener);
  if (listeners_.empty()) forget_state();
  tell_presence();
}

void Listeners::publish(const Table& table, Moment now) {
  const TableState& state = table.state();
  const auto is_behind = [&](const auto& one) { return one->heard != state.version(); };
  if (std::ranges::any_of(listeners_, is_behind)) {
    const int viewed = view_.version();
    const std::string changes = view_.update(state);
    std::map<std::pair<int, bool>, SharedText> messages;  // Nearly always one serves everybody.
    for (const auto& listener : listeners_) {
      if (!is_behind(listener)) continue;
      const bool brief = listener->wants_changes && viewed > 0 && listener->heard == viewed;
      SharedText& message = messages[{listener->heard, brief}];
      if (!message) {
        message = events_message(state, listener->heard, now, brief ? "changes" : "state",
                                 brief ? changes : view_.whole());
      }
      listener->send(message);
      listener->heard = state.version();
    }
  }
  const TableSecrets& secrets = table.secrets();
  if (seat_hashes_ != secrets.seat_hashes || shares_ != secrets.shares) welcome_again(table);
}

void Listeners::welcome_again(const Table& table) {
  seat_hashes_ = table.secrets().seat_hashes;
  shares_ = table.secrets().shares;
  for (const auto& listener : listeners_) {
    if (!listener->welcome.is_null() && listener->welcome != welcome_for(*listener, table)) {
      welcome(*listener, table);
    }
  }
}

void Listeners::react(int seat, const std::string& reaction) {
  const Json message = {{"type", "reaction"}, {"seat", seat}, {"reaction", reaction}};
  tell_all(message);
  notify_({.reaction = message});
}

void Listeners::tell_all(const Json& message) const {
  const auto text = std::make_shared<const std::string>(json_text(message));
  for (const auto& listener : listeners_) listener->send(text);
}

void Listeners::announce_deletion() {
  tell_all({{"type", "deleted"}});
  listeners_.clear();
}

void Listeners::hear(const std::string& server, const Notice& notice, Moment now) {
  if (listeners_.empty()) return;
  if (!notice.reaction.is_null()) tell_all(notice.reaction);
  if (!notice.presence) return;
  if (*notice.presence == Presence()) {
    elsewhere_.erase(server);
  } else if (elsewhere_.insert_or_assign(server, Elsewhere{*notice.presence, now}).second) {
    notify_({here_});  // A server that is new to the table has not heard who is here.
  }
  tell_presence();
}

void Listeners::repeat_presence(Moment since) {
  if (listeners_.empty()) return;
  notify_({here_});
  std::erase_if(elsewhere_, [&](const auto& server) { return server.second.heard < since; });
  tell_presence();
}

void Listeners::tell_presence() {
  Presence all;
  for (const auto& listener : listeners_) {
    all.seats.insert(listener->seats.begin(), listener->seats.end());
    if (listener->seats.empty()) ++all.watchers;
  }
  if (all != std::exchange(here_, all)) notify_({here_});
  if (listeners_.empty()) return elsewhere_.clear();
  for (const auto& [server, there] : elsewhere_) {
    all.seats.insert(there.presence.seats.begin(), there.presence.seats.end());
    all.watchers += there.presence.watchers;
  }
  if (all == std::exchange(told_, all)) return;
  Json seats = Json::array();
  for (int seat = 0; seat < std::ssize(seat_hashes_); ++seat) {
    seats.push_back(all.seats.contains(seat));
  }
  tell_all({{"type", "presence"}, {"seats", std::move(seats)}, {"watchers", all.watchers}});
}

}  // namespace parlour
