#include "load/audit.hpp"

#include "fronts/http_client/http_client.hpp"
#include "games/common/referee.hpp"
#include "table/verify.hpp"

namespace parlour::load {
namespace {

bool is_action(const Json& event) {
  return event.at("type") == "played" || event.at("type") == "starter_rolled";
}

/// A move may be sent in one notation and stored in another, so the referee says what was meant.
std::optional<std::string> wrong_action(GameKinds kinds, const Testimony& testimony,
                                        const Json& record) {
  const Json& events = record.at("events");
  Json meant = Json::array();
  for (const Testimony::Answered& answered : testimony.answered) {
    const Json& event = events.at(answered.after);
    if (!is_action(event) || event.at("seat") != answered.seat ||
        event.contains("dice") != (answered.action == "roll")) {
      return "an answered action is not event " + std::to_string(answered.after + 1);
    }
    if (event.at("type") != "played") continue;
    meant.push_back(answered.action == "roll" ? event.at("action") : Json(answered.action));
  }
  Json request = {{"actions", std::move(meant)}};
  for (const char* field : {"game", "rules", "start"}) request[field] = record.at(field);
  const auto replayed = referee(kinds, request, {});
  if (replayed && replayed->at("played") == record.at("actions")) return std::nullopt;
  return "the moves stored are not the moves answered";
}

}  // namespace

std::optional<std::string> discrepancy(GameKinds kinds, const Testimony& testimony,
                                       const Json& record) {
  if (testimony.contradictions > 0) return "the players were told different events";
  if (const auto sound = verify(kinds, record); !sound) return say(sound.error().reason);
  const Json& events = record.at("events");
  if (events.size() < testimony.events.size()) return "an event that was told is lost";
  for (std::size_t index = 0; index < testimony.events.size(); ++index) {
    if (short_hash(events[index]) != testimony.events[index]) {
      return "event " + std::to_string(index + 1) + " has changed since it was told";
    }
  }
  const auto stored = std::count_if(events.begin(), events.end(), is_action);
  if (stored != std::ssize(testimony.answered)) {
    return std::to_string(testimony.answered.size()) + " actions were answered, and " +
           std::to_string(stored) + " are stored";
  }
  return wrong_action(kinds, testimony, record);
}

std::optional<std::string> audit(GameKinds kinds, int port, const Testimony& testimony) {
  const auto reply = http_client::fetch({"127.0.0.1", port},
                                        {"GET", "/api/v1/tables/" + testimony.table + "/record"});
  if (!reply || reply->status != 200) return "no record: " + (reply ? reply->body : reply.error());
  return discrepancy(kinds, testimony, Json::parse(reply->body));
}

}  // namespace parlour::load
