#pragma once

#include "games/chess/engine/transpositions.hpp"

namespace parlour::chess {

/// Tries every way to mate in two, and leaves the proof of any in the table for the search to find.
/// Pruning would hide the quiet ones for many depths, and this costs only a few dozen nodes' time.
void note_mates_in_two(const Position& root, Transpositions& transpositions);

}  // namespace parlour::chess
