// Every way that a game ends, each with the sentence that says why.
#pragma once

#include "games/chess/rules/draws.hpp"
#include "games/common/json_reader.hpp"
#include "games/common/words.hpp"

namespace parlour::chess {

/// Of the rules. In revision 1 a resignation always lost, and a claim kept a move that it did not
/// need.
constexpr int rules_revision = 2;

struct Ending {
  std::string reason;
  std::optional<Colour> winner;
  Words why;
};

/// The ending that the board brings about by itself, if any.
[[nodiscard]] std::optional<Ending> ending_of(const Position& position,
                                              std::span<const Hash> earlier, DrawRule rule);

/// One of `draws` must hold.
[[nodiscard]] Ending ending_by_claim(Colour claimant, Draws draws);
[[nodiscard]] Ending ending_by_agreement();
[[nodiscard]] Ending ending_by_resignation(const Position& position, Colour resigner, int revision);
[[nodiscard]] Ending ending_by_timeout(const Position& position, Colour flagged);

[[nodiscard]] std::vector<std::string_view> reasons_of(Draws draws);

/// The `ended` effect, and back. Reading throws if the effect is damaged.
[[nodiscard]] JsonObject write_ending(const Ending& ending);
[[nodiscard]] Ending read_ending(const JsonFields& effect);

}  // namespace parlour::chess
