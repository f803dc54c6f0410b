#include "host/tables/other_servers.hpp"

#include "base/platform_hashes.hpp"

namespace parlour {
namespace {

constexpr int seconds_between_checks = 5;
constexpr Millis presence_lasts = std::chrono::seconds(12);
constexpr Millis overdue_after = std::chrono::seconds(2);
constexpr std::size_t most_unsent = 100'000;

}  // namespace

OtherServers::OtherServers(Context& context, OpenTables& open,
                           std::function<void(const std::string& id)> take_over)
    : context_(context),
      open_(open),
      take_over_(std::move(take_over)),
      name_(new_secret().substr(0, 12)),
      listening_(context.world.store.listen([this](Notices news) {
        context_.world.loop.post([this, news = std::move(news)] { hear(news); });
      })) {}

void OtherServers::notify(const std::string& table, const Notice& notice) {
  if (unsent_.size() >= most_unsent) return;
  Json line = {{"server", name_}, {"table", table}};
  if (!notice.reaction.is_null()) line["reaction"] = notice.reaction;
  if (notice.presence) line["here"] = {notice.presence->seats, notice.presence->watchers};
  unsent_.push_back(line.dump(-1, ' ', true));
  if (!sending_) context_.background.start(send_notices());
}

Async<void> OtherServers::send_notices() {
  for (sending_ = true; !unsent_.empty();) {
    const std::vector<std::string> lines = std::exchange(unsent_, {});
    co_await context_.store.use([&](Store& store) { store.broadcast(lines); });
  }
  sending_ = false;
}

void OtherServers::hear(const Notices& news) {
  if (news.anything) context_.background.start(find_missed_changes());
  for (const std::string& prefix : news.tables) {
    for (auto one = open_.lower_bound(prefix); one != open_.end() && one->first.starts_with(prefix);
         ++one) {
      one->second->hear_of_change();
    }
  }
  for (const std::string& line : news.lines) hear_notice(line);
}

void OtherServers::hear_notice(const std::string& line) try {
  const Json said = Json::parse(line);
  const auto one = open_.find(said.at("table"));
  if (one == open_.end()) return;
  Notice notice{.reaction = said.value("reaction", Json())};
  if (const auto here = said.find("here"); here != said.end()) {
    notice.presence = {here->at(0).get<std::set<int>>(), here->at(1).get<int>()};
  }
  one->second->listeners().hear(said.at("server"), notice, context_.world.loop.steady_time());
} catch (const Json::exception& error) {
  context_.world.log.trouble("bad_notice", error.what(), "");
}

void OtherServers::every_second() {
  if (!seeking_overdue_) context_.background.start(find_overdue_tables());
  // A notice can be lost, so now and then the log is asked, and who is here is said again.
  if (++seconds_ % seconds_between_checks != 0) return;
  context_.background.start(find_missed_changes());
  for (const auto& [id, open] : open_) {
    open->listeners().repeat_presence(context_.world.loop.steady_time() - presence_lasts);
  }
}

Async<void> OtherServers::find_missed_changes() {
  // A check that is under way may have read too early, so it goes round once more.
  if (++checks_wanted_ > 1) co_return;
  while (checks_wanted_ > 0) {
    checks_wanted_ = 1;
    std::vector<LogPlace> marks;
    for (const auto& [id, open] : open_) {
      if (open->is_attended()) marks.push_back(open->mark());
    }
    const auto changed =
        co_await context_.store.use([&](Store& store) { return store.moved_on(marks); });
    if (changed) hear({.tables = *changed});
    --checks_wanted_;
  }
}

Async<void> OtherServers::find_overdue_tables() {
  const Moment by = context_.time.now() - overdue_after;
  seeking_overdue_ = true;
  const auto ids = co_await context_.store.use([&](Store& store) { return store.tables_due(by); });
  seeking_overdue_ = false;
  if (ids) std::ranges::for_each(*ids, take_over_);
}

}  // namespace parlour
