// A table's dice: the server's, with their seeds, and the family's own.
#include "games/common/actions.hpp"
#include "table/dice/digest.hpp"
#include "table/etiquette.hpp"
#include "table/table.hpp"

namespace parlour {

std::string Table::secret_link(int chain, int n) {
  if (std::exchange(known_chain_, chain) != chain) {
    chain_.emplace(derive_secret(secrets_.root, "chain " + std::to_string(chain)));
  }
  return chain_->link(n);
}

bool Table::settle_dice() {
  const DiceLedger& dice = state_.dice;
  if (!dice.seeds_closed) {
    // Nobody is there to reveal for a seat that has gone to the computer.
    const bool awaited = std::ranges::any_of(
        dice.unrevealed, [&](const auto& hash) { return !state_.terms.seats[hash.first].level; });
    if (!awaited) emit("seeds_closed", {{"chain", dice.chain}});
    return !awaited;
  }
  const Turn turn = state_.turn();
  if (turn.dice == 0 || turn.awaiting == Awaiting::nothing || !dice.needs_chain()) return false;
  const int chain = dice.chain + 1;
  emit("chain_committed",
       {{"chain", chain}, {"length", chain_length}, {"commitment", secret_link(chain, 0)}});
  return true;
}

bool Table::must_wait(const TableCommand& command) const {
  return std::holds_alternative<ask::Roll>(command.ask) && !state_.dice.seeds_closed &&
         !state_.imported;
}

Checked<void> Table::grant(const Actor& actor, const ask::Roll&) {
  const DiceLedger& dice = state_.dice;
  if (!dice.can_roll()) return refuse(Fault::unavailable, "table.seeds_on_their_way");
  const int n = dice.spent + 1;
  const std::string link = secret_link(dice.chain, n);
  return log_roll(actor, roll_dice(state_.id, link, dice.seeds, state_.turn().dice),
                  {{"chain", dice.chain}, {"n", n}, {"link", link}});
}

Checked<void> Table::grant(const Actor& actor, const ask::EnterRoll& roll) {
  return read_roll(roll.action, state_.turn().dice).and_then([&](const std::vector<int>& dice) {
    return log_roll(actor, dice, nullptr);
  });
}

Checked<void> Table::grant(const Actor& actor, const ask::CorrectRoll& roll) {
  const auto dice = read_roll(roll.action, state_.turn().dice);
  if (!dice) return pass_on(dice);
  if (const std::size_t count = steps_since_roll(state_); count > 0) {
    take_back(*actor.seat, count);
  } else {
    emit("starter_roll_withdrawn", {{"seat", *actor.seat}});
  }
  return log_roll(actor, *dice, nullptr);
}

Checked<void> Table::log_roll(const Actor& actor, const std::vector<int>& dice, const Json& proof) {
  Json fields = {{"dice", dice}};
  if (!proof.is_null()) fields["proof"] = proof;
  if (state_.phase == Phase::starter) {
    fields["seat"] = *actor.seat;
    fields["by"] = by_names[static_cast<int>(actor.by)];
    emit("starter_rolled", std::move(fields));
    return {};
  }
  return play_roll(*state_.game->clone(), dice).map([&](const Step& step) {
    log_step(actor, step, std::move(fields));
  });
}

Checked<void> Table::grant(const Actor& actor, const ask::CommitSeed& commit) {
  emit("seed_committed", {{"seat", *actor.seat}, {"seed_hash", commit.hash}});
  return {};
}

Checked<void> Table::grant(const Actor& actor, const ask::RevealSeed& reveal) {
  if (hash_of_seed(reveal.seed) != state_.dice.unrevealed.at(*actor.seat)) {
    return refuse(Fault::illegal_action, "table.wrong_seed");
  }
  emit("seed_revealed", {{"seat", *actor.seat}, {"seed", reveal.seed}});
  if (reveal.next_hash) return grant(actor, ask::CommitSeed{*reveal.next_hash});
  return {};
}

}  // namespace parlour
