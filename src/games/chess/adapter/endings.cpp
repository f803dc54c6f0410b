#include "games/chess/adapter/endings.hpp"

#include "games/chess/adapter/terms.hpp"
#include "games/chess/dead/dead.hpp"
#include "games/chess/dead/end.hpp"
#include "games/common/game.hpp"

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
  const std::string reason(reasons_of(draws).front());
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

std::vector<std::string_view> reasons_of(Draws draws) {
  std::vector<std::string_view> reasons;
  if (draws.repetition) reasons.emplace_back("repetition");
  if (draws.fifty_moves) reasons.emplace_back("fifty_moves");
  return reasons;
}

JsonObject write_ending(const Ending& ending) {
  JsonList winners;
  if (ending.winner) winners.add(*ending.winner);
  return new_effect("ended")
      .add("reason", ending.reason)
      .add("winners", winners)
      .add("why", ending.why);
}

Ending read_ending(const JsonFields& effect) {
  constexpr std::array names{name_of(Colour::white), name_of(Colour::black)};
  Ending ending;
  effect.at("reason").read(ending.reason);
  effect.at("why").as<Json>().get_to(ending.why);
  for (const JsonValue& winner : effect.at("winners").items()) {
    ending.winner = winner.choice<Colour>(names);
  }
  return ending;
}

}  // namespace parlour::chess
