// The store as the host uses it: awaited, with failures as refusals, and with the changes that
// arrive during one sync sharing the next.
#pragma once

#include "games/common/refusal.hpp"
#include "host/async.hpp"

namespace parlour {

/// For work on the store that may itself be refused.
template <typename T>
[[nodiscard]] Checked<T> flattened(const Checked<Checked<T>>& outcome) {
  return outcome ? *outcome : pass_on(outcome);
}

class StoreQueue {
 public:
  StoreQueue(const World& world, Background& background) : world_(world), background_(background) {}

  /// False if another writer got there first.
  Async<Checked<bool>> append(Change change);
  /// The events after the mark, or nothing if there is no such table.
  Async<Checked<std::optional<StoredTable>>> load(LogPlace mark);

  /// Gives what `work` makes of the store.
  template <typename Work>
  auto use(Work work) {
    return use_for<std::invoke_result_t<Work, Store&>>(std::move(work));
  }

  /// For a job on a worker, which waits for its turn at the store. It may throw `StoreError`.
  void borrow(const std::function<void(Store&)>& use) const;

  /// Logs it, and gives what to tell the player.
  [[nodiscard]] tl::unexpected<Refusal> refusal_for(const StoreError& error) const;
  [[nodiscard]] std::int64_t commits() const { return commits_; }

 private:
  // Apart from `use`, so that there is a coroutine to compile for each result and not each caller.
  template <typename Result>
  Async<Checked<Result>> use_for(std::function<Result(Store&)> work) {
    const auto job = [&](const std::stop_token&) -> Checked<Result> {
      if constexpr (std::is_void_v<Result>) {
        work(world_.store);
        return {};
      } else {
        return Checked<Result>(tl::in_place, work(world_.store));
      }
    };
    try {
      co_return co_await on_worker<Checked<Result>>(world_, Lane::store, "", job);
    } catch (const StoreError& error) {
      co_return refusal_for(error);
    } catch (const std::exception& error) {
      co_return refusal_for(StoreError(StoreError::Cause::other, error.what()));
    }
  }

  /// Questions of one kind, which the store answers many at a time.
  template <typename Question, typename Answer>
  struct Batches {
    struct Asker {
      Question question;
      std::optional<Checked<Answer>> answer;
      std::coroutine_handle<> waiter;
    };

    std::function<std::vector<Answer>(Store&, std::span<const Question>)> ask;
    std::size_t most_at_once;
    std::vector<Asker*> waiting;
    bool busy = false;
  };

  template <typename Question, typename Answer>
  Async<Checked<Answer>> join(Batches<Question, Answer>& batches, Question question);
  template <typename Question, typename Answer>
  Async<void> send_next(Batches<Question, Answer>& batches);

  const World& world_;
  Background& background_;
  Batches<Change, bool> appends_{&Store::append, 10'000};
  Batches<LogPlace, std::optional<StoredTable>> loads_{&Store::load_since, 256};
  std::int64_t commits_ = 0;
};

}  // namespace parlour
