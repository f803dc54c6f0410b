// A game's own file format, in which other programs read and write it.
#pragma once

#include "base/time.hpp"
#include "games/common/game.hpp"

namespace parlour {

/// As much of a game as such a file holds.
struct Scoresheet {
  struct Player {
    std::string name;  ///< May be empty.
    bool computer = false;
  };
  struct Move {
    std::string action;
    std::optional<Millis> left;  ///< On the mover's clock afterwards.
  };

  std::string id;     ///< Of the table that it was played at, if that is known.
  std::string event;  ///< The tournament that it is part of, if any.
  int round = 0;
  Setup setup;
  std::vector<Player> players;  ///< By seat.
  std::optional<Moment> began;
  Json clock;  ///< As the `opened` event has it.
  std::vector<Move> moves;
  std::optional<Result> result;
  /// The game as it was read, with all that the fields above leave out.
  std::string text;
  Json warnings = Json::array();  ///< What could not be read, and did not cost the game.
};

struct Notation {
  /// Takes each game or why it is bad, with its line in the file. Returns whether to go on.
  using Take = std::function<bool(Checked<Scoresheet>, std::uint64_t line)>;

  std::string_view name;  ///< Also its files' extension.
  /// Why a file cannot be in this notation, by its first bytes.
  Checked<void> (*check_start)(std::string_view bytes);
  void (*read)(std::string_view text, const Take& take);
  /// Keeps what `text` adds, if that is the same game.
  Checked<std::string> (*write)(const Scoresheet& sheet);
};

}  // namespace parlour
