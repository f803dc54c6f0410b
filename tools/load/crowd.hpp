// Many tables at once: it seats their players, has them move on a schedule, and times each move.
#pragma once

#include <functional>
#include <map>
#include <stop_token>
#include <vector>

#include "base/time.hpp"
#include "load/talk.hpp"

namespace parlour::load {

struct Schedule {
  /// On loopback. A table's players start at different ones, and move on when one fails them.
  std::vector<int> ports;
  /// Between a table's moves. At zero, each moves again as soon as its last move has been seen.
  Millis every{0};
  Millis length = std::chrono::seconds(10);
  /// For everyone to be seated, and for the last answers to come.
  Millis patience = std::chrono::seconds(60);
  int server_process = 0;  ///< Whose memory and processor time to watch.
  std::function<void()> on_move;
  std::stop_token stop;  ///< Ends it early.
};

struct Figures {
  double seconds = 0;
  double seating_seconds = 0;  ///< From all dialling at once to all being seated.
  std::int64_t moves = 0;      ///< Seen by the opponent within the time.
  /// From when each move was due to when the opponent saw it, in rising order. Counted from then,
  /// a stall shows in every move that it delays.
  std::vector<float> latencies_ms;
  std::map<std::string, std::int64_t> errors;  ///< By cause.
  int stuck_tables = 0;           ///< Never seated, refused a move, or left without an answer.
  std::vector<double> memory_mb;  ///< At the end of each tenth of the time.
  double peak_memory_mb = 0;
  double server_seconds = 0;  ///< Of the processor.

  [[nodiscard]] double moves_per_second() const { return seconds > 0 ? moves / seconds : 0; }
  [[nodiscard]] double server_micros_a_move() const { return server_seconds * 1e6 / moves; }
  /// The latency that this share of the moves did not pass.
  [[nodiscard]] double latency_ms(double share) const;
  [[nodiscard]] std::int64_t error_count() const;
};

[[nodiscard]] Figures play(const std::vector<Talk*>& tables, const Schedule& schedule);

}  // namespace parlour::load
