// A match in words, in JSON and in PGN.
#pragma once

#include "games/common/json.hpp"
#include "match/match.hpp"

namespace parlour::chess::match {

[[nodiscard]] std::string progress_line(const Match& match, const Standing& standing);
[[nodiscard]] std::string summary_text(const Match& match, const Standing& standing);
[[nodiscard]] Json summary_json(const Match& match, const Standing& standing);

/// `number` counts pairs from 1.
[[nodiscard]] std::string pair_as_pgn(const Match& match, const PlayedPair& pair, int number);

}  // namespace parlour::chess::match
