#include "host/households/shares.hpp"

#include "base/platform_hashes.hpp"
#include "host/archive/stored_games.hpp"

namespace parlour {
namespace {

/// They share their syncs.
constexpr std::size_t edits_at_once = 32;

struct EditsUnderWay {
  WaitList finished;
  std::size_t left = 0;
  Checked<void> outcome;
};

Async<void> edit_one(std::shared_ptr<OpenTable> open, const EditShares& edit,
                     std::shared_ptr<EditsUnderWay> edits) {
  const auto decide = [&](Table& table, Moment) -> Checked<void> {
    TableSecrets secrets = table.secrets();
    edit(table.state(), secrets);
    table.set_secrets(std::move(secrets));
    return {};
  };
  Checked<void> done = refuse(Fault::unavailable, "server.failed");
  try {
    done = co_await open->change(decide);
  } catch (const std::exception&) {
    open->read_again();
  }
  const bool is_lost = !done && (done.error().fault == Fault::not_found ||
                                 done.error().reason.key == "server.damaged");
  if (!done && !is_lost) edits->outcome = done;
  --edits->left;
  edits->finished.wake_all();
}

bool is_only_host(const TableSecrets& secrets, const Share& share) {
  const auto hosts = [](const Share& one) { return one.hosts && !one.has_left && !one.is_adopted; };
  return hosts(share) && std::ranges::count_if(secrets.shares, hosts) == 1;
}

bool is_last_holder(const TableSecrets& secrets, const Share& share) {
  if (secrets.is_held_by_others(share.household)) return false;
  const bool has_token_host = !secrets.other_hosts.empty() || is_digest(secrets.host_hash);
  // Each who imported a game has a copy of their own.
  return !has_token_host || (share.hosts && !secrets.imported && !share.is_adopted);
}

}  // namespace

Async<Checked<void>> edit_shares(Context& context, Tables& tables, std::vector<std::string> ids,
                                 EditShares edit) {
  const auto edits = std::make_shared<EditsUnderWay>(EditsUnderWay{WaitList(context.world.loop)});
  for (const std::string& id : ids) {
    while (edits->left >= edits_at_once) co_await edits->finished.wait();
    if (!edits->outcome) break;
    ++edits->left;
    context.background.start(edit_one(tables.at(id), edit, edits));
  }
  while (edits->left > 0) co_await edits->finished.wait();
  co_return edits->outcome;
}

// The log is not replayed to delete it, so that a damaged game can be deleted too.
Async<Checked<void>> leave_game(Context& context, Tables& tables, std::string household,
                                std::string id) {
  const auto erased = co_await context.store.use([&](Store& store) {
    const auto listed = store.look_up(id);
    const auto secrets = listed ? read_secrets(listed->secrets) : std::nullopt;
    const Share* share = secrets ? secrets->share_of(household) : nullptr;
    if (share == nullptr) return false;
    // Guests must not be left waiting at a table that is called off.
    const bool is_called_off = is_only_host(*secrets, *share) && card_of(*listed).is_seating;
    if (!is_called_off && !is_last_holder(*secrets, *share)) return false;
    store.erase(id);
    return true;
  });
  if (!erased) co_return pass_on(erased);
  if (*erased) {
    tables.note_change(id, -1);
    co_return Checked<void>();
  }
  const EditShares leave = [&](const TableState&, TableSecrets& secrets) {
    if (secrets.share_of(household) != nullptr) secrets.share_for(household).has_left = true;
  };
  const std::vector<std::string> ids{id};
  const auto left = co_await edit_shares(context, tables, ids, leave);
  if (!left) co_return left;
  const std::vector<Put> removal{{games_collection(household), {{id}}}};
  co_return co_await context.store.use([&](Store& store) { store.put(removal); });
}

Async<Checked<void>> adopt_old_games(Context& context, Tables& tables, Households& households) {
  const std::string folder(folder_household);
  const auto household = co_await households.find(folder);
  if (!household) co_return pass_on(household);
  if ((*household)->details().has_adopted) co_return Checked<void>();

  const EditShares adopt = [&](const TableState& state, TableSecrets& secrets) {
    if (!secrets.is_older_than_households || !secrets.shares.empty()) return;
    Share& share = secrets.share_for(folder);
    share.hosts = share.is_adopted = true;
    add_seats_by_name(share, state, !state.imported);
  };
  for (Selection page{.count = 200};;) {
    const auto listed = co_await context.store.use([&](Store& store) { return store.list(page); });
    if (!listed) co_return pass_on(listed);
    if (listed->empty()) break;
    page.after = listed->back();
    std::vector<std::string> old;
    for (const Listed& one : *listed) {
      const auto secrets = read_secrets(one.secrets);
      if (secrets && secrets->is_older_than_households) old.push_back(one.id);
    }
    const auto adopted = co_await edit_shares(context, tables, old, adopt);
    if (!adopted) co_return adopted;
  }
  const Households::Decide note_it = [](const Household& now) {
    return HouseholdEdit{{Household::entry_for(HouseholdDetails{now.details().name, true})}};
  };
  co_return co_await households.change(folder, note_it);
}

}  // namespace parlour
