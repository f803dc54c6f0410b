#include "host/people/moving_in.hpp"

#include "base/platform_hashes.hpp"
#include "host/archive/stored_games.hpp"
#include "table/room_code.hpp"

namespace parlour {
namespace {

using GameLine = FileContents::GameLine;
constexpr std::size_t games_at_once = 50;

/// What the store has that bears on one game.
struct Found {
  std::optional<StoredTable> stored;
  bool id_is_reserved = false;
  bool code_is_taken = false;
};

class Mover {
 public:
  Mover(GameKinds kinds, std::string household, Moment now)
      : kinds_(kinds), household_(std::move(household)), now_(now) {}

  [[nodiscard]] Found look_up(Store& store, const TableState& game) const {
    Found found{store.load(game.id)};
    if (found.stored) return found;
    const auto erased = store.erased_secrets({&game.id, 1});
    found.id_is_reserved =
        !erased.empty() && !household_was_host(store, household_, game.id, erased.at(game.id));
    // A series of rematches shares its code.
    const auto other = store.find_code(game.code, now_ - room_code_life);
    found.code_is_taken =
        other && store.find_entries(games_collection(household_), {&*other, 1}).empty();
    return found;
  }

  /// Nothing if the store has all of it already.
  [[nodiscard]] Checked<std::optional<Append>> plan(const GameLine& line,
                                                    const Found& found) const {
    if (found.stored) {
      return table_in(kinds_, found.stored).and_then([&](const Table& here) {
        return plan_beside(line, here);
      });
    }
    if (found.id_is_reserved) {
      return refuse(Fault::forbidden, "shelf.was_deleted", {{"id", line.state.id.substr(0, 8)}});
    }
    TableSecrets secrets{.root = new_secret(), .has_no_code = found.code_is_taken};
    return new_copy(line, std::move(secrets));
  }

 private:
  // Anyone who watched a game can write such a file, so it gives no power over others' tables.
  [[nodiscard]] Checked<std::optional<Append>> plan_beside(const GameLine& line,
                                                           const Table& here) const {
    TableSecrets secrets = here.secrets();
    const bool is_ours = secrets.share_of(household_) != nullptr;
    const bool has_it_all = has_played_all(here.state(), line.state);
    if (has_it_all && is_ours) return std::nullopt;
    if (has_it_all) {
      if (!has_room_for_holder(secrets))
        return refuse(Fault::too_many, "household.no_room_for_games");
      Share& share = secrets.share_for(household_);
      share.seats = line.share.seats;
      for (auto& seat : share.seats) seat.second.plays = false;
      return append_for(here.state(), secrets, here.state().version());
    }
    if (!is_ours || !is_ours_alone(here) || !has_played_all(line.state, here.state())) {
      return refuse(Fault::stale_version, "household.game_differs",
                    {{"id", line.state.id.substr(0, 8)}});
    }
    Append later = new_copy(line, std::move(secrets));
    later.replaces = true;
    later.after = here.state().version();
    return later;
  }

  [[nodiscard]] bool is_ours_alone(const Table& table) const {
    const Share& share = *table.secrets().share_of(household_);
    for (int seat = 0; seat < table.state().seat_count(); ++seat) {
      const bool has_guest = !share.seats.contains(seat) &&
                             table.secrets().seat_hashes[seat] != no_token_hash &&
                             table.state().terms.seats[seat].kind == SeatKind::human;
      if (has_guest && !table.state().imported) return false;
    }
    return share.hosts && !table.secrets().is_held_by_others(household_);
  }

  [[nodiscard]] Append new_copy(const GameLine& line, TableSecrets secrets) const {
    const TableState& game = line.state;
    secrets.imported = game.imported;
    secrets.seat_hashes.resize(game.terms.seats.size());
    for (int seat = 0; seat < game.seat_count(); ++seat) {
      const bool is_playable = !game.imported && game.terms.seats[seat].kind == SeatKind::human;
      std::string& hash = secrets.seat_hashes[seat];
      if (!is_playable || hash.empty()) hash = is_playable ? no_token_hash : "";
    }
    Share& share = secrets.share_for(household_);
    share.hosts = true;
    share.seats = line.share.seats;
    // A corrected roll can start a finished game again.
    const bool may_go_on = !game.imported && (game.phase != Phase::over || game.terms.real_dice);
    if (!may_go_on) {
      secrets.restored_root = new_secret();
      return append_for(game, secrets, 0);
    }
    Table table(kinds_, game.log, std::move(secrets));
    table.restore(new_secret(), now_);
    return append_for(table, 0);
  }

  GameKinds kinds_;
  std::string household_;
  Moment now_;
};

}  // namespace

MovedIn move_games_in(GameKinds kinds, const WithStore& with_store, const std::string& household,
                      std::span<const GameLine> games, std::int64_t room, Moment now) {
  const Mover mover(kinds, household, now);
  MovedIn moved;
  std::vector<const GameLine*> waiting;
  for (const GameLine& game : games) waiting.push_back(&game);
  // A game that another writer gets ahead of goes to the back, to be compared again.
  for (std::size_t next = 0; next < waiting.size();) {
    const std::size_t first = std::exchange(next, std::min(next + games_at_once, waiting.size()));
    std::vector<Found> found;
    with_store([&](Store& store) {
      for (std::size_t at = first; at < next; ++at) {
        found.push_back(mover.look_up(store, waiting[at]->state));
      }
    });
    std::vector<Change> changes;
    std::vector<const GameLine*> writing;
    for (std::size_t at = first; at < next; ++at) {
      auto plan = mover.plan(*waiting[at], found[at - first]);
      if (plan && !found[at - first].stored && --room < 0) {
        plan = refuse(Fault::too_many, "household.no_room_for_games");
      }
      if (!plan) moved.problems.push_back({waiting[at]->line, plan.error()});
      if (!plan || !*plan) continue;
      changes.emplace_back().push_back(std::move(**plan));
      writing.push_back(waiting[at]);
    }
    std::vector<bool> stored;
    if (!changes.empty()) with_store([&](Store& store) { stored = store.append(changes); });
    for (std::size_t at = 0; at < stored.size(); ++at) {
      const Append& append = changes[at].front();
      if (stored[at]) {
        moved.changed.emplace_back(append.table, append.after == 0 ? 1 : 0);
      } else {
        waiting.push_back(writing[at]);
      }
    }
  }
  return moved;
}

}  // namespace parlour
