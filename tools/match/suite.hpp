// Positions whose right moves are known.
#pragma once

#include "match/contestant.hpp"
#include "match/epd.hpp"

namespace parlour::chess::match {

/// EPD with `bm` or `am`, or a `.pgn` file in which each game is a solution. Where that is a mate
/// in up to three, the rules decide which first moves mate as soon. Throws `std::runtime_error`.
[[nodiscard]] std::vector<EpdRecord> load_suite(const std::string& path);

/// As the first move of a new game. It may throw a `Forfeit`.
[[nodiscard]] Reply ask_afresh(Contestant& contestant, const Position& position);

[[nodiscard]] bool solves(Move move, const EpdRecord& problem);

}  // namespace parlour::chess::match
