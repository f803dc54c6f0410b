#include "host/people/member.hpp"

#include "base/platform_hashes.hpp"
#include "host/archive/card.hpp"
#include "host/archive/table_id.hpp"

namespace parlour {
namespace {

constexpr std::string_view key_prefix = "device_";

}  // namespace

bool Member::belongs() const {
  return owns_folder() || household_->device_with(&Device::id, device_) != nullptr;
}

bool Member::is_family() const {
  return belongs() && own_person().empty();
}

std::string Member::own_person() const {
  const Device* device = household_->device_with(&Device::id, device_);
  return device == nullptr || device->person.empty() ? "" : household_->person(device->person)->id;
}

Checked<const Person*> Member::acting_as(const std::string& id) const {
  const Person* person = household_->person(id);
  if (person == nullptr) return refuse(Fault::not_found, "household.no_person");
  if (is_family() || own_person() == person->id) return person;
  return refuse(Fault::forbidden, "household.not_your_person");
}

Checked<void> Member::check_family() const {
  if (is_family()) return {};
  return refuse(Fault::forbidden, "household.family_only");
}

Json Member::AtTable::view(const char* plays_name) const {
  Json ids = Json::array();
  for (const std::string& id : people) ids.push_back(id.empty() ? Json() : Json(id));
  return {{"people", std::move(ids)}, {plays_name, plays}, {"host", hosts}};
}

Member::AtTable Member::at(const TableSecrets& secrets, std::span<const std::string> names) const {
  AtTable held{.people = std::vector<std::string>(names.size())};
  const Share* share = secrets.share_of(household_->id());
  if (share == nullptr || !belongs()) return held;
  const std::string own = own_person();
  const auto is_own = [&](const std::string& id) {
    const Person* person = household_->person(id);
    return own.empty() || (person != nullptr && person->id == own);
  };
  held.hosts = share->hosts && is_own(share->opener);
  for (const auto& [seat, sitter] : share->seats) {
    if (seat >= std::ssize(names)) continue;
    held.people[seat] = household_->person_at(sitter, sitter.person ? "" : name_key(names[seat]));
    // A name is no proof, since anyone may change theirs.
    if (sitter.plays && is_own(sitter.person.value_or(""))) held.plays.push_back(seat);
  }
  return held;
}

Member::AtTable Member::at(const Table& table) const {
  std::vector<std::string> names;
  for (const Seat& seat : table.state().terms.seats) names.push_back(seat.name);
  return at(table.secrets(), names);
}

std::string new_device_key(std::string_view household) {
  return std::string(key_prefix).append(household).append("_").append(new_secret());
}

std::optional<std::string> household_of_key(std::string_view token) {
  if (!token.starts_with(key_prefix)) return std::nullopt;
  token.remove_prefix(key_prefix.size());
  const std::string_view id = token.substr(0, token.find('_'));
  if (id == token || !is_digest(token.substr(id.size() + 1))) return std::nullopt;
  return is_table_id(id) || id == folder_household ? std::optional(std::string(id)) : std::nullopt;
}

}  // namespace parlour
