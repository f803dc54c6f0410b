#include "host/store_queue.hpp"

namespace parlour {
namespace {

const char* words_for(StoreError::Cause cause) {
  switch (cause) {
    case StoreError::Cause::full: return "server.disk_full";
    case StoreError::Cause::unwritable: return "server.store_read_only";
    case StoreError::Cause::unreachable: return "server.store_gone";
    case StoreError::Cause::uncertain: return "server.store_uncertain";
    default: return "server.store_failed";
  }
}

}  // namespace

template <typename Question, typename Answer>
Async<Checked<Answer>> StoreQueue::join(Batches<Question, Answer>& batches, Question question) {
  typename Batches<Question, Answer>::Asker asker{std::move(question)};
  co_await suspend([&](std::coroutine_handle<> waiter) {
    asker.waiter = waiter;
    batches.waiting.push_back(&asker);
    if (!batches.busy) background_.start(send_next(batches));
  });
  co_return std::move(*asker.answer);
}

template <typename Question, typename Answer>
Async<void> StoreQueue::send_next(Batches<Question, Answer>& batches) {
  auto& waiting = batches.waiting;
  const auto end = waiting.begin() + std::min(waiting.size(), batches.most_at_once);
  const std::vector askers(waiting.begin(), end);
  waiting.erase(waiting.begin(), end);
  std::vector<Question> questions;
  questions.reserve(askers.size());
  for (auto* asker : askers) questions.push_back(std::move(asker->question));

  batches.busy = true;
  auto answers = co_await use([&](Store& store) { return batches.ask(store, questions); });
  batches.busy = false;
  if (answers && std::is_same_v<Question, Change>) ++commits_;
  // First, so that the disk works while these are answered.
  if (!waiting.empty()) background_.start(send_next(batches));
  for (std::size_t index = 0; index < askers.size(); ++index) {
    askers[index]->answer = answers.map([&](auto& all) -> Answer { return std::move(all[index]); });
    askers[index]->waiter.resume();
  }
}

Async<Checked<bool>> StoreQueue::append(Change change) {
  return join(appends_, std::move(change));
}

Async<Checked<std::optional<StoredTable>>> StoreQueue::load(LogPlace mark) {
  return join(loads_, std::move(mark));
}

void StoreQueue::borrow(const std::function<void(Store&)>& use) const {
  world_.workers.borrow_store([&] { use(world_.store); });
}

tl::unexpected<Refusal> StoreQueue::refusal_for(const StoreError& error) const {
  world_.log.trouble("store_failed", error.what(), "");
  return refuse(Fault::unavailable, words_for(error.cause));
}

}  // namespace parlour
