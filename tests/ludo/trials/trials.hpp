// Long trials of the rules under every sort of option.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "games/ludo/rules/match.hpp"
#include "ludo/plain/plain_ludo.hpp"

namespace parlour::ludo::trials {

/// The first so many of the rule sets have a compact form.
constexpr int compact_rule_sets = 3 * 4 * (1 << 15);
constexpr int rule_sets = compact_rule_sets * 2 * 3 * 3;

/// Each number below `rule_sets` is another combination of the options, but five arms have no
/// teams.
Rules numbered_rules(int number);

/// From the beginning of a turn, among the colours that are playing.
plain::Game plain_game(const Rules& rules, const Position& position);

/// Plays one seeded game by the real and the plain rules together, under random options with any
/// number of players. Every other game starts from a crowded position. It is a disagreement too if
/// no roll would give anyone a move.
std::optional<std::string> disagreement_in_game(std::uint64_t seed);

/// The same for the compact and the general form, with the simple players choosing the moves.
bool forms_agree_in_game(std::uint64_t seed);

/// The rolls in a game from a crowded position between players who put off the end all they can,
/// or none if it reached `limit`. They take a piece home when a bounce is their only alternative.
std::optional<int> rolls_when_stalling(const Rules& rules, std::uint64_t seed, int limit);

/// The ways to have all unfinished pieces in the home column such that their owner can keep from
/// ever finishing another, whatever the dice. Found exactly, as a greatest fixed point.
std::vector<Pieces> endless_columns(const Rules& rules);

}  // namespace parlour::ludo::trials
