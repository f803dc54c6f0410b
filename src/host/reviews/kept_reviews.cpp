#include "host/reviews/kept_reviews.hpp"

#include "games/common/notation.hpp"
#include "games/common/reviewer.hpp"
#include "host/archive/export.hpp"
#include "host/archive/stored_games.hpp"
#include "host/questions.hpp"

namespace parlour {
namespace {

/// By the table's id, so that a review is erased with its game.
constexpr std::string_view reviews_collection = "reviews";

}  // namespace

const Insights* insights_of(const GameKind& kind) {
  return kind.reviewer == nullptr ? nullptr : kind.reviewer->insights;
}

Checked<Json> game_for_review(const TableState& state) {
  return export_game(state, state.terms.kind->notation->name).map([&](const std::string& text) {
    return Json{{"text", text}, {"rules", state.terms.setup.rules}};
  });
}

Async<Checked<Json>> KeptReviews::show(std::string id, std::optional<std::size_t> from,
                                       Asker asker) {
  const Finally turn = co_await take_turn(id);
  auto work = co_await read(id, asker.name);
  if (!work) co_return pass_on(work);
  const Insights* insights = insights_of(*work->kind);
  if (insights == nullptr) co_return Json();
  const auto write = [&](const std::stop_token& /*closing*/) {
    return insights->show_review(work->game, work->kept, from.value_or(0));
  };
  for (;;) {
    auto shown =
        co_await on_worker<Checked<Json>>(context_.world, Lane::reading, asker.name, write);
    if (!shown || shown->contains("summary") || (from && !shown->at("moves").empty())) {
      co_return shown;
    }
    if (work->digest) throw std::logic_error("A review that was just made cannot be read");
    const auto searched = co_await search(*work, asker);
    if (!searched) co_return pass_on(searched);
    // A full disk need not cost anyone their review.
    [[maybe_unused]] const auto kept = co_await keep(id, work->kept);
  }
}

Async<Checked<std::optional<std::string>>> KeptReviews::take_further(std::string id, Asker asker) {
  const Finally turn = co_await take_turn(id);
  auto work = co_await read(id, asker.name);
  if (!work) co_return pass_on(work);
  const std::string before = work->kept;
  auto done = co_await search(*work, asker);
  if (done && work->kept != before) done = co_await keep(id, work->kept);
  if (!done) co_return pass_on(done);
  co_return std::move(work->digest);
}

Async<Finally> KeptReviews::take_turn(std::string id) {
  while (!in_hand_.insert(id).second) co_await turn_ended_.wait();
  co_return finally([this, id] {
    in_hand_.erase(id);
    turn_ended_.wake_all();
  });
}

Async<Checked<KeptReviews::Work>> KeptReviews::read(std::string id, std::string asker) {
  std::optional<StoredTable> stored;
  std::vector<Entry> kept;
  const auto loaded = co_await context_.store.use([&](Store& store) {
    stored = store.load(id);
    kept = store.find_entries(reviews_collection, {&id, 1});
  });
  if (!loaded) co_return pass_on(loaded);
  const auto job = [&](const std::stop_token& /*closing*/) {
    return table_in(context_.kinds, stored).and_then([&](const Table& table) -> Checked<Work> {
      const TableState& state = table.state();
      if (insights_of(*state.terms.kind) == nullptr) return Work{state.terms.kind};
      return game_for_review(state).map([&](const Json& game) {
        return Work{state.terms.kind, game, state.imported, kept.empty() ? "" : kept[0].value};
      });
    });
  };
  co_return co_await on_worker<Checked<Work>>(context_.world, Lane::reading, asker, job);
}

Async<Checked<void>> KeptReviews::search(Work& work, const Asker& asker) {
  // A game that was played here gets the very verdicts that the coach gave at its table.
  const Json request = {{"game", work.game}, {"kept", work.kept}, {"quick", work.is_imported}};
  std::string topic(work.kind->name);
  topic.append("/").append(insights_of(*work.kind)->service);
  const Question question{std::move(topic), request, asker.lane, asker.name, asker.stop};
  const auto text = co_await ask_question(context_, question);
  if (!text) co_return pass_on(text);
  const Json reply = Json::parse(*text);
  work.kept = reply.at("kept");
  if (reply.contains("digest")) work.digest = reply["digest"].get<std::string>();
  co_return Checked<void>();
}

Async<Checked<void>> KeptReviews::keep(std::string id, std::string review) {
  const Put put{std::string(reviews_collection), {{id, std::move(review)}}};
  co_return co_await context_.store.use([&](Store& store) {
    if (store.look_up(id)) store.put({&put, 1});
  });
}

}  // namespace parlour
