// Syzygy tablebases, through Fathom.
#pragma once

#include <mutex>
#include <string>

#include "games/chess/engine/tablebase.hpp"

#if __has_include(<tbprobe.h>)
#define PARLOUR_HAS_FATHOM 1
#else
#define PARLOUR_HAS_FATHOM 0
#endif

namespace parlour::chess::uci {

/// Not every system has Fathom.
constexpr bool has_syzygy = PARLOUR_HAS_FATHOM != 0;

/// Fathom's state is global, so making one of these ends the use of the last.
class Syzygy final : public Tablebase {
 public:
  /// Folders are parted by `:`.
  explicit Syzygy(const std::string& folders);

  /// None if it found no table.
  [[nodiscard]] int most_men() const { return most_men_; }

  [[nodiscard]] std::optional<endgames::Result> result_of(const Position& position) const override;
  [[nodiscard]] std::vector<endgames::RatedMove> rate_moves(
      const Position& position) const override;

 private:
  [[nodiscard]] bool covers(const Board& board) const;

  int most_men_;
  mutable std::mutex mutex_;  ///< Debian builds Fathom with no locks of its own.
};

}  // namespace parlour::chess::uci
