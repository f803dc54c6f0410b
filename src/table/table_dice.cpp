// A table's dice: the server's, with their seeds, and the family's own.
#include "base/platform_hashes.hpp"
#include "games/common/actions.hpp"
#include "table/etiquette.hpp"
#include "table/schedule.hpp"
#include "table/table.hpp"

namespace parlour {

std::string Table::secret_link(int chain, int n) {
  if (std::exchange(known_chain_, chain) != chain) {
    chain_.emplace(derive_secret(secrets_.future_root(), "chain " + std::to_string(chain)));
  }
  return chain_->link(n);
}

bool Table::settle_dice() {
  const DiceLedger& dice = state_.dice;
  if (!dice.seeds_closed) {
    // Nobody is there to reveal for a seat that has gone to the computer.
    const bool awaited = std::ranges::any_of(
        dice.unrevealed, [&](const auto& hash) { return !state_.terms.seats[hash.first].level; });
    if (!awaited) emit(event::SeedsClosed{dice.chain});
    return !awaited;
  }
  const Turn turn = state_.turn();
  if (turn.dice == 0 || turn.awaiting == Awaiting::nothing || !dice.needs_chain()) return false;
  for (int seat = 0; dice.cut_short && seat < state_.seat_count(); ++seat) {
    if (!state_.terms.seats[seat].level && !dice.next_hashes.contains(seat)) return false;
  }
  commit_chain();
  return true;
}

void Table::commit_chain() {
  const int chain = state_.dice.chain + 1;
  emit(event::ChainCommitted{chain, chain_length, secret_link(chain, 0)});
}

bool Table::must_wait(const TableCommand& command) {
  const bool waits =
      std::holds_alternative<ask::Roll>(command.ask) && seeds_close(state_) && !state_.imported;
  if (waits && !state_.roll_asked) state_.roll_asked = now_;
  return waits;
}

Checked<void> Table::grant(const Actor& actor, const ask::Roll& roll) {
  const DiceLedger& dice = state_.dice;
  if (seeds_close(state_)) return refuse(Fault::unavailable, "table.seeds_on_their_way");
  if (dice.cut_short) {  // No seed has come since the restore, so none is waited for.
    commit_chain();
    settle_dice();
  }
  const int n = dice.spent + 1;
  const std::string link = secret_link(dice.chain, n);
  return log_roll(actor, roll_dice(state_.id, link, dice.seeds, state_.turn().dice),
                  Proof{dice.chain, n, link}, roll.counting);
}

Checked<void> Table::grant(const Actor& actor, const ask::EnterRoll& roll) {
  return read_roll(roll.action, state_.turn().dice).and_then([&](const std::vector<int>& dice) {
    return log_roll(actor, dice, std::nullopt, roll.counting);
  });
}

Checked<void> Table::grant(const Actor& actor, const ask::CorrectRoll& roll) {
  const auto dice = read_roll(roll.action, state_.turn().dice);
  if (!dice) return pass_on(dice);
  const std::size_t count = steps_since_roll(state_);
  const std::vector<int> entered =
      count == 0
          ? state_.starter_rolls.back().dice
          : read_roll(state_.steps[state_.steps.size() - count].action, state_.turn().dice).value();
  // It would only undo the moves made since, which needs the others' consent.
  if (std::ranges::is_permutation(entered, *dice)) {
    return refuse(Fault::illegal_action, "table.same_roll");
  }
  if (count > 0) {
    take_back(*actor.seat, count);
  } else {
    emit(event::StarterRollWithdrawn{*actor.seat});
  }
  return log_roll(actor, *dice, std::nullopt, roll.counting);
}

Checked<void> Table::log_roll(const Actor& actor, const std::vector<int>& dice,
                              std::optional<Proof> proof, bool counting) {
  if (state_.phase == Phase::starter) {
    emit(event::StarterRolled{*actor.seat, actor.by, dice, std::move(proof)});
    return {};
  }
  return play_roll(*state_.game, dice).map([&](Step&& step) {
    // Nobody gains time for a move of their own by it.
    counting &= state_.game->turn().awaiting == Awaiting::roll;
    log_step(actor, std::move(step),
             {.dice = dice, .proof = std::move(proof), .counting = counting});
  });
}

Checked<void> Table::grant(const Actor& actor, const ask::Counted&) {
  emit(event::Counted{*actor.seat});
  return {};
}

Checked<void> Table::grant(const Actor& actor, const ask::CommitSeed& commit) {
  emit(event::SeedCommitted{*actor.seat, commit.hash});
  return {};
}

Checked<void> Table::grant(const Actor& actor, const ask::RevealSeed& reveal) {
  if (hash_of_seed(reveal.seed) != state_.dice.unrevealed.at(*actor.seat)) {
    return refuse(Fault::illegal_action, "table.wrong_seed");
  }
  emit(event::SeedRevealed{*actor.seat, reveal.seed});
  if (reveal.next_hash) return grant(actor, ask::CommitSeed{*reveal.next_hash});
  return {};
}

}  // namespace parlour
