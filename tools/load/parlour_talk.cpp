#include "load/parlour_talk.hpp"

#include "fronts/http_client/http_client.hpp"

namespace parlour::load {

std::size_t short_hash(const Json& event) {
  return std::hash<std::string>()(event.at("hash").get_ref<const std::string&>());
}

Json open_table(int port, const std::string& game) {
  const Json seats = {{{"kind", "human"}, {"name", "One"}}, {{"kind", "human"}, {"name", "Two"}}};
  const Json request = {{"game", game}, {"seats", seats}};
  const auto reply =
      http_client::fetch({"127.0.0.1", port}, {"POST", "/api/v1/tables", request.dump()});
  if (!reply || reply->status != 201) {
    throw std::runtime_error("No table opened on port " + std::to_string(port) + ": " +
                             (reply ? reply->body : reply.error()));
  }
  return Json::parse(reply->body);
}

ParlourTalk::ParlourTalk(const Json& opened, std::uint64_t seed) : random_(seed) {
  players_[0].token = opened.at("tokens").at(0);
  players_[1].token = opened.at("tokens").at(1);
  games_.emplace_back().table = opened.at("id");
}

Talk::Greeting ParlourTalk::greet(int player) {
  Player& one = players_[player];
  one.seat = -1;
  return {"/api/v1/tables/" + games_.back().table +
              "/events?state=changes&after=" + std::to_string(one.heard),
          one.token};
}

Heard ParlourTalk::hear(int player, std::string_view message) {
  Player& one = players_[player];
  if (message == latest_events_ && one.heard == latest_after_) {
    one.heard = static_cast<int>(games_.back().events.size());
    return {};
  }
  Json parsed = Json::parse(message);
  const auto& type = parsed.at("type").get_ref<const std::string&>();
  if (type == "answer") return take_answer(parsed);
  if (type == "welcome") one.seat = parsed.at("roles").at(0);
  if (type != "events") return {};
  const int after = one.heard;
  const std::size_t known = games_.back().events.size();
  take_events(one, std::move(parsed));
  if (games_.back().events.size() > known) {
    latest_events_ = message;
    latest_after_ = after;
  }
  return {};
}

void ParlourTalk::take_events(Player& player, Json message) {
  Testimony& game = games_.back();
  const std::size_t known = game.events.size();
  for (const Json& event : message.at("events")) {
    if (player.heard == std::ssize(game.events)) game.events.push_back(short_hash(event));
    const bool agrees = game.events[player.heard] == short_hash(event);
    if (event.at("number") != ++player.heard || !agrees) ++game.contradictions;
  }
  if (game.events.size() == known) return;
  Json& state = message.at(message.contains("state") ? "state" : "changes");
  for (const char* field : {"phase", "seat", "awaiting", "legal", "offer", "next"}) {
    if (const auto found = state.find(field); found != state.end()) state_[field].swap(*found);
  }
}

Heard ParlourTalk::take_answer(const Json& answer) {
  // A request that was sent twice is answered twice.
  if (!asked_ || answer.at("request_id") != requests_) return {};
  const int status = answer.at("status");
  if (status == 200) {
    if (!asked_->action.empty()) games_.back().answered.push_back(std::move(*asked_));
    asked_.reset();
    return {Heard::Answer::done};
  }
  const bool passing = status == 503 || status == 429;
  return {passing ? Heard::Answer::try_again : Heard::Answer::refused, "",
          answer.at("error").at("message")};
}

Action ParlourTalk::choose() {
  const bool over = is_over();
  std::string action = "roll";
  int seat = 0;
  if (over) {
    seat = state_.at("offer").is_null() ? 0 : 1;
    action = seat == 0 ? "offer_rematch" : "accept";
  } else {
    seat = state_.at("seat");
    const Json& legal = state_.at("legal");
    if (state_.at("awaiting") == "move") action = legal.at(random_() % legal.size());
  }
  const int version = static_cast<int>(games_.back().events.size());
  asked_ = {over ? "" : action, seat, version};
  return {players_[0].seat == seat ? 0 : 1,
          R"({"action":")" + action + R"(","version":)" + std::to_string(version) +
              R"(,"request_id":)" + std::to_string(++requests_) + "}",
          !over};
}

bool ParlourTalk::move_on() {
  const Json& next = state_.at("next");
  if (next.is_null()) return false;
  games_.emplace_back().table = next;
  for (Player& player : players_) player.heard = 0;
  latest_events_.clear();
  return true;
}

}  // namespace parlour::load
