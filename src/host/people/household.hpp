// Who is in a household and which devices belong to it: a copy of one collection in the store.
#pragma once

#include "host/archive/shared_game.hpp"
#include "host/people/person.hpp"

namespace parlour {

constexpr int household_format_version = 1;

struct Device {
  std::string id;
  std::string key_hash;
  std::string label;
  std::string person;  ///< Empty for a family's device, which may act as everyone.
  Moment joined;
  std::string came_by;  ///< The hash of its invitation's code.
};

struct Invitation {
  std::string code_hash;
  std::string person;            ///< As a device's.
  std::optional<Moment> lapses;  ///< The recovery code never does.
  std::string made_by;           ///< A device's id.
};

struct HouseholdDetails {
  std::string name;
  bool has_adopted = false;  ///< The folder's has taken the games that are older than households.
};

class Household {
 public:
  explicit Household(std::string id) : id_(std::move(id)) {}

  /// Takes entries that were read from any version up to its own.
  void catch_up(std::span<const Entry> entries);

  [[nodiscard]] const std::string& id() const { return id_; }
  [[nodiscard]] std::string collection() const { return collections_of(id_) + "members"; }
  [[nodiscard]] std::int64_t version() const { return version_; }
  [[nodiscard]] const HouseholdDetails& details() const { return details_; }

  /// By id, with those who were merged or deleted.
  [[nodiscard]] const std::map<std::string, Person>& everyone() const { return people_; }
  /// Those who are present, in the order that they came.
  [[nodiscard]] std::vector<const Person*> people() const;
  /// Whoever has or had this id. Null if they are deleted or unknown.
  [[nodiscard]] const Person* person(const std::string& id) const;
  /// Whoever came first with this `name_key`, or else has it among their other names.
  [[nodiscard]] const Person* person_named(const std::string& key) const;
  /// The id of whom a seat counts for, or empty.
  [[nodiscard]] std::string person_at(const Sitter& sitter, const std::string& name_key) const;
  /// Rises whenever `person_at` may give another answer.
  [[nodiscard]] int naming_version() const { return naming_version_; }
  [[nodiscard]] bool has_pin() const;

  /// Each by the key of its entry. Keys are used again, so that lapsed ones leave nothing behind.
  [[nodiscard]] const std::map<std::string, Device>& devices() const { return devices_; }
  [[nodiscard]] const std::map<std::string, Invitation>& invitations() const {
    return invitations_;
  }
  [[nodiscard]] const Device* device_with(std::string Device::* field,
                                          std::string_view value) const;
  [[nodiscard]] const Invitation* invitation(std::string_view code_hash, Moment now) const;

  [[nodiscard]] static Entry entry_for(const HouseholdDetails& details);
  [[nodiscard]] static Entry entry_for(const Person& person);
  [[nodiscard]] Entry new_entry_for(const Device& device) const;
  [[nodiscard]] Entry new_entry_for(const Invitation& invitation) const;

 private:
  void take(const Entry& entry);
  void index_names();

  std::string id_;
  std::int64_t version_ = 0;
  HouseholdDetails details_;
  std::map<std::string, Person> people_;
  std::map<std::string, Device> devices_;
  std::map<std::string, Invitation> invitations_;
  /// From each `name_key` and each id, the id of somebody who is present.
  std::map<std::string, std::string> by_name_;
  std::map<std::string, std::string> by_id_;
  int naming_version_ = 0;
};

}  // namespace parlour
