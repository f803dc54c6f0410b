// Actions as text, for every game: `roll 2 5`, `resign red`, `timeout white`, `agreement`, or a
// move in the game's own notation.
#pragma once

#include "games/common/fields.hpp"
#include "games/common/game.hpp"

namespace parlour {

[[nodiscard]] std::string side_name(const Json& side);

[[nodiscard]] Checked<const GameKind*> find_game(GameKinds kinds, const Json& name);

/// Reads `level`. In a game whose computer has only one, any that is asked for means that one.
[[nodiscard]] std::optional<int> read_level(Fields& fields, const GameKind& kind);

/// Plays any action, after checking that it is of the sort that the game awaits.
Checked<Step> play(const GameKind& kind, Game& game, std::string_view action);

/// Plays only a move of the player whose turn it is.
Checked<Step> play_move(Game& game, std::string_view action);
Checked<Step> play_roll(Game& game, std::span<const int> dice);
Checked<Step> play_ruling(const GameKind& kind, Game& game, Ruling ruling);

/// How an action appears in `played`. Of remarks, only the move that a claim declares does.
[[nodiscard]] std::optional<std::string_view> listed_as_played(Step::Kind kind,
                                                               std::string_view action);

/// The faces in `roll 2 5`, which must be `count` in number.
[[nodiscard]] Checked<std::vector<int>> read_roll(std::string_view action, int count);
[[nodiscard]] std::string write_roll(std::span<const int> dice);
[[nodiscard]] std::string write_ruling(const Game& game, Ruling ruling);

}  // namespace parlour
