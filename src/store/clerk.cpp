#include "store/clerk.hpp"

#include <future>
#include <utility>

namespace parlour {

Clerk::Clerk(Store& store, std::function<void(Task)> deliver)
    : store_(store),
      deliver_(std::move(deliver)),
      thread_([this](const std::stop_token& stop) { work(stop); }) {}

void Clerk::append(Change change, std::function<void(Stored<bool>)> answer) {
  const std::scoped_lock lock(mutex_);
  waiting_.changes.push_back(std::move(change));
  waiting_.answers.push_back(std::move(answer));
  arrived_.notify_one();
}

void Clerk::load(Mark mark, std::function<void(Stored<std::optional<StoredTable>>)> answer) {
  const std::scoped_lock lock(mutex_);
  waiting_.marks.push_back(std::move(mark));
  waiting_.loaders.push_back(std::move(answer));
  arrived_.notify_one();
}

void Clerk::lend(const std::function<void(Store&)>& use) {
  const auto task = std::make_shared<std::packaged_task<void()>>([&] { use(store_); });
  std::future<void> done = task->get_future();
  enqueue([task] { (*task)(); });
  done.get();
}

void Clerk::enqueue(Task question) {
  const std::scoped_lock lock(mutex_);
  waiting_.questions.push_back(std::move(question));
  arrived_.notify_one();
}

void Clerk::work(const std::stop_token& stop) {
  const auto has_work = [this] {
    return !waiting_.changes.empty() || !waiting_.marks.empty() || !waiting_.questions.empty();
  };
  for (std::unique_lock lock(mutex_); arrived_.wait(lock, stop, has_work); lock.lock()) {
    Work batch = std::exchange(waiting_, {});
    lock.unlock();
    if (!batch.changes.empty()) store_changes(batch);
    load_tables(batch);
    for (const Task& question : batch.questions) question();
  }
}

void Clerk::store_changes(Work& batch) {
  auto stored =
      attempt<std::vector<bool>>([&](Store& store) { return store.append(batch.changes); });
  commits_ += stored ? 1 : 0;
  deliver_([answers = std::move(batch.answers), stored = std::move(stored)] {
    for (std::size_t index = 0; index < answers.size(); ++index) {
      answers[index](
          stored.map([&](const std::vector<bool>& each) -> bool { return each[index]; }));
    }
  });
}

void Clerk::load_tables(Work& batch) {
  constexpr std::size_t at_once = 256;
  for (std::size_t first = 0; first < batch.marks.size(); first += at_once) {
    const auto marks =
        std::span(batch.marks).subspan(first, std::min(at_once, batch.marks.size() - first));
    auto tables = attempt<std::vector<std::optional<StoredTable>>>(
        [&](Store& store) { return store.load_since(marks); });
    for (std::size_t index = 0; index < marks.size(); ++index) {
      deliver_([answer = std::move(batch.loaders[first + index]),
                table = tables.map([&](auto& each) { return std::move(each[index]); })]() mutable {
        answer(std::move(table));
      });
    }
  }
}

}  // namespace parlour
