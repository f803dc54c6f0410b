// A device that has proved itself, and what it may do.
#pragma once

#include "host/people/household.hpp"

namespace parlour {

/// It follows its household, so it holds nothing once the device is removed.
class Member {
 public:
  /// With no device, it is whoever owns the data folder.
  Member(std::shared_ptr<const Household> household, std::string device)
      : household_(std::move(household)), device_(std::move(device)) {}

  [[nodiscard]] const Household& household() const { return *household_; }
  [[nodiscard]] const std::string& device_id() const { return device_; }
  [[nodiscard]] bool owns_folder() const { return device_.empty(); }
  [[nodiscard]] bool belongs() const;
  /// Whether it may act as everyone.
  [[nodiscard]] bool is_family() const;
  /// The one person whom it acts as, or empty.
  [[nodiscard]] std::string own_person() const;

  /// The person with this id, if the device may act as them.
  [[nodiscard]] Checked<const Person*> acting_as(const std::string& id) const;
  [[nodiscard]] Checked<void> check_family() const;

  struct AtTable {
    std::vector<std::string> people;  ///< By seat; empty for anyone who is not of the household.
    std::vector<int> plays;
    bool hosts = false;

    /// With the seats that it plays under this name.
    [[nodiscard]] Json view(const char* plays_name = "plays") const;
  };
  /// `names` are the seats'.
  [[nodiscard]] AtTable at(const TableSecrets& secrets, std::span<const std::string> names) const;
  [[nodiscard]] AtTable at(const Table& table) const;

 private:
  std::shared_ptr<const Household> household_;
  std::string device_;
};

/// A key names its household, so that it can be checked without a search.
[[nodiscard]] std::string new_device_key(std::string_view household);
/// Nothing if the token does not have the form of a device's key.
[[nodiscard]] std::optional<std::string> household_of_key(std::string_view token);

}  // namespace parlour
