// A household as a whole, and the PIN that guards it.
#include "host/routes/household_routes.hpp"

#include "base/platform_hashes.hpp"
#include "host/households/shares.hpp"
#include "host/people/facts.hpp"
#include "host/reviews/digests.hpp"

namespace parlour {
namespace {

Json devices_view(const Household& household) {
  std::vector<const Device*> devices;
  for (const auto& one : household.devices()) devices.push_back(&one.second);
  std::ranges::sort(devices, {}, [](const Device* one) { return std::tie(one->joined, one->id); });
  Json view = Json::array();
  for (const Device* device : devices) {
    const Person* person = household.person(device->person);
    view.push_back({{"id", device->id},
                    {"label", device->label},
                    {"person", person == nullptr ? Json() : Json(person->id)},
                    {"joined", epoch_millis(device->joined)}});
  }
  return view;
}

bool is_a_pin_or_recovery_code(const Household& household, const std::string& typed) {
  const std::string hash = hash_of_pin(household, typed);
  const auto has_it = [&](const Person* person) { return person->pin_hash == hash; };
  if (std::ranges::any_of(household.people(), has_it)) return true;
  const Invitation* invitation = household.invitation(hash_of_code(typed).value_or(""), Moment());
  return invitation != nullptr && !invitation->lapses;
}

HouseholdEdit edit_for_deletion(const Household& household) {
  // The folder's old games are not taken twice.
  const HouseholdDetails blank{.has_adopted = household.details().has_adopted};
  HouseholdEdit edit{{Household::entry_for(blank)}, {}, {{household.id()}}};
  for (const auto& one : household.everyone()) {
    edit.members.push_back({Household::entry_for(one.second).key});
  }
  for (const auto& one : household.devices()) edit.members.push_back({one.first});
  for (const auto& [key, invitation] : household.invitations()) {
    void_invitation(key, invitation, edit);
  }
  return edit;
}

}  // namespace

std::string hash_of_pin(const Household& household, std::string_view pin) {
  return sha256("parlour pin|" + household.id() + "|" + std::string(pin));
}

Checked<void> check_grown_up(Context& context, const Member& member, const Json& pin) {
  const Household& household = member.household();
  if (auto family = member.check_family(); !family) return family;
  if (member.owns_folder() || !household.has_pin()) return {};
  if (!pin.is_string()) return refuse(Fault::forbidden, "household.pin_needed");
  return context.charge(context.wrong_pins, household.id(), "household.too_many_pins")
      .and_then([&]() -> Checked<void> {
        if (!is_a_pin_or_recovery_code(household, pin)) {
          return refuse(Fault::forbidden, "household.wrong_pin");
        }
        context.wrong_pins.refund(household.id());
        return {};
      });
}

AsyncResponse routes::check_pin(const Call& /*call*/) {
  co_return ok_if({});
}

AsyncResponse routes::make_household(const Call& call) {
  Context& context = call.context;
  const std::string id = new_secret().substr(0, 32);
  const std::string key = new_device_key(id);
  Fields fields(call.body, "request", Fault::bad_request);
  const auto name = read_name(fields.text("name").value_or(""), context.limits.name_length);
  const auto device = new_device(call, fields.text("device").value_or(""), key);
  if (auto read = fields.finish(); !read) co_return pass_on(read);
  if (!name) co_return pass_on(name);
  if (!device) co_return pass_on(device);
  const auto allowed =
      context.charge(context.new_households, call.request.visitor, "household.too_many_new");
  if (!allowed) co_return pass_on(allowed);

  const auto made = co_await context.store.use([&](Store& store) {
    const auto all = store.collections(all_households);
    if (!all.empty() && all.front().count >= context.limits.households) return false;
    const Household blank(id);
    return store.put(std::vector<Put>{{blank.collection(),
                                       {Household::entry_for({.name = *name, .has_adopted = false}),
                                        blank.new_entry_for(*device)}},
                                      {std::string(all_households), {{id, "1"}}}});
  });
  if (!made) co_return pass_on(made);
  if (!*made) {
    co_return refuse(Fault::too_many, "household.too_many", {{"limit", context.limits.households}});
  }
  co_return json_response({{"ok", true}, {"id", id}, {"key", key}}, 201);
}

AsyncResponse routes::show_household(const Call& call) {
  const Member& member = *call.member;
  const Household& household = member.household();
  const std::string own = member.own_person();
  const auto is_recovery = [](const auto& one) { return !one.second.lapses; };
  Json view = {
      {"ok", true},
      {"id", household.id()},
      {"name", household.details().name},
      {"people", people_view(member)},
      {"merged", Json::object()},
      {"has_pin", household.has_pin()},
      {"has_recovery", std::ranges::any_of(household.invitations(), is_recovery)},
      {"device", {{"id", member.device_id()}, {"person", own.empty() ? Json() : Json(own)}}}};
  for (const auto& [id, person] : household.everyone()) {
    const Person* now = household.person(id);
    if (!person.is_present() && now != nullptr) view["merged"][id] = now->id;
  }
  if (member.is_family()) view["devices"] = devices_view(household);
  co_return json_response(view);
}

AsyncResponse routes::name_household(const Call& call) {
  Fields fields(call.body, "request", Fault::bad_request);
  fields.require("name");
  const auto name = read_name(fields.text("name").value_or(""), call.context.limits.name_length);
  if (auto read = fields.finish(); !read) co_return pass_on(read);
  if (!name) co_return pass_on(name);
  const Households::Decide rename = [&](const Household& now) {
    return HouseholdEdit{
        {Household::entry_for(HouseholdDetails{*name, now.details().has_adopted})}};
  };
  co_return ok_if(co_await call.households.change(*call.member, rename));
}

// The devices go last, so that one of them can finish a deletion that was cut short.
AsyncResponse routes::delete_household(const Call& call) {
  const std::string id = call.member->household().id();
  const auto games = co_await call.households.games(*call.member);
  if (!games) co_return pass_on(games);
  std::vector<std::string> tables;
  for (const auto& one : (*games)->all()) tables.push_back(one.first);
  for (const std::string& table : tables) {
    const auto left = co_await leave_game(call.context, call.tables, id, table);
    if (!left) co_return pass_on(left);
  }
  const auto erased = co_await call.context.store.use([&](Store& store) {
    store.erase_collections(facts_of(id));
    store.erase_collections(deleted_collection(id));
    remove_digests(store, id);
  });
  if (!erased) co_return pass_on(erased);
  co_return ok_if(co_await call.households.change(*call.member, edit_for_deletion));
}

}  // namespace parlour
