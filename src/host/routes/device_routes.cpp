// How a device comes to belong to a household, and stops.
#include "base/platform_hashes.hpp"
#include "host/households/shares.hpp"
#include "host/routes/household_routes.hpp"
#include "table/room_code.hpp"

namespace parlour {
namespace {

constexpr std::size_t most_devices = 500;
constexpr std::size_t most_invitations = 500;
constexpr int longest_label = 100;

/// The longer a code lasts, the more there is to guess.
struct CodeKind {
  std::size_t length;
  std::optional<Millis> life;
};
constexpr CodeKind for_household{8, std::chrono::hours(1)};
constexpr CodeKind for_person{12, std::chrono::days(7)};
constexpr CodeKind for_recovery{24, std::nullopt};

std::string new_code(const CodeKind& kind) {
  constexpr std::size_t group = 4;
  std::string code;
  for (std::size_t length = 0; length < kind.length; length += group) {
    code.append(code.empty() ? "" : "-").append(room_code_from(new_secret()).substr(0, group));
  }
  return code;
}

/// The household that the code leads to, within the asker's share of wrong guesses.
Async<Checked<std::shared_ptr<const Household>>> invited_to(const Call& call, std::string hash) {
  Context& context = call.context;
  const auto allowed =
      context.charge(context.wrong_codes, call.request.visitor, "server.too_many_guesses");
  if (!allowed) co_return pass_on(allowed);
  const auto entries = co_await context.store.use(
      [&](Store& store) { return store.find_entries(all_codes, {&hash, 1}); });
  if (!entries) co_return pass_on(entries);
  if (entries->empty()) co_return refuse(Fault::not_found, "household.no_invitation");
  auto household = co_await call.households.find(entries->front().value);
  if (!household) co_return household;
  if ((*household)->invitation(hash, context.time.now()) == nullptr) {
    co_return refuse(Fault::not_found, "household.no_invitation");
  }
  context.wrong_codes.refund(call.request.visitor);
  co_return household;
}

AsyncResponse make_code(const Call& call, CodeKind kind, std::string person) {
  const Member& member = *call.member;
  if (member.owns_folder()) {
    const auto adopted = co_await adopt_old_games(call.context, call.tables, call.households);
    if (!adopted) co_return pass_on(adopted);
  }
  const Moment now = call.context.time.now();
  const std::string code = new_code(kind);
  Invitation made{hash_of_code(code).value(), std::move(person), {}, member.device_id()};
  if (kind.life) made.lapses = now + *kind.life;
  const Households::Decide add = [&](const Household& household) -> Checked<HouseholdEdit> {
    HouseholdEdit edit{{household.new_entry_for(made)}, {{made.code_hash, household.id()}}};
    std::size_t open = 0;
    for (const auto& [key, old] : household.invitations()) {
      if (old.lapses ? *old.lapses <= now : !made.lapses) {
        void_invitation(key, old, edit);
      } else if (++open == most_invitations) {
        return refuse(Fault::too_many, "household.too_many_invitations", {{"limit", open}});
      }
    }
    return edit;
  };
  const auto stored = co_await call.households.change(member, add);
  if (!stored) co_return pass_on(stored);
  const std::string link = call.context.options.address_for(call.request) + "/family/join#" + code;
  const Json lapses = made.lapses ? Json(epoch_millis(*made.lapses)) : Json();
  co_return json_response({{"ok", true}, {"code", code}, {"link", link}, {"lapses", lapses}}, 201);
}

}  // namespace

Async<Checked<void>> void_links_of(const Call& call, std::string device) {
  const auto games = co_await call.households.games(*call.member);
  if (!games) co_return pass_on(games);
  std::vector<std::string> ids;
  for (const auto& [id, game] : (*games)->all()) {
    if (game.token_askers.contains(device)) ids.push_back(id);
  }
  const EditShares void_them = [&](const TableState&, TableSecrets& secrets) {
    for (const auto& [seat, asker] : std::map(secrets.token_askers)) {
      if (asker != device) continue;
      secrets.replace_token(seat, no_token_hash, call.member->household().id());
    }
  };
  co_return co_await edit_shares(call.context, call.tables, ids, void_them);
}

std::optional<std::string> hash_of_code(std::string_view typed) {
  const auto code = read_code(typed);
  return code ? std::optional(hash_of_token("code " + *code)) : std::nullopt;
}

Checked<Device> new_device(const Call& call, const std::string& label, const std::string& key) {
  return read_name(label, longest_label).map([&](std::string read) {
    return Device{.id = new_secret().substr(0, 32),
                  .key_hash = hash_of_token(key),
                  .label = std::move(read),
                  .joined = call.context.time.now()};
  });
}

AsyncResponse routes::invite(const Call& call) {
  Fields fields(call.body, "request", Fault::bad_request);
  const auto id = fields.text("person");
  if (auto read = fields.finish(); !read) co_return pass_on(read);
  if (!id) co_return co_await make_code(call, for_household, "");
  const auto person = call.member->acting_as(*id);
  if (!person) co_return pass_on(person);
  co_return co_await make_code(call, for_person, (*person)->id);
}

AsyncResponse routes::make_recovery_code(const Call& call) {
  return make_code(call, for_recovery, "");
}

AsyncResponse routes::show_invitation(const Call& call) {
  Fields fields(call.body, "request", Fault::bad_request);
  fields.require("code");
  const std::string hash = hash_of_code(fields.text("code").value_or("")).value_or("");
  if (auto read = fields.finish(); !read) co_return pass_on(read);
  const auto found = co_await invited_to(call, hash);
  if (!found) co_return pass_on(found);
  const Household& household = **found;
  Json view = {{"ok", true},
               {"id", household.id()},
               {"name", household.details().name},
               {"has_people", !household.people().empty()},
               {"person", nullptr}};
  if (const Person* person = household.person(household.invitation(hash, Moment())->person)) {
    view["person"] = {{"id", person->id}, {"name", person->name}, {"face", person->face}};
  }
  co_return json_response(view);
}

AsyncResponse routes::join_household(const Call& call) {
  Fields fields(call.body, "request", Fault::bad_request);
  fields.require("code");
  const std::string hash = hash_of_code(fields.text("code").value_or("")).value_or("");
  const std::string label = fields.text("device").value_or("");
  if (auto read = fields.finish(); !read) co_return pass_on(read);
  const auto found = co_await invited_to(call, hash);
  if (!found) co_return pass_on(found);
  const std::string id = (*found)->id();
  const std::string key = new_device_key(id);
  auto device = new_device(call, label, key);
  if (!device) co_return pass_on(device);

  const Households::Decide add = [&](const Household& household) -> Checked<HouseholdEdit> {
    const Invitation* invitation = household.invitation(hash, call.context.time.now());
    if (invitation == nullptr) return refuse(Fault::not_found, "household.no_invitation");
    if (household.devices().size() >= most_devices) {
      return refuse(Fault::too_many, "household.too_many_devices", {{"limit", most_devices}});
    }
    device->person = invitation->person;
    // The recovery code is on paper, and must outlive the devices that it lets in.
    if (invitation->lapses) device->came_by = hash;
    return HouseholdEdit{{household.new_entry_for(*device)}};
  };
  const auto joined = co_await call.households.change(id, add);
  if (!joined) co_return pass_on(joined);
  co_return json_response({{"ok", true}, {"id", id}, {"key", key}}, 201);
}

AsyncResponse routes::remove_device(const Call& call) {
  const Member& member = *call.member;
  const std::string& id = call.slots[1];
  if (id != member.device_id()) {
    const auto allowed = check_grown_up(call.context, member, call.pin);
    if (!allowed) co_return pass_on(allowed);
  }
  const Households::Decide remove = [&](const Household& household) -> Checked<HouseholdEdit> {
    const auto found = std::ranges::find_if(household.devices(),
                                            [&](const auto& one) { return one.second.id == id; });
    if (found == household.devices().end()) return refuse(Fault::not_found, "household.no_device");
    HouseholdEdit edit{{{found->first}}};
    for (const auto& [key, invitation] : household.invitations()) {
      if (invitation.made_by == id || invitation.code_hash == found->second.came_by) {
        void_invitation(key, invitation, edit);
      }
    }
    return edit;
  };
  // First, in case this is cut short, and again for any link that it asked for meanwhile.
  auto done = co_await void_links_of(call, id);
  if (done) done = co_await call.households.change(member, remove);
  if (done) done = co_await void_links_of(call, id);
  co_return ok_if(done);
}

}  // namespace parlour
