// The tables at which a tournament's games are played. A table knows nothing of its tournament, so
// results are fetched whenever the tournament is asked for.
#pragma once

#include "host/tournaments/keeping.hpp"

namespace parlour::tournament {

/// Refuses unless a table can be opened for any board that these players may make.
[[nodiscard]] Checked<void> check_terms(const Context& context, const Tournament& tournament);

struct Current {
  Kept kept;
  std::map<std::string, Json> cards;  ///< Of the latest round's tables, by id.
};

/// Stores the results of games that have ended. A game that was deleted or broken off is to be
/// played afresh.
Async<Checked<Current>> take_in_results(const Call& call, Kept kept);

/// For a board of the latest round, which it gives a table if it has none. Gives the table's id.
Async<Checked<std::string>> table_for(const Call& call, const Kept& kept, BoardName name);

/// The latest round's tables at which nothing has been played.
Async<std::set<std::string>> unplayed_tables(const Call& call, const Tournament& tournament);
Async<void> discard_tables(const Call& call, std::set<std::string> ids);

}  // namespace parlour::tournament
