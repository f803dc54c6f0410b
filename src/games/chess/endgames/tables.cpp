#include "games/chess/endgames/tables.hpp"

#include <system_error>

#include "games/chess/endgames/solver.hpp"

namespace parlour::chess::endgames {

const Table* Tables::find_or_order(const Material& material) {
  if (const Table* table = find(material)) return table;
  std::atomic<bool>& is_ordered = slots_[material.id()].is_ordered;
  if (is_ordered.load() || is_ordered.exchange(true)) return nullptr;
  const std::scoped_lock lock(mutex_);
  orders_.push_back(material);
  changed_.notify_all();
  try {
    if (!background_.joinable()) {
      background_ = std::jthread([this](const std::stop_token& closing) { fill_orders(closing); });
    }
  } catch (const std::system_error&) {
    orders_.clear();  // With no thread to be had, only those who wait get tables.
  }
  return nullptr;
}

/// Callers take turns, so that they do not all make the same table. None waits for the background
/// thread, which a busy machine may hardly ever run.
const Table* Tables::wait_for(const Material& material, const std::stop_token& stop) {
  if (const Table* table = find(material)) return table;
  std::unique_lock lock(mutex_);
  changed_.wait(lock, stop, [&] { return !is_caller_working_ || find(material) != nullptr; });
  if (is_caller_working_) return find(material);
  is_caller_working_ = true;
  lock.unlock();
  const auto end_turn = [](Tables* tables) {
    const std::scoped_lock ending(tables->mutex_);
    tables->is_caller_working_ = false;
    tables->changed_.notify_all();
  };
  const std::unique_ptr<Tables, decltype(end_turn)> turn(this);
  return obtain(material, stop);
}

const Table* Tables::obtain(const Material& material, const std::stop_token& stop) {
  if (const Table* table = find(material)) return table;
  for (const Material& successor : material.successors()) {
    if (obtain(successor, stop) == nullptr) return nullptr;
  }
  std::optional<Table> table = read_or_solve(material, stop);
  if (!table) return nullptr;
  const std::scoped_lock lock(mutex_);
  Slot& slot = slots_[material.id()];
  if (!slot.table) slot.table = std::make_unique<const Table>(std::move(*table));
  slot.ready.store(slot.table.get(), std::memory_order_release);
  changed_.notify_all();
  return slot.table.get();
}

std::optional<Table> Tables::read_or_solve(const Material& material,
                                           const std::stop_token& stop) const {
  if (stop.stop_requested()) return std::nullopt;
  if (platform_.folder.empty() || material.rows() == 0) return solve(material, *this, stop);
  const auto file = platform_.folder / (material.name() + ".table");
  if (auto kept = Table::read(file, material)) return kept;
  auto table = solve(material, *this, stop);
  if (table) table->write(file, material);
  return table;
}

void Tables::fill_orders(const std::stop_token& closing) {
  if (platform_.lower_priority) platform_.lower_priority();
  std::unique_lock lock(mutex_);
  while (changed_.wait(lock, closing, [this] { return !orders_.empty(); })) {
    const Material material = orders_.front();
    orders_.pop_front();
    lock.unlock();
    try {
      obtain(material, closing);
    } catch (const std::bad_alloc&) {
      return;  // Searches do without.
    }
    lock.lock();
  }
}

Tables& shared_tables() {
  static Tables tables;
  return tables;
}

}  // namespace parlour::chess::endgames
