// All that can be done to a tournament. Rounds count from 1.
#pragma once

#include <variant>

#include "games/common/refusal.hpp"
#include "tournament/tournament.hpp"

namespace parlour::tournament {

/// A board is named by its players, so that a stale screen cannot hit another.
struct BoardName {
  int round;
  std::vector<int> players;
};

namespace ask {

struct Enter {
  std::vector<Player> players;
};
struct Attend {
  int player;
  Presence presence;
};
/// The next round.
struct Pair {
  int round;
};
/// Takes back the latest round, with its results.
struct Unpair {
  int round;
};
/// Pairs the latest round by hand. Boards that have begun must stay as they are.
struct Arrange {
  int round;
  std::vector<std::vector<int>> boards;
};
/// With no places, the game is to be played afresh.
struct Score {
  BoardName board;
  std::vector<int> places;
};
struct Change {
  std::optional<std::string> name;
  std::optional<int> rounds;
  std::optional<bool> ended;
};

}  // namespace ask

using Command = std::variant<ask::Enter, ask::Attend, ask::Pair, ask::Unpair, ask::Arrange,
                             ask::Score, ask::Change>;

/// The tournament after the command.
[[nodiscard]] Checked<Tournament> after(Tournament tournament, const Command& command);

/// Whether it would change a result, or do away with a game.
[[nodiscard]] bool is_correction(const Tournament& tournament, const Command& command);

[[nodiscard]] Checked<const Board*> find_board(const Tournament& tournament, const BoardName& name);

/// Whether the rounds fit the players and the limits, as they must before anything else is asked.
[[nodiscard]] Checked<void> check_shape(const Tournament& tournament);

}  // namespace parlour::tournament
