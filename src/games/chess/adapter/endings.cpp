#include "games/chess/adapter/endings.hpp"

#include <stdexcept>

#include "games/chess/adapter/terms.hpp"
#include "games/chess/dead/dead.hpp"
#include "games/chess/dead/end.hpp"

namespace parlour::chess {
namespace {

Ending drawn(const std::string& reason, Json params = Json::object()) {
  return {reason, std::nullopt, {"chess.end." + reason, std::move(params)}};
}

Json winner_and_loser(Colour loser) {
  return {{"winner", name_of(opponent(loser))}, {"loser", name_of(loser)}};
}

Ending lost(const std::string& reason, Colour loser) {
  return {reason, opponent(loser), {"chess.end." + reason, winner_and_loser(loser)}};
}

/// Nobody wins who could not have mated.
Ending forfeited(const std::string& reason, const Position& position, Colour colour) {
  if (can_mate(position, opponent(colour))) return lost(reason, colour);
  const Json params = {{"colour", name_of(colour)}, {"other", name_of(opponent(colour))}};
  return {reason, std::nullopt, {"chess.end." + reason + "_drawn", params}};
}

}  // namespace

std::optional<Ending> ending_of(const Position& position, std::span<const Hash> earlier,
                                DrawRule rule) {
  const DrawLimits limits = limits_under(rule);
  const auto end = end_of(position, earlier, limits);
  if (!end) return std::nullopt;
  switch (*end) {
    case End::checkmate: return lost("checkmate", position.turn());
    case End::stalemate: return drawn("stalemate", {{"colour", name_of(position.turn())}});
    case End::insufficient_material: return drawn("insufficient_material");
    case End::dead_position: return drawn("dead_position");
    case End::repetition: return drawn("repetition", {{"times", limits.occurrences}});
    case End::fifty_moves: break;
  }
  return drawn("fifty_moves", {{"moves", limits.quiet_plies / 2}});
}

Ending ending_by_claim(Colour claimant, Draws draws) {
  const std::string reason = reasons_of(draws).front();
  return {reason, std::nullopt, {"chess.end.claimed_" + reason, {{"colour", name_of(claimant)}}}};
}

Ending ending_by_agreement() {
  return drawn("agreement");
}

Ending ending_by_resignation(const Position& position, Colour resigner, int revision) {
  return revision == 1 ? lost("resignation", resigner)
                       : forfeited("resignation", position, resigner);
}

Ending ending_by_timeout(const Position& position, Colour flagged) {
  return forfeited("timeout", position, flagged);
}

Json reasons_of(Draws draws) {
  Json reasons = Json::array();
  if (draws.repetition) reasons.push_back("repetition");
  if (draws.fifty_moves) reasons.push_back("fifty_moves");
  return reasons;
}

Json write_ending(const Ending& ending) {
  Json winners = Json::array();
  if (ending.winner) winners.push_back(name_of(*ending.winner));
  return {{"type", "ended"}, {"reason", ending.reason}, {"winners", winners}, {"why", ending.why}};
}

Ending read_ending(const Json& effect) {
  Ending ending{effect.at("reason"), std::nullopt, effect.at("why")};
  for (const Json& winner : effect.at("winners")) {
    if (winner != "white" && winner != "black") throw std::invalid_argument("No such winner");
    ending.winner = winner == "white" ? Colour::white : Colour::black;
  }
  return ending;
}

}  // namespace parlour::chess
