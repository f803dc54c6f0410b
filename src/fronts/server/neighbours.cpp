#include "fronts/server/neighbours.hpp"

#include "fronts/server/log.hpp"
#include "table/dice/digest.hpp"

namespace parlour {
namespace {

constexpr int looks_to_a_round = 5;
constexpr Millis presence_lasts = std::chrono::seconds(12);
constexpr std::size_t most_unsent = 100'000;

void send_gossip(Clerk& clerk, std::vector<std::string>& unsent, bool& sending) {
  sending = !unsent.empty();
  if (!sending) return;
  clerk.ask<bool>(
      [lines = std::exchange(unsent, {})](Store& store) {
        store.gossip(lines);
        return true;
      },
      [&](const Stored<bool>&) { send_gossip(clerk, unsent, sending); });
}

}  // namespace

Neighbours::Neighbours(const House& house, Rooms& rooms, Store& store)
    : house_(house),
      rooms_(rooms),
      name_(new_secret().substr(0, 12)),
      listening_(store.listen([this](News news) {
        house_.loop.post([this, news = std::move(news)] { hear(news); });
      })) {}

void Neighbours::spread(const std::string& table, const Rumour& rumour) {
  if (unsent_.size() >= most_unsent) return;
  Json line = {{"server", name_}, {"table", table}};
  if (!rumour.reaction.is_null()) line["reaction"] = rumour.reaction;
  if (rumour.presence) line["here"] = {rumour.presence->seats, rumour.presence->watchers};
  unsent_.push_back(line.dump(-1, ' ', true));
  if (!sending_) send_gossip(house_.clerk, unsent_, sending_);
}

void Neighbours::hear(const News& news) {
  if (news.anything) check_the_log();
  for (const std::string& prefix : news.tables) {
    for (auto room = rooms_.lower_bound(prefix);
         room != rooms_.end() && room->first.starts_with(prefix); ++room) {
      room->second->hear_of_change();
    }
  }
  for (const std::string& line : news.gossip) hear_gossip(line);
}

void Neighbours::hear_gossip(const std::string& line) try {
  const Json said = Json::parse(line);
  const auto room = rooms_.find(said.at("table"));
  if (room == rooms_.end()) return;
  Rumour rumour{.reaction = said.value("reaction", Json())};
  if (const auto here = said.find("here"); here != said.end()) {
    rumour.presence = {here->at(0).get<std::set<int>>(), here->at(1).get<int>()};
  }
  room->second->audience().hear(said.at("server"), rumour, house_.loop.now());
} catch (const Json::exception& error) {
  log_trouble("bad_notice", error.what());
}

void Neighbours::look_around() {
  if (++looks_ % looks_to_a_round != 0) return;
  check_the_log();
  for (const auto& [id, room] : rooms_) {
    room->audience().call_the_roll(house_.loop.now() - presence_lasts);
  }
}

void Neighbours::check_the_log() {
  check_again_ = checking_;
  if (std::exchange(checking_, true)) return;
  std::vector<Mark> marks;
  for (const auto& [id, room] : rooms_) {
    if (room->is_attended()) marks.push_back(room->mark());
  }
  house_.clerk.ask<std::vector<std::string>>(
      [marks = std::move(marks)](Store& store) { return store.moved_on(marks); },
      [this](const Stored<std::vector<std::string>>& changed) {
        checking_ = false;
        if (changed) hear({.tables = *changed});
        if (check_again_) check_the_log();
      });
}

}  // namespace parlour
