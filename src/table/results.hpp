// How a game at a table ended, whether by its rules or by the table's word.
#pragma once

#include "games/common/game.hpp"

namespace parlour {

struct TableResult {
  std::vector<int> seats;     ///< The winners'; none for a draw.
  std::vector<Json> winners;  ///< Their sides.
  std::vector<Json> places;   ///< Sides, in games that have places.
  std::string reason;
  Words why;

  /// Whether it is a win or a draw. A game that was broken off is neither.
  [[nodiscard]] bool is_decided() const { return is_decided_by(reason); }
  [[nodiscard]] static bool is_decided_by(std::string_view reason);

  friend bool operator==(const TableResult&, const TableResult&) = default;
};

[[nodiscard]] TableResult table_result(const Result& result, const Game& game);
[[nodiscard]] JsonObject json_of(const TableResult& result);

/// With no winner: at the limit on its length that it has come to, or else by the host.
[[nodiscard]] Result broken_off(std::optional<std::size_t> limit);

/// As the file that a game was imported from gives it. Such a file seldom says why.
[[nodiscard]] Result as_recorded(std::vector<int> winners);

}  // namespace parlour
