#include "host/tables/tables.hpp"

#include "base/platform_hashes.hpp"
#include "host/archive/card.hpp"
#include "table/room_code.hpp"
#include "table/view.hpp"

namespace parlour {
namespace {

constexpr Millis between_tidyings = std::chrono::minutes(10);

}  // namespace

Tables::Tables(Context& context) : context_(context), count_(context.world.store.table_count()) {
  if (context.is_shared) {
    others_.emplace(context, open_, [this](const std::string& id) { at(id)->wake(); });
  } else {
    for (const std::string& id : context.world.store.tables_due(Moment::max())) at(id)->wake();
  }
  every_second();
}

Async<Checked<Json>> Tables::open_new(const Json& request, std::string opener, Holding holding) {
  const Limits& limits = context_.limits;
  if (room_for_more() <= 0) {
    co_return refuse(Fault::too_many, "server.too_many_tables", {{"limit", limits.tables}});
  }
  const std::uint64_t shuffle = std::stoull(new_secret().substr(0, 16), nullptr, 16);
  const auto opening = read_opening(context_.kinds, request, shuffle, limits.name_length);
  if (!opening) co_return pass_on(opening);
  const auto allowed =
      context_.charge(context_.unplayed_tables, opener, "server.too_many_unplayed");
  if (!allowed) co_return pass_on(allowed);
  // It counts from now, so that many at once cannot pass the limit together.
  ++count_;
  ++context_.statistics.waiting;
  const Finally counted = finally([this] {
    --count_;
    --context_.statistics.waiting;
  });
  // A turn timer runs from the start, and must not take the heartbeat's rest for an outage.
  if (opening->terms.turn_limit && !context_.time.knows_outages()) {
    const auto beaten = co_await context_.time.beat();
    if (!beaten) co_return pass_on(beaten);
  }

  while (true) {
    TableSecrets secrets{.root = new_secret(), .key = context_.options.key};
    const Tokens tokens = issue_tokens(opening->terms, secrets);
    if (!holding.has_tokens) secrets.void_tokens();
    if (holding.share) secrets.shares.push_back(*holding.share);
    Table table(*opening, std::move(secrets), context_.time.now());
    Change change{append_for(table, 0)};
    change.front().code_free_since = context_.time.now() - room_code_life;
    const auto stored = co_await context_.store.append(std::move(change));
    if (!stored) co_return pass_on(stored);
    if (!*stored) continue;  // Its room code was taken.

    Json reply = whole_view(table.state());
    if (holding.has_tokens) {
      reply["host_token"] = tokens.host;
      for (const auto& token : tokens.seats) reply["tokens"].push_back(or_null(token));
    }
    if (table.state().phase == Phase::seating && context_.options.on_invitation) {
      context_.options.on_invitation(table.state().code);
    }
    adopt(std::move(table), std::move(opener));
    co_return reply;
  }
}

std::shared_ptr<OpenTable> Tables::at(const std::string& id) {
  std::shared_ptr<OpenTable>& open = open_[id];
  if (!open) open = std::make_shared<OpenTable>(context_, *this, id);
  return open;
}

Async<Checked<std::string>> Tables::find_by_code(std::string code) {
  const Moment since = context_.time.now() - room_code_life;
  const auto id =
      co_await context_.store.use([&](Store& store) { return store.find_code(code, since); });
  if (!id) co_return pass_on(id);
  if (!*id) co_return refuse(Fault::not_found, "server.no_room");
  co_return **id;
}

void Tables::adopt(Table table, std::string opener) {
  ++count_;
  context_.statistics.events += table.state().version();
  const auto open = at(table.state().id);
  open->adopt(std::move(table), std::move(opener));
}

void Tables::note_change(const std::string& id, int added) {
  count_ += added;
  if (const auto open = open_.find(id); open != open_.end()) open->second->read_again();
}

void Tables::notify_other_servers(const std::string& id, const Notice& notice) {
  if (others_) others_->notify(id, notice);
}

bool Tables::is_overloaded() const {
  const Statistics& statistics = context_.statistics;
  return statistics.store_is_slow() || statistics.waiting >= context_.limits.waiting ||
         std::ssize(open_) >= context_.limits.open_tables;
}

Tables::Census Tables::census() const {
  Census census{.stored = count_};
  for (const auto& [id, open] : open_) {
    census.in_memory += open->is_in_memory() ? 1 : 0;
    census.listeners += static_cast<std::int64_t>(open->listeners().size());
  }
  return census;
}

Async<void> Tables::wind_down() {
  context_.stopping = true;
  next_second_.reset();
  do {
    for (const auto& [id, open] : open_) open->wind_down();
    co_await sleep_for(context_.world.loop, Millis(10));
  } while (context_.statistics.waiting > 0);
  // So that the outage is counted from this moment.
  co_await context_.time.beat();
}

void Tables::every_second() {
  Loop& loop = context_.world.loop;
  context_.statistics.end_second(Millis(context_.limits.delay_ms));
  std::erase_if(open_,
                [](const auto& one) { return one.second->tidy() && one.second.use_count() == 1; });
  context_.background.start(keep_time());
  if (others_) others_->every_second();
  if (loop.steady_time() >= next_tidying_) {
    next_tidying_ = loop.steady_time() + between_tidyings;
    context_.background.start(tidy_store());
  }
  next_second_ = loop.after(std::chrono::seconds(1), [this] { every_second(); });
}

Async<void> Tables::keep_time() {
  // With nobody timed there is nothing to excuse, and an idle disk can rest.
  const bool beats = context_.is_shared || std::ranges::any_of(open_, [](const auto& one) {
                       return one.second->is_timing();
                     });
  if (beats) co_await context_.time.beat();
  // Between two beats, so that an outage holds the leap and no more.
  const bool is_idle = open_.empty() && context_.statistics.waiting == 0;
  if (context_.time.follow_the_date(is_idle) && beats) co_await context_.time.beat();
}

Async<void> Tables::tidy_store() {
  if (const int days = context_.limits.keep_finished_days; days > 0) {
    const Moment before = context_.time.ago(std::chrono::days(days));
    co_await erase_all([&](Store& store, int most) { return store.erase_finished(before, most); });
  }
  // Sooner in a crowded store, so that tables which cost nothing to open cannot fill it.
  const bool is_crowded = room_for_more() < context_.limits.tables / 2;
  const Moment lapsed = context_.time.ago(std::chrono::hours(is_crowded ? 1 : 7 * 24));
  co_await erase_all([&](Store& store, int most) { return store.erase_unbegun(lapsed, most); });
  if (context_.is_shared) {
    const auto count =
        co_await context_.store.use([](Store& store) { return store.table_count(); });
    count_ = count.value_or(count_);
  }
}

// A few at a time, between other tables' moves.
Async<void> Tables::erase_all(
    std::function<std::vector<std::string>(Store&, int most)> erase_some) {
  constexpr int at_once = 50;
  while (!context_.stopping) {
    const auto ids =
        co_await context_.store.use([&](Store& store) { return erase_some(store, at_once); });
    if (!ids || ids->empty()) co_return;
    for (const std::string& id : *ids) note_change(id, -1);
    context_.world.log.note("old_games_erased", {{"count", ids->size()}});
  }
}

}  // namespace parlour
