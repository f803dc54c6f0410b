#include "host/people/household.hpp"

#include "host/archive/card.hpp"

namespace parlour {
namespace {

constexpr std::string_view details_key = "details";
constexpr std::string_view person_prefix = "person/";
constexpr std::string_view device_prefix = "device/";
constexpr std::string_view invitation_prefix = "invitation/";

std::string unused_key(const auto& used, std::string_view prefix) {
  for (int number = 1;; ++number) {
    std::string key = std::string(prefix) + std::to_string(number);
    if (!used.contains(key)) return key;
  }
}

}  // namespace

void Household::catch_up(std::span<const Entry> entries) {
  const std::int64_t before = version_;
  for (const Entry& entry : entries) {
    if (entry.sequence <= version_) continue;
    take(entry);
    version_ = entry.sequence;
  }
  if (version_ != before) index_names();
}

void Household::take(const Entry& entry) {
  const std::string& key = entry.key;
  if (entry.value.empty()) {
    if (key.starts_with(person_prefix)) people_.erase(key.substr(person_prefix.size()));
    devices_.erase(key);
    invitations_.erase(key);
    return;
  }
  const Json json = Json::parse(entry.value);
  if (key == details_key) {
    if (json.at("format_version") != household_format_version) {
      throw StoreError(StoreError::Cause::newer_format, "a household of a later format");
    }
    details_ = {json.at("name"), json.at("adopted")};
  } else if (key.starts_with(person_prefix)) {
    Person person = trust(read_person(json.at("person")));
    person.pin_hash = json.at("pin");
    people_[key.substr(person_prefix.size())] = std::move(person);
  } else if (key.starts_with(device_prefix)) {
    devices_[key] = {json.at("id"),
                     json.at("key"),
                     json.at("label"),
                     json.at("person"),
                     moment_at(json.at("joined")),
                     json.at("came_by")};
  } else if (key.starts_with(invitation_prefix)) {
    const Json& lapses = json.at("lapses");
    invitations_[key] = {json.at("code"), json.at("person"),
                         lapses.is_null() ? std::nullopt : std::optional(moment_at(lapses)),
                         json.at("made_by")};
  }
}

void Household::index_names() {
  std::map<std::string, std::string> by_id;
  for (const auto& one : people_) {
    auto found = people_.find(one.first);
    // A chain of merges is no longer than the list, unless it is a circle.
    for (std::size_t steps = 0;
         found != people_.end() && found->second.became && steps < people_.size(); ++steps) {
      found = people_.find(*found->second.became);
    }
    if (found != people_.end() && found->second.is_present()) by_id[one.first] = found->first;
  }
  std::map<std::string, std::string> by_name;
  const auto present = people();
  for (const Person* one : present) by_name.emplace(name_key(one->name), one->id);
  for (const Person* one : present) {
    for (const std::string& name : one->other_names) by_name.emplace(name_key(name), one->id);
  }
  if (by_id != by_id_ || by_name != by_name_) ++naming_version_;
  by_id_ = std::move(by_id);
  by_name_ = std::move(by_name);
}

std::vector<const Person*> Household::people() const {
  std::vector<const Person*> present;
  for (const auto& one : people_) {
    if (one.second.is_present()) present.push_back(&one.second);
  }
  std::ranges::sort(present, {}, [](const Person* one) { return std::tie(one->came, one->id); });
  return present;
}

const Person* Household::person(const std::string& id) const {
  const auto found = by_id_.find(id);
  return found == by_id_.end() ? nullptr : &people_.at(found->second);
}

const Person* Household::person_named(const std::string& key) const {
  const auto found = by_name_.find(key);
  return found == by_name_.end() ? nullptr : &people_.at(found->second);
}

std::string Household::person_at(const Sitter& sitter, const std::string& name_key) const {
  const Person* found = sitter.person ? person(*sitter.person) : person_named(name_key);
  return found == nullptr ? "" : found->id;
}

bool Household::has_pin() const {
  return std::ranges::any_of(people_, [](const auto& one) { return !one.second.pin_hash.empty(); });
}

const Device* Household::device_with(std::string Device::* field, std::string_view value) const {
  const auto found =
      std::ranges::find_if(devices_, [&](const auto& one) { return one.second.*field == value; });
  if (found == devices_.end()) return nullptr;
  const Device& device = found->second;
  return device.person.empty() || person(device.person) != nullptr ? &device : nullptr;
}

const Invitation* Household::invitation(std::string_view code_hash, Moment now) const {
  for (const auto& [key, one] : invitations_) {
    if (one.code_hash != code_hash || one.lapses.value_or(Moment::max()) <= now) continue;
    if (one.person.empty() || person(one.person) != nullptr) return &one;
  }
  return nullptr;
}

Entry Household::entry_for(const HouseholdDetails& details) {
  return {std::string(details_key), json_text({{"format_version", household_format_version},
                                               {"name", details.name},
                                               {"adopted", details.has_adopted}})};
}

Entry Household::entry_for(const Person& person) {
  return {std::string(person_prefix) + person.id,
          json_text({{"person", write_person(person)}, {"pin", person.pin_hash}})};
}

Entry Household::new_entry_for(const Device& device) const {
  return {unused_key(devices_, device_prefix), json_text({{"id", device.id},
                                                          {"key", device.key_hash},
                                                          {"label", device.label},
                                                          {"person", device.person},
                                                          {"joined", epoch_millis(device.joined)},
                                                          {"came_by", device.came_by}})};
}

Entry Household::new_entry_for(const Invitation& invitation) const {
  const Json lapses = invitation.lapses ? Json(epoch_millis(*invitation.lapses)) : Json();
  return {unused_key(invitations_, invitation_prefix),
          json_text({{"code", invitation.code_hash},
                     {"person", invitation.person},
                     {"lapses", lapses},
                     {"made_by", invitation.made_by}})};
}

}  // namespace parlour
