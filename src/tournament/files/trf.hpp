// FIDE's Tournament Report File, which pairing programs and rating officers read.
#pragma once

#include "games/common/refusal.hpp"
#include "tournament/tournament.hpp"

namespace parlour::tournament {

constexpr int most_players_in_trf = 1000;
constexpr std::size_t longest_trf = 4 << 20;

/// A Swiss that is ready for its next round. Whoever is to miss that round is `away`.
struct Report {
  Tournament tournament;
  std::vector<int> numbers;  ///< Each player's starting number, in rising order.
  bool top_is_white = true;  ///< In the first round.
};

[[nodiscard]] Checked<Report> read_trf(std::string_view bytes);

/// For a tournament of two at a board. A round that awaits results is left out.
[[nodiscard]] std::string write_trf(Tournament tournament);

}  // namespace parlour::tournament
