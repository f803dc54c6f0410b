#include "match/results.hpp"

#include "match/paced_engine.hpp"

namespace parlour::chess::match {

double lead_by_results(const std::array<Tuning, 2>& tunings, const Position& start,
                       std::uint64_t nodes) {
  const auto whites_share = [&](const Tuning& for_white, const Tuning& for_black) {
    PacedEngine white(for_white, nodes);
    PacedEngine black(for_black, nodes);
    const pgn::Outcome outcome = play_game(start, {Side{&white}, Side{&black}}, early_end).outcome;
    if (outcome == pgn::Outcome::draw) return 0.5;
    return outcome == pgn::Outcome::white_wins ? 1.0 : 0.0;
  };
  return (whites_share(tunings[0], tunings[1]) - whites_share(tunings[1], tunings[0])) / 2;
}

}  // namespace parlour::chess::match
