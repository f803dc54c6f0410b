// The tags at the head of a game, and what they say of how to read it.
#pragma once

#include <span>
#include <variant>

#include "games/chess/pgn/fault.hpp"
#include "games/chess/pgn/game.hpp"
#include "games/chess/pgn/scanner.hpp"

namespace parlour::chess::pgn {

/// The Seven Tag Roster, in its order, with what stands for an unknown value.
inline constexpr auto roster = std::to_array<TagPair>({{"Event", "?"},
                                                       {"Site", "?"},
                                                       {"Date", "????.??.??"},
                                                       {"Round", "?"},
                                                       {"White", "?"},
                                                       {"Black", "?"},
                                                       {"Result", "*"}});

/// Whether a line of its own comes next that is a well-known tag with no quotation marks.
[[nodiscard]] bool at_unquoted_tag(const Scanner& in);
/// Whether a line comes next that is a tag but for its `[`.
[[nodiscard]] bool at_unopened_tag(const Scanner& in);

/// Reads a tag section into `pairs`, and stops where its movetext or the next game starts.
[[nodiscard]] std::optional<GameFault> read_tag_section(Scanner& in, std::vector<TagPair>& pairs);

/// The last pair of that name, in any letter case.
[[nodiscard]] const TagPair* find_tag(std::span<const TagPair> pairs, std::string_view name);

/// From the `Variant` and `FEN` tags, which lie in `game_text`.
[[nodiscard]] std::variant<Position, GameFault> starting_position(std::span<const TagPair> pairs,
                                                                  std::string_view game_text);

/// Whether a `Variant` tag's value is a name for ordinary chess.
[[nodiscard]] bool names_standard_chess(std::string_view variant);

/// Keeps a tag fit to be written: a name of letters, digits and underscores, in the standard's
/// letter case if it is a standard one, and a value without control characters.
void set_tag(Tags& tags, std::string_view name, std::string_view value);

[[nodiscard]] std::string without_escapes(std::string_view value);

}  // namespace parlour::chess::pgn
