// Long trials of the rules under every sort of option.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "games/ludo/rules/match.hpp"

namespace parlour::ludo::trials {

constexpr int rule_sets = 3 * 4 * (1 << 15);

/// Each number below `rule_sets` is another combination of the options.
Rules numbered_rules(int number);

/// Plays one seeded game by the real and the plain rules together, under random options with two
/// to four players. Every other game starts from a crowded position.
std::optional<std::string> disagreement_in_game(std::uint64_t seed);

/// The rolls in a game from a crowded position between players who put off the end all they can,
/// or none if it reached `limit`. They take a piece home when a bounce is their only alternative.
std::optional<int> rolls_when_stalling(const Rules& rules, std::uint64_t seed, int limit);

/// The ways to have all unfinished pieces in the home column such that their owner can keep from
/// ever finishing another, whatever the dice. Found exactly, as a greatest fixed point.
std::vector<Pieces> endless_columns(const Rules& rules);

}  // namespace parlour::ludo::trials
