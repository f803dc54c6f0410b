// The requests at a table, and the turns that they take.
#include "host/tables/open_table.hpp"

#include "host/tables/tables.hpp"

namespace parlour {
namespace {

constexpr int most_visitors = 4096;

Millis kept_in_memory(const TableState& state, bool has_listeners) {
  if (state.phase == Phase::over) return std::chrono::seconds(5);
  return std::chrono::minutes(has_listeners ? 5 : 1);
}

}  // namespace

OpenTable::OpenTable(Context& context, Tables& tables, std::string id)
    : context_(context),
      tables_(tables),
      id_(std::move(id)),
      listeners_([this](const Notice& notice) { tables_.notify_other_servers(id_, notice); }),
      autoplay_(context, *this),
      awaiting_turn_(context.world.loop),
      awaiting_change_(context.world.loop) {}

Async<Checked<int>> OpenTable::act(Credentials shown, TableCommand command) {
  auto access = co_await wait_for_turn();
  while (access) {
    const auto now = co_await bring_up_to_date(*access, Purpose::change);
    if (!now) co_return pass_on(now);

    // Check.
    const auto holders = holders_of(*table_, shown);
    if (!holders) co_return pass_on(holders);
    const auto actor = actor_among(*holders, command.seat, table_->state().turn().seat);
    if (!actor) co_return pass_on(actor);
    if (const auto version = answered_.find(*holders, command)) co_return *version;
    if (table_->must_wait(command)) {
      // A roll lets the seeds that it waits for go first, and starts their deadline.
      autoplay_.plan();
      access->held.reset();
      co_await awaiting_change_.wait();
      access = co_await wait_for_turn();
      continue;
    }

    // Decide.
    const auto decided = table_->handle(*actor, command, *now);
    if (!decided) co_return pass_on(decided);

    // Store.
    const auto written = co_await store(AnsweredRequests::key(*actor, command));
    if (!written) co_return pass_on(written);
    if (*written == Write::overtaken) continue;

    // Tell.
    if (const auto* react = std::get_if<ask::React>(&command.ask)) {
      listeners_.react(*actor->seat, react->reaction);
    }
    tell();
    co_return stored_version_;
  }
  co_return pass_on(access);
}

Async<Checked<void>> OpenTable::change(std::function<Checked<void>(Table&, Moment)> decide) {
  const auto access = co_await wait_for_turn();
  while (access) {
    const auto now = co_await bring_up_to_date(*access, Purpose::change);
    if (!now) co_return pass_on(now);
    if (auto decided = decide(*table_, *now); !decided) co_return decided;
    const auto written = co_await store();
    if (written != Write::overtaken) co_return written.map([this](Write) { tell(); });
  }
  co_return pass_on(access);
}

Async<Checked<void>> OpenTable::read() {
  const auto access = co_await wait_for_turn();
  if (!access) co_return pass_on(access);
  const auto now = co_await bring_up_to_date(*access, Purpose::read);
  co_return now.map([](Moment) {});
}

void OpenTable::tell() {
  if (!opener_.empty() && !table_->state().steps.empty()) {
    context_.unplayed_tables.refund(std::exchange(opener_, ""));
  }
  listeners_.publish(*table_, now());
  awaiting_change_.wake_all();
  autoplay_.plan();
}

Async<Checked<OpenTable::Access>> OpenTable::wait_for_turn() {
  std::int64_t& waiting = context_.statistics.waiting;
  if (context_.stopping) co_return refuse(Fault::unavailable, "server.stopping");
  if (visitors_ + awaiting_change_.size() >= most_visitors) {
    co_return refuse(Fault::too_many, "server.table_busy");
  }
  // A table's first request always has a place, so that a flood elsewhere stops no game.
  if (visitors_ > 0 && waiting >= context_.limits.waiting) {
    co_return refuse(Fault::unavailable, "server.swamped");
  }
  ++waiting;
  const std::int64_t arrival = ++arrivals_;
  if (++visitors_ > 1) co_await awaiting_turn_.wait();
  Finally held = finally([this] {
    // What was thrown may have left the table half changed.
    if (std::uncaught_exceptions() > 0) out_of_date_ = true;
    --context_.statistics.waiting;
    --visitors_;
    awaiting_turn_.wake_one();
  });
  co_return Access{std::move(held), arrival};
}

void OpenTable::wake() {
  context_.background.start(read_and_plan(shared_from_this()));
}

Async<void> OpenTable::read_and_plan(std::shared_ptr<OpenTable> self) {
  needs_plan_ = true;
  try {
    co_await self->read();
  } catch (const std::exception& error) {
    context_.world.log.trouble("table_failed", error.what(), id_);
  }
  if (needs_plan_ && table_ && !context_.stopping) autoplay_.try_again_soon();
}

void OpenTable::hear_of_change() {
  const bool will_be_read = visitors_ > 0 && arrivals_ > arrivals_before_load_;
  if (!will_be_read && (is_attended() || visitors_ > 0)) wake();
}

void OpenTable::read_again() {
  out_of_date_ = true;
  wake();
}

bool OpenTable::tidy() {
  if (visitors_ > 0 || autoplay_.has_plans()) return false;
  const bool has_listeners = listeners_.size() > 0;
  if (table_ && now() - last_visit_ > kept_in_memory(table_->state(), has_listeners)) {
    table_.reset();
    answered_ = {};
    listeners_.forget_state();
  }
  return !table_ && !has_listeners;
}

}  // namespace parlour
