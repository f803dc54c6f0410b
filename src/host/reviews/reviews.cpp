#include "host/reviews/reviews.hpp"

#include "host/archive/stored_games.hpp"

namespace parlour {
namespace {

/// Has an entry for each household with work left.
constexpr std::string_view households_to_review = "reviewing";

constexpr Millis delay_after_start = std::chrono::seconds(2);
constexpr Millis digests_kept_unused = std::chrono::minutes(30);
constexpr std::int64_t digest_bytes_at_once = 256 << 10;

// One turn of a household's.
constexpr std::size_t games_read_in_turn = 200;
constexpr std::size_t games_reviewed_in_turn = 8;
constexpr int searches_at_once = 2;
/// Once so many give first findings, every game is read for its opening before more are reviewed.
constexpr std::size_t first_reviews = 24;

constexpr Millis quiet_after_move = std::chrono::seconds(5);
/// So that the work does get done on a server where somebody is always playing.
constexpr Millis longest_wait_for_play = std::chrono::minutes(1);

}  // namespace

Reviews::Reviews(Context& context, Households& households)
    : context_(context),
      households_(households),
      kept_(context),
      helper_ended_(context.world.loop),
      resuming_(context.world.loop.after(delay_after_start,
                                         [this] { context_.background.start(resume()); })) {}

void Reviews::wake(const std::string& household) {
  woken_.insert(household);
  if (std::ranges::count(queue_, household) > 0) return;
  queue_.push_back(household);
  context_.background.start(mark(household, true));
  if (!std::exchange(is_working_, true)) context_.background.start(work_through_queue());
}

Async<Checked<std::shared_ptr<const Digests::Selected>>> Reviews::games_of(const Member& member,
                                                                           std::string person,
                                                                           std::string game) {
  const std::string household = member.household().id();
  const auto digests = co_await digests_of(household);
  if (!digests) co_return pass_on(digests);
  const auto games = co_await households_.games(member);
  if (!games) co_return pass_on(games);
  const auto selected = (*digests)->select(member.household(), **games, person, game);
  if (selected->unreviewed > 0) wake(household);
  co_return selected;
}

Async<Checked<std::shared_ptr<Digests>>> Reviews::digests_of(std::string household) {
  const Moment now = context_.world.loop.steady_time();
  std::erase_if(in_memory_,
                [&](const auto& one) { return now - one.second.last_use > digests_kept_unused; });
  InMemory& place = in_memory_[household];
  if (!place.digests) place.digests = std::make_shared<Digests>(context_.kinds);
  place.last_use = now;
  const std::shared_ptr<Digests> digests = place.digests;

  for (bool has_more = true; has_more;) {
    const EntryRange range{digests_collection(household), digests->version(), "",
                           digest_bytes_at_once};
    const auto entries =
        co_await context_.store.use([&](Store& store) { return store.entries(range); });
    if (!entries) co_return pass_on(entries);
    if (entries->empty()) break;
    std::int64_t bytes = 0;
    const auto read = [&](const std::stop_token& /*closing*/) {
      std::vector<Digests::Row> rows;
      for (const Entry& entry : *entries) {
        rows.push_back(Digests::read(context_.kinds, entry));
        bytes += std::ssize(entry.key) + std::ssize(entry.value);
      }
      return rows;
    };
    auto rows = co_await on_worker<std::vector<Digests::Row>>(context_.world, Lane::reading,
                                                              household, read);
    digests->catch_up(std::move(rows));
    has_more = bytes >= range.bytes;
  }
  co_return digests;
}

Async<void> Reviews::resume() {
  const EntryRange all{std::string(households_to_review)};
  const auto left = co_await context_.store.use([&](Store& store) { return store.entries(all); });
  if (!left) co_return;
  for (const Entry& entry : *left) {
    if (!entry.value.empty()) wake(entry.key);
  }
}

Async<void> Reviews::work_through_queue() {
  const Finally ended = finally([this] { is_working_ = false; });
  events_seen_ = context_.statistics.events;
  while (!queue_.empty() && !context_.stopping) {
    const std::string household = queue_.front();
    woken_.erase(household);
    // After a failure the mark stays, and the next request or restart tries again.
    Checked<bool> did_some = false;
    try {
      did_some = co_await do_some(household);
    } catch (const std::exception& error) {
      did_some = context_.failure(error);
    }
    const bool goes_on = did_some && (*did_some || woken_.contains(household));
    queue_.pop_front();
    if (goes_on) {
      queue_.push_back(household);
    } else if (did_some) {
      co_await mark(household, false);
    }
  }
}

Async<Checked<bool>> Reviews::do_some(std::string household) {
  const auto found = co_await households_.find(household);
  if (!found) co_return pass_on(found);
  const Member whole_family(*found, "");
  const auto digests = co_await digests_of(household);
  if (!digests) co_return pass_on(digests);
  const auto games = co_await households_.games(whole_family);
  if (!games) co_return pass_on(games);
  const Digests::Backlog backlog =
      (*digests)->backlog(**games, games_read_in_turn, games_reviewed_in_turn);
  if (backlog.unread.empty() && backlog.unreviewed.empty()) co_return false;

  if (!backlog.unread.empty()) {
    const auto read = co_await read_games(household, backlog.unread);
    if (!read) co_return pass_on(read);
    if (backlog.finished >= first_reviews) co_return true;
  }
  Batch batch{household, {backlog.unreviewed.begin(), backlog.unreviewed.end()}};
  for (int helper = 0; helper < searches_at_once; ++helper) {
    context_.background.start(help_with(batch));
  }
  while (batch.helpers > 0) co_await helper_ended_.wait();
  if (batch.has_failed) co_return refuse(Fault::unavailable, "server.failed");
  co_return true;
}

Async<Checked<void>> Reviews::read_games(std::string household, std::vector<GameToDigest> games) {
  std::vector<Entry> entries;
  // A few at a time, since in a browser this runs on the host's own thread.
  constexpr std::size_t games_in_job = 20;
  for (std::size_t first = 0; first < games.size(); first += games_in_job) {
    const auto some = std::span(games).subspan(first, std::min(games_in_job, games.size() - first));
    std::vector<LogPlace> places;
    for (const GameToDigest& game : some) places.push_back({game.id});
    const auto stored =
        co_await context_.store.use([&](Store& store) { return store.load_since(places); });
    if (!stored) co_return pass_on(stored);
    const auto digest = [&](const Table& table) {
      return game_for_review(table.state())
          .and_then(insights_of(*table.state().terms.kind)->digest);
    };
    const auto job = [&](const std::stop_token& /*closing*/) {
      for (std::size_t index = 0; index < some.size(); ++index) {
        const auto text = table_in(context_.kinds, (*stored)[index]).and_then(digest);
        entries.push_back(digest_entry(some[index], text.value_or(""), !text));
      }
      return true;
    };
    co_await on_worker<bool>(context_.world, Lane::background, household, job);
  }
  co_return co_await store_digests(household, std::move(entries));
}

Async<void> Reviews::help_with(Batch& batch) {
  ++batch.helpers;
  while (!batch.games.empty() && !batch.has_failed) {
    const GameToDigest game = std::move(batch.games.front());
    batch.games.pop_front();
    Checked<void> done;
    try {
      done = co_await review(batch.household, game);
    } catch (const std::exception& error) {
      done = context_.failure(error);
    }
    if (!done) batch.has_failed = true;
  }
  --batch.helpers;
  helper_ended_.wake_all();
}

Async<Checked<void>> Reviews::review(std::string household, GameToDigest game) {
  const KeptReviews::Asker asker{household, Lane::background};
  Checked<std::optional<std::string>> digest;
  while (digest && !*digest) {
    co_await give_way_to_play();
    if (context_.stopping) co_return refuse(Fault::unavailable, "server.stopping");
    digest = co_await kept_.take_further(game.id, asker);
  }
  // Any other refusal would only be given again, as for a game that is too long.
  if (!digest && digest.error().fault == Fault::unavailable &&
      digest.error().reason.key != "server.damaged") {
    co_return pass_on(digest);
  }
  std::vector<Entry> entries{digest_entry(game, digest ? **digest : "", true)};
  co_return co_await store_digests(household, std::move(entries));
}

Async<void> Reviews::give_way_to_play() {
  Loop& loop = context_.world.loop;
  const Moment give_up_at = loop.steady_time() + longest_wait_for_play;
  for (Moment now = loop.steady_time(); now < give_up_at; now = loop.steady_time()) {
    const std::int64_t events = context_.statistics.events;
    if (std::exchange(events_seen_, events) != events || context_.searches.is_busy()) {
      quiet_from_ = now + quiet_after_move;
    }
    if (!is_waiting_for_play()) break;
    co_await sleep_for(loop, quiet_after_move);
  }
}

Async<Checked<void>> Reviews::store_digests(std::string household, std::vector<Entry> entries) {
  co_return co_await context_.store.use([&](Store& store) {
    // Nothing may be left of a game that has been deleted meanwhile.
    std::vector<std::string> ids;
    ids.reserve(entries.size());
    for (const Entry& entry : entries) ids.push_back(entry.key);
    const std::vector<Entry> held = store.find_entries(games_collection(household), ids);
    std::erase_if(entries, [&](const Entry& entry) {
      return std::ranges::count(held, entry.key, &Entry::key) == 0;
    });
    const Put put{digests_collection(household), std::move(entries)};
    if (!put.entries.empty()) store.put({&put, 1});
  });
}

// Without the mark, the work still goes on. It only waits for a request after a restart.
Async<void> Reviews::mark(std::string household, bool has_work) {
  const Put put{std::string(households_to_review), {{std::move(household), has_work ? "1" : ""}}};
  [[maybe_unused]] const auto stored =
      co_await context_.store.use([&](Store& store) { store.put({&put, 1}); });
}

}  // namespace parlour
