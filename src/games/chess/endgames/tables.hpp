// The tables that a program has: read from a folder or made, when they are first wanted.
#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>

#include "games/chess/endgames/table.hpp"

namespace parlour::chess::endgames {

/// What the standard library cannot know.
struct Platform {
  std::filesystem::path folder;          ///< Empty if tables are not to be kept.
  std::function<void()> lower_priority;  ///< Called on the background thread, as it starts.
};

/// Any thread may use it. A table is ready only after all those that its men can turn into, and
/// then stays as it is.
class Tables {
 public:
  /// To be called before any table is wanted.
  void use(Platform platform) { platform_ = std::move(platform); }

  /// Null unless it is ready.
  [[nodiscard]] const Table* find(const Material& material) const {
    return slots_[material.id()].ready.load(std::memory_order_acquire);
  }
  /// If it is not ready, has it made in the background.
  [[nodiscard]] const Table* find_or_order(const Material& material);
  /// Null only on `stop`.
  [[nodiscard]] const Table* wait_for(const Material& material, const std::stop_token& stop = {});

 private:
  struct Slot {
    std::atomic<const Table*> ready = nullptr;
    std::atomic<bool> is_ordered = false;
    std::unique_ptr<const Table> table;
  };

  const Table* obtain(const Material& material, const std::stop_token& stop);
  [[nodiscard]] std::optional<Table> read_or_solve(const Material& material,
                                                   const std::stop_token& stop) const;
  void fill_orders(const std::stop_token& closing);

  Platform platform_;
  std::array<Slot, Material::ids> slots_;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::deque<Material> orders_;
  bool is_caller_working_ = false;
  std::jthread background_;
};

/// The ones behind endgames.hpp.
[[nodiscard]] Tables& shared_tables();

}  // namespace parlour::chess::endgames
