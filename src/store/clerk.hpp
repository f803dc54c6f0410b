#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <tl/expected.hpp>

#include "store/store.hpp"

namespace parlour {

template <typename T>
using Stored = tl::expected<T, StoreError>;

/// Works a store on a thread of its own, so that nobody else waits for the disk. Changes that
/// arrive during one sync share the next. Answers are handed to `deliver`, to be run on the
/// asker's thread.
class Clerk {
 public:
  using Task = std::function<void()>;

  Clerk(Store& store, std::function<void(Task)> deliver);

  /// The answer is false if another writer got there first.
  void append(Change change, std::function<void(Stored<bool>)> answer);

  /// Those that arrive together are read together.
  void load(Mark mark, std::function<void(Stored<std::optional<StoredTable>>)> answer);

  template <typename T>
  void ask(std::function<T(Store&)> question, std::function<void(Stored<T>)> answer) {
    enqueue([this, question = std::move(question), answer = std::move(answer)]() mutable {
      deliver_([answer = std::move(answer), result = attempt(question)]() mutable {
        answer(std::move(result));
      });
    });
  }

  /// Waits for `use` to be done, and throws what it throws. Never call it on the network's thread.
  void lend(const std::function<void(Store&)>& use);

  [[nodiscard]] std::int64_t commits() const { return commits_; }

 private:
  struct Work {
    std::vector<Change> changes;
    std::vector<std::function<void(Stored<bool>)>> answers;
    std::vector<Mark> marks;
    std::vector<std::function<void(Stored<std::optional<StoredTable>>)>> loaders;
    std::vector<Task> questions;
  };

  template <typename T>
  Stored<T> attempt(const std::function<T(Store&)>& use) {
    try {
      return use(store_);
    } catch (const StoreError& error) {
      return tl::unexpected(error);
    }
  }

  void enqueue(Task question);
  void work(const std::stop_token& stop);
  void store_changes(Work& batch);
  void load_tables(Work& batch);

  Store& store_;
  std::function<void(Task)> deliver_;
  std::mutex mutex_;
  std::condition_variable_any arrived_;
  Work waiting_;
  std::atomic<std::int64_t> commits_ = 0;
  std::jthread thread_;  ///< Last, so that it finishes the waiting work before the rest goes.
};

}  // namespace parlour
