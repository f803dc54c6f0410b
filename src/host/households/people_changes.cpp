#include "host/households/people_changes.hpp"

#include "host/people/facts.hpp"

namespace parlour {
namespace {

constexpr std::size_t most_people_ever = 5000;

HouseholdEdit edit_for_merge(const Household& household, const Person& from, const Person* into,
                             Moment now) {
  const Person gone{.id = from.id, .became = into == nullptr ? "" : into->id};
  HouseholdEdit edit{{Household::entry_for(gone)}};
  if (into != nullptr) {
    Person both = *into;
    both.add_other_name(from.name);
    for (const std::string& name : from.other_names) both.add_other_name(name);
    if (both.pin_hash.empty()) both.pin_hash = from.pin_hash;
    if (both.face.empty()) both.face = from.face;
    both.changed = now;
    edit.members.push_back(Household::entry_for(both));
    return edit;
  }
  const auto is_theirs = [&](const std::string& id) { return household.person(id) == &from; };
  for (const auto& [key, device] : household.devices()) {
    if (is_theirs(device.person)) edit.members.push_back({key});
  }
  for (const auto& [key, invitation] : household.invitations()) {
    if (is_theirs(invitation.person)) void_invitation(key, invitation, edit);
  }
  return edit;
}

}  // namespace

Checked<void> check_room_for_people(const Household& household, std::size_t present,
                                    std::size_t gone) {
  if (household.people().size() + present <= most_people &&
      household.everyone().size() + present + gone <= most_people_ever) {
    return {};
  }
  return refuse(Fault::too_many, "household.too_many_people", {{"limit", most_people}});
}

// Facts are copied before the merge, in case it is cut short, and after it for any that came
// meanwhile.
Async<Checked<void>> merge_person(Context& context, Households& households, const Member& member,
                                  std::string id, std::string into) {
  const std::string household = member.household().id();
  const auto copy = [&](Store& store) -> Checked<void> {
    if (into.empty()) return {};
    return copy_facts(store, person_facts(household, id), household, person_facts(household, into));
  };
  const auto copied = flattened(co_await context.store.use(copy));
  if (!copied) co_return copied;

  const Households::Decide merge = [&](const Household& now) -> Checked<HouseholdEdit> {
    const Person* from = now.person(id);
    const Person* to = now.person(into);
    if (from == nullptr || from->id != id) return {};
    if (to == from || (to == nullptr) != into.empty()) {
      return refuse(Fault::bad_request, "household.bad_merge");
    }
    return edit_for_merge(now, *from, to, context.time.now());
  };
  const auto merged = co_await households.change(member, merge);
  if (!merged) co_return merged;

  co_return flattened(co_await context.store.use([&](Store& store) {
    return copy(store).map([&] { store.erase_collections(person_facts(household, id)); });
  }));
}

Async<Checked<int>> take_people(Context& context, Households& households, const Member& member,
                                std::vector<Person> people) {
  int added = 0;
  const Households::Decide add = [&](const Household& now) -> Checked<HouseholdEdit> {
    std::map<std::string, Person> taken;
    for (const Person& person : people) {
      const auto known = now.everyone().find(person.id);
      if (known == now.everyone().end()) {
        taken[person.id] = person;
      } else if (known->second.is_present() && person.changed > known->second.changed &&
                 person.is_present()) {
        (taken[person.id] = person).pin_hash = known->second.pin_hash;
      }
    }
    HouseholdEdit edit;
    added = 0;
    std::size_t gone = 0;
    for (const auto& [id, person] : taken) {
      edit.members.push_back(Household::entry_for(person));
      if (now.everyone().contains(id)) continue;
      added += person.is_present() ? 1 : 0;
      gone += person.is_present() ? 0 : 1;
    }
    return check_room_for_people(now, added, gone).map([&] { return edit; });
  };
  const auto stored = co_await households.change(member, add);
  if (!stored) co_return pass_on(stored);

  for (const Person& person : people) {
    const Person* here = member.household().person(person.id);
    if (person.is_present() || here == nullptr || here->id != person.id) continue;
    const Person* into = member.household().person(*person.became);
    // The two may have been merged the other way here, or the other deleted only here.
    if (into == here || (into == nullptr && !person.became->empty())) continue;
    const std::string into_id = into == nullptr ? "" : into->id;
    const auto merged = co_await merge_person(context, households, member, person.id, into_id);
    if (!merged) co_return pass_on(merged);
  }
  co_return added;
}

}  // namespace parlour
