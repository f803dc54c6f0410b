// Where a search gets exact results: from our own tables, and from any that its caller brings.
#pragma once

#include "games/chess/endgames/endgames.hpp"
#include "games/chess/engine/engine.hpp"

namespace parlour::chess {

/// Its answers mean the same as those of endgames.hpp.
class Tablebase {
 public:
  virtual ~Tablebase() = default;

  /// Asked only just after a capture or a pawn move, by all threads at once.
  [[nodiscard]] virtual std::optional<endgames::Result> result_of(const Position&) const = 0;
  [[nodiscard]] virtual std::vector<endgames::RatedMove> rate_moves(const Position&) const = 0;
};

/// All that one search may consult. If it is one that waits, making this waits for its own table.
class SearchTables final : public Tablebase {
 public:
  explicit SearchTables(const SearchRequest& request);

  [[nodiscard]] std::optional<endgames::Result> result_of(const Position& position) const override;
  [[nodiscard]] std::vector<endgames::RatedMove> rate_moves(
      const Position& position) const override;

 private:
  const SearchRequest& request_;
  TableUse use_;
};

}  // namespace parlour::chess
