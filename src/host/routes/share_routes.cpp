// Taking games into a household, saying whose a seat was, and deleting them.
#include "host/archive/stored_games.hpp"
#include "host/households/shares.hpp"
#include "host/routes/household_routes.hpp"

namespace parlour {
namespace {

constexpr std::size_t most_traded_tables = 200;

struct Trade {
  const Member& member;
  std::map<std::string, std::vector<std::string>> tokens;  ///< By table.
  std::map<std::string, std::string> people;               ///< By `name_key`; empty for nobody.

  [[nodiscard]] std::vector<std::string> tables() const {
    std::vector<std::string> ids;
    ids.reserve(tokens.size());
    for (const auto& one : tokens) ids.push_back(one.first);
    return ids;
  }

  /// With none, it goes by name from now on.
  [[nodiscard]] std::optional<std::string> person_for(const std::string& name) const {
    if (!member.is_family()) return member.own_person();
    const std::string key = name_key(name);
    if (const auto given = people.find(key); given != people.end()) return given->second;
    const Person* named = member.household().person_named(key);
    return named == nullptr ? std::nullopt : std::optional(named->id);
  }

  /// False if none of the tokens is the table's.
  bool make(const TableState& state, TableSecrets& secrets) const {
    bool is_held = false;
    for (const std::string& token : tokens.at(state.id)) {
      const auto holder = secrets.holder_of(token);
      if (!holder && hash_of_token(token) != hash_of_token(secrets.reader_token())) continue;
      is_held = true;
      if (holder && holder->seat) {
        take_seat(state, secrets, *holder->seat);
      } else {
        take_whole(state, secrets, holder ? hash_of_token(token) : "");
      }
    }
    return is_held;
  }

 private:
  void take_seat(const TableState& state, TableSecrets& secrets, int seat) const {
    Sitter& sitter = secrets.share_for(member.household().id()).seats[seat];
    const bool is_somebodys = member.household().person(sitter.person.value_or("")) != nullptr;
    if (!is_somebodys) sitter.person = person_for(state.terms.seats[seat].name);
    sitter.plays = true;
    secrets.token_askers.try_emplace(seat, member.device_id());
  }

  /// A pupil's games must not be filed under classmates.
  void take_named_seats(const TableState& state, Share& share) const {
    Share named;
    add_seats_by_name(named, state, false);
    for (const auto& [seat, sitter] : named.seats) {
      const std::string key = name_key(state.terms.seats[seat].name);
      if (member.is_family() || member.household().person_at(sitter, key) == member.own_person()) {
        share.seats.try_emplace(seat, sitter);
      }
    }
  }

  /// `host_hash` is empty for a reader.
  void take_whole(const TableState& state, TableSecrets& secrets,
                  const std::string& host_hash) const {
    const std::string& household = member.household().id();
    Share& share = secrets.share_for(household);
    if (state.imported || host_hash.empty()) take_named_seats(state, share);
    if (host_hash.empty()) return;
    if (!share.hosts) share.opener = member.own_person();
    share.hosts = true;
    share.is_adopted = false;
    secrets.void_host(host_hash);
    // So it was never the terminal's.
    for (Share& other : secrets.shares) other.has_left = other.has_left || other.is_adopted;
  }
};

Checked<Trade> read_trade(const Call& call) {
  Fields fields(call.body, "request", Fault::bad_request);
  const Json& tables = fields.any("tables");
  const Json& people = fields.any("people");
  if (auto read = fields.finish(); !read) return pass_on(read);
  if (!tables.is_object() || !std::all_of(tables.begin(), tables.end(), is_token_list)) {
    return refuse(Fault::bad_request, "shelf.needs_tokens");
  }
  if (tables.size() > most_traded_tables) {
    return refuse(Fault::too_large, "shelf.too_many_tables", {{"limit", most_traded_tables}});
  }
  if (!people.is_null() && !people.is_object()) {
    return refuse(Fault::bad_request, "household.bad_people");
  }
  Trade trade{*call.member};
  tables.get_to(trade.tokens);
  for (auto one = people.begin(); one != people.end(); ++one) {
    std::string& id = trade.people[name_key(one.key())];
    if (one->is_null()) continue;
    const auto person = call.member->acting_as(one->is_string() ? one->get<std::string>() : "");
    if (!person) return pass_on(person);
    id = (*person)->id;
  }
  return trade;
}

/// So that the household may bring back the games that this device once deleted.
std::vector<std::string> note_deleted_games(Store& store, const Trade& trade,
                                            const std::string& household) {
  const std::vector<std::string> ids = trade.tables();
  Put put{deleted_collection(household)};
  std::vector<std::string> noted;
  for (const auto& erased : store.erased_secrets(ids)) {
    const std::string host = read_secrets(erased.second).value_or(TableSecrets()).host_hash;
    const auto is_hosts = [&](const std::string& token) { return hash_of_token(token) == host; };
    if (std::ranges::none_of(trade.tokens.at(erased.first), is_hosts)) continue;
    put.entries.push_back({deleted_key(erased.first), "1"});
    noted.push_back(erased.first);
  }
  if (!put.entries.empty()) store.put({&put, 1});
  return noted;
}

}  // namespace

AsyncResponse routes::trade_tokens(const Call& call) {
  const auto trade = read_trade(call);
  if (!trade) co_return pass_on(trade);
  const std::string& household = call.slots[0];
  const auto deleted = co_await call.context.store.use(
      [&](Store& store) { return note_deleted_games(store, *trade, household); });
  if (!deleted) co_return pass_on(deleted);

  std::set<std::string> taken(deleted->begin(), deleted->end());
  const EditShares take = [&](const TableState& state, TableSecrets& secrets) {
    const bool traded = trade->make(state, secrets);
    // A repeat finds its host's token void.
    const bool had_it = call.member->is_family() && secrets.share_of(household) != nullptr;
    if (traded || had_it) taken.insert(state.id);
  };
  const std::vector<std::string> ids = trade->tables();
  const auto done = co_await edit_shares(call.context, call.tables, ids, take);
  co_return done.map([&] { return json_response({{"ok", true}, {"taken", taken}}); });
}

AsyncResponse routes::move_seat(const Call& call) {
  Fields fields(call.body, "request", Fault::bad_request);
  fields.require("seat");
  const int seat = fields.integer("seat", 0, 1000).value_or(0);
  const auto id = fields.text("person");
  if (auto read = fields.finish(); !read) co_return pass_on(read);
  if (id) {
    if (const auto person = call.member->acting_as(*id); !person) co_return pass_on(person);
  }
  const auto move = [&](Table& table, Moment) -> Checked<void> {
    TableSecrets secrets = table.secrets();
    if (secrets.share_of(call.slots[0]) == nullptr) {
      return refuse(Fault::not_found, "server.no_table");
    }
    const auto& seats = table.state().terms.seats;
    if (seat >= std::ssize(seats) || seats[seat].kind != SeatKind::human) {
      return refuse(Fault::illegal_action, "table.not_a_persons_seat");
    }
    // It gives no right to play a seat that the household does not have already.
    secrets.share_for(call.slots[0]).seats[seat].person = id.value_or("");
    table.set_secrets(std::move(secrets));
    return {};
  };
  const auto open = call.tables.at(call.slots[1]);
  co_return ok_if(co_await open->change(move));
}

AsyncResponse delete_own_game(const Call& call, std::string id) {
  const Member& member = *call.member;
  const auto games = co_await call.households.games(member);
  if (!games) co_return pass_on(games);
  const PlacedGame* game = (*games)->find(id);
  if (game == nullptr) co_return refuse(Fault::not_found, "server.no_table");
  Checked<void> allowed = check_grown_up(call.context, member, call.pin);
  if (!allowed && !game->begun) {
    const auto open = call.tables.at(id);
    const auto read = co_await open->read();
    if (read && (member.is_family() || member.at(open->table()).hosts)) allowed = {};
  }
  if (!allowed) co_return pass_on(allowed);
  co_return ok_if(co_await leave_game(call.context, call.tables, member.household().id(), id));
}

AsyncResponse routes::delete_game(const Call& call) {
  return delete_own_game(call, call.slots[1]);
}

}  // namespace parlour
