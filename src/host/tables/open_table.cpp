// The requests at a table, and the turns that they take.
#include "host/tables/open_table.hpp"

#include "host/tables/tables.hpp"
#include "host/tables/tokens.hpp"

namespace parlour {
namespace {

constexpr int most_visitors = 4096;

Millis kept_in_memory(const TableState& state, bool has_listeners) {
  if (state.phase == Phase::over) return std::chrono::seconds(5);
  return std::chrono::minutes(has_listeners ? 5 : 1);
}

Async<void> read_and_plan(std::shared_ptr<OpenTable> open, Autoplay& autoplay) {
  const auto read = co_await open->read();
  if (read) autoplay.plan();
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

Async<Checked<int>> OpenTable::act(std::vector<std::string> tokens, TableCommand command) {
  while (true) {
    auto visiting = co_await visit(Purpose::change);
    if (!visiting) co_return pass_on(visiting);

    // Check.
    const auto holders = holders_of(table_->secrets(), tokens);
    if (!holders) co_return pass_on(holders);
    const auto actor = actor_among(*holders, command.seat, table_->state().turn().seat);
    if (!actor) co_return pass_on(actor);
    if (const auto version = answered_.find(*holders, command)) co_return *version;
    if (table_->must_wait(command)) {
      autoplay_.plan();
      visiting->end.reset();
      co_await awaiting_change_.wait();
      continue;
    }

    // Decide.
    const auto decided = table_->handle(*actor, command, visiting->now);
    if (!decided) co_return pass_on(decided);

    // Store.
    const auto stored = co_await store(AnsweredRequests::key(*actor, command));
    if (!stored) co_return pass_on(stored);
    if (!*stored) continue;

    // Tell.
    if (const auto* react = std::get_if<ask::React>(&command.ask)) {
      listeners_.react(*actor->seat, react->reaction);
    }
    tell();
    co_return stored_;
  }
}

Async<Checked<void>> OpenTable::change(std::function<Checked<void>(Table&, Moment)> decide) {
  while (true) {
    const auto visiting = co_await visit(Purpose::change);
    if (!visiting) co_return pass_on(visiting);
    if (auto decided = decide(*table_, visiting->now); !decided) co_return decided;
    const auto stored = co_await store();
    if (!stored || *stored) co_return stored.map([this](bool) { tell(); });
  }
}

Async<Checked<void>> OpenTable::read() {
  const auto visiting = co_await visit(Purpose::read);
  co_return visiting.map([](const Visit&) {});
}

void OpenTable::tell() {
  if (!opener_.empty() && !table_->state().steps.empty()) {
    context_.unplayed_tables.refund(std::exchange(opener_, ""));
  }
  listeners_.publish(*table_, now());
  awaiting_change_.wake_all();
  autoplay_.plan();
}

Async<Checked<Finally>> OpenTable::wait_for_turn() {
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
  if (++visitors_ > 1) co_await awaiting_turn_.wait();
  co_return finally([this] {
    // What was thrown may have left the table half changed.
    if (std::uncaught_exceptions() > 0) out_of_date_ = true;
    --context_.statistics.waiting;
    --visitors_;
    awaiting_turn_.wake_one();
  });
}

void OpenTable::wake() {
  context_.background.start(read_and_plan(shared_from_this(), autoplay_));
}

void OpenTable::hear_of_change() {
  const bool will_be_read = visitors_ > 0 && arrivals_ > arrivals_served_;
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
