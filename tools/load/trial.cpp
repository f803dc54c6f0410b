#include "load/trial.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <atomic>
#include <future>

namespace parlour::load {
namespace {

/// Calls `work` with each number below `count`, and throws what it throws.
void share_out(std::size_t count, int threads, const std::function<void(std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  std::vector<std::future<void>> workers(threads);
  for (auto& worker : workers) {
    worker = std::async(std::launch::async, [&] {
      for (std::size_t number = next++; number < count; number = next++) work(number);
    });
  }
  for (auto& worker : workers) worker.get();
}

}  // namespace

Trial::Trial(int port, int tables, const std::vector<std::string>& games, std::uint64_t seed) {
  constexpr int sharing_a_sync = 16;
  std::vector<Json> opened(tables);
  share_out(opened.size(), sharing_a_sync, [&](std::size_t number) {
    opened[number] = open_table(port, games[number % games.size()]);
  });
  for (const Json& table : opened) talks_.emplace_back(table, seed + talks_.size());
}

Figures Trial::play(const Schedule& schedule) {
  std::vector<Talk*> tables;
  tables.reserve(talks_.size());
  for (Talk& talk : talks_) tables.push_back(&talk);
  return load::play(tables, schedule);
}

Audited Trial::audit(GameKinds kinds, int port) const {
  Audited audited;
  std::mutex mutex;
  share_out(talks_.size(), 3, [&](std::size_t number) {
    for (const Testimony& game : talks_[number].games()) {
      const auto fault = load::audit(kinds, port, game);
      const std::scoped_lock lock(mutex);
      ++audited.games;
      audited.actions += std::ssize(game.answered);
      if (fault) audited.faults.push_back(game.table + ": " + *fault);
    }
  });
  return audited;
}

std::string describe(const Figures& figures) {
  std::string text = fmt::format(
      "Seated in {:.1f} s. {} moves in {:.1f} s, {:.0f} a second.\n"
      "Latency: median {:.1f} ms, 99th percentile {:.1f} ms, worst {:.1f} ms.\n"
      "Errors: {}. Stuck tables: {}.\n",
      figures.seating_seconds, figures.moves, figures.seconds, figures.moves_per_second(),
      figures.latency_ms(0.5), figures.latency_ms(0.99), figures.latency_ms(1),
      figures.error_count(), figures.stuck_tables);
  for (const auto& [cause, count] : figures.errors)
    text += fmt::format("  {} × {}\n", count, cause);
  if (figures.memory_mb.empty()) return text;
  return text + fmt::format(
                    "The server's processor time: {:.0f} µs a move.\n"
                    "Memory: {:.0f} MB at most; by tenths of the time, {:.0f}.\n",
                    figures.server_micros_a_move(), figures.peak_memory_mb,
                    fmt::join(figures.memory_mb, " "));
}

std::string describe(const Audited& audited) {
  constexpr std::size_t most_shown = 10;
  std::string text = fmt::format("Checked {} answered actions in {} records: {} at fault.\n",
                                 audited.actions, audited.games, audited.faults.size());
  for (std::size_t index = 0; index < std::min(most_shown, audited.faults.size()); ++index) {
    text += "  " + audited.faults[index] + '\n';
  }
  return text;
}

}  // namespace parlour::load
