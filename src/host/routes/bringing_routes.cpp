// Bringing people along from another household on this server.
#include "host/archive/card.hpp"
#include "host/households/people_changes.hpp"
#include "host/households/shares.hpp"
#include "host/people/facts.hpp"
#include "host/routes/household_routes.hpp"

namespace parlour {
namespace {

struct Bringing {
  const Member& from;
  const Member& to;
  std::map<std::string, std::string> people;  ///< From their id there to their id here.

  [[nodiscard]] bool is_between_families() const { return from.is_family() && to.is_family(); }

  /// Those who come as themselves, and the former ids of those who are here already.
  [[nodiscard]] std::vector<Person> newcomers() const {
    std::vector<Person> coming;
    for (const auto& [there, here] : people) {
      if (!to.is_family() || to.household().everyone().contains(there)) continue;
      Person& person = coming.emplace_back(Person{.id = there, .became = here});
      if (there == here) (person = *from.household().person(there)).pin_hash.clear();
    }
    return coming;
  }

  [[nodiscard]] bool takes(const PlacedGame& game) const {
    const auto comes = [&](const std::string& id) { return people.contains(id); };
    const bool has_nobody = std::ranges::all_of(game.people, &std::string::empty);
    return std::ranges::any_of(game.people, comes) || (is_between_families() && has_nobody);
  }

  // What a pupil's device brings is only a copy, or it would outlast that device's removal.
  void share_table(const TableState& state, TableSecrets& secrets) const {
    const Share* held = secrets.share_of(from.household().id());
    if (held == nullptr) return;
    const Share theirs = *held;
    Share& ours = secrets.share_for(to.household().id());
    ours.hosts = ours.hosts || (theirs.hosts && is_between_families());
    for (const auto& [seat, sitter] : theirs.seats) {
      const std::string key = name_key(state.terms.seats.at(seat).name);
      const auto comes = people.find(from.household().person_at(sitter, key));
      if (comes == people.end() && !is_between_families()) continue;
      if (!to.is_family() && ours.seats.contains(seat)) continue;
      Sitter& taken = ours.seats[seat];
      if (to.household().person(taken.person.value_or("")) != nullptr) continue;
      if (comes != people.end() || sitter.person) {
        taken.person = comes == people.end() ? "" : comes->second;
      }
      taken.plays = taken.plays || (sitter.plays && from.is_family());
    }
  }
};

Checked<Bringing> read_bringing(const Member& from, const Member& to, const Json& given) {
  if (!given.is_null() && !given.is_object()) {
    return refuse(Fault::bad_request, "household.bad_people");
  }
  Json asked = given.is_null() ? Json::object() : given;
  for (const Person* person : from.household().people()) {
    if (given.is_null() && from.acting_as(person->id)) asked[person->id] = nullptr;
  }
  Bringing bringing{from, to};
  for (auto one = asked.begin(); one != asked.end(); ++one) {
    const auto there = from.acting_as(one.key());
    if (!there) return pass_on(there);
    const bool as_themselves = one->is_null();
    const std::string id = as_themselves      ? (*there)->id
                           : one->is_string() ? one->get<std::string>()
                                              : "";
    if (as_themselves && to.is_family() && !to.household().everyone().contains(id)) {
      bringing.people[id] = id;
      continue;
    }
    // Somebody who was deleted here stays so.
    if (as_themselves && to.is_family() && to.household().person(id) == nullptr) continue;
    const auto here = to.acting_as(id);
    if (!here) return pass_on(here);
    bringing.people[(*there)->id] = (*here)->id;
  }
  return bringing;
}

Checked<void> bring_facts(Store& store, const std::string& from, const std::string& to,
                          const std::map<std::string, std::string>& people, bool with_their_own) {
  for (const auto& [there, here] : people) {
    auto copied = copy_facts(store, person_facts(from, there), to, person_facts(to, here));
    if (!copied) return copied;
  }
  for (const CollectionSize& one : store.collections(facts_of(from))) {
    if (!with_their_own || one.name.starts_with(person_facts(from, ""))) continue;
    const std::string target = facts_of(to) + one.name.substr(facts_of(from).size());
    if (auto copied = copy_facts(store, one.name, to, target); !copied) return copied;
  }
  return {};
}

}  // namespace

AsyncResponse routes::bring_people(const Call& call) {
  Fields fields(call.body, "request", Fault::bad_request);
  fields.require("key");
  const std::string key = fields.text("key").value_or("");
  const Json& their_pin = fields.any("their_pin");
  const Json& people = fields.any("people");
  if (auto read = fields.finish(); !read) co_return pass_on(read);
  const auto from = co_await call.households.member_with(key);
  // Not 401, which would say that this device's own key is void.
  if (!from && from.error().fault == Fault::no_token) {
    co_return refuse(Fault::not_found, "household.unknown_key");
  }
  if (!from) co_return pass_on(from);
  const std::string from_id = from->household().id();
  if (from_id == call.slots[0]) co_return ok_if({});
  if (from->is_family()) {
    const auto allowed = check_grown_up(call.context, *from, their_pin);
    if (!allowed) co_return pass_on(allowed);
  }
  const auto bringing = read_bringing(*from, *call.member, people);
  if (!bringing) co_return pass_on(bringing);

  const auto taken =
      co_await take_people(call.context, call.households, *call.member, bringing->newcomers());
  if (!taken) co_return pass_on(taken);
  const bool with_their_own = bringing->is_between_families();
  const auto copied = flattened(co_await call.context.store.use([&](Store& store) {
    return bring_facts(store, from_id, call.slots[0], bringing->people, with_their_own);
  }));
  if (!copied) co_return pass_on(copied);

  const auto games = co_await call.households.games(*from);
  if (!games) co_return pass_on(games);
  std::vector<std::string> ids;
  for (const auto& [id, game] : (*games)->all()) {
    if (bringing->takes(game)) ids.push_back(id);
  }
  const EditShares share = std::bind_front(&Bringing::share_table, &*bringing);
  co_return ok_if(co_await edit_shares(call.context, call.tables, ids, share));
}

}  // namespace parlour
