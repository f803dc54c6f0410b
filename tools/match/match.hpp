// Pairs of games between two entrants, on as many threads as are wanted.
#pragma once

#include "match/entrant.hpp"
#include "match/game.hpp"
#include "match/openings.hpp"
#include "match/statistics.hpp"

namespace parlour::chess::match {

struct Match {
  std::array<Entrant, 2> entrants;
  Openings openings;
  int pairs = 1;
  int concurrency = 1;
  std::uint64_t seed = 0;
  Adjudication adjudication;
  std::optional<Sprt> sprt;  ///< Its verdict ends the match.
};

/// The first entrant has White in the first game, and Black in the second.
using PlayedPair = std::array<PlayedGame, 2>;

/// Which entrant has this colour in game 0 or 1 of a pair.
constexpr std::size_t entrant_with(Colour colour, std::size_t game) {
  return index_of(colour) ^ game;
}

/// From the first entrant's side.
struct Standing {
  int wins = 0;
  int draws = 0;
  int losses = 0;
  Pairs pairs{};
  int adjudicated = 0;
  std::array<std::array<int, offence_kinds>, 2> offences{};  ///< By entrant, then by `Offence`.

  void add(const PlayedPair& pair);
  [[nodiscard]] int games() const { return wins + draws + losses; }
};

/// Called on one thread at a time, with the pair already counted.
using OnPair = std::function<void(const PlayedPair&, const Standing&)>;

/// Pairs count in the order in which they began, so short games do not get ahead of long ones, and
/// a match without clocks has the same result at any concurrency. Throws if an entrant cannot be
/// made, or if `on_pair` throws.
[[nodiscard]] Standing run_match(const Match& match, const OnPair& on_pair,
                                 const std::stop_token& stop = {});

}  // namespace parlour::chess::match
