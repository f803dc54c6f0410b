// All the households: it tells whose a key is, and keeps in memory those that are in use. Each is
// only a copy of the store, and catches up before it is trusted.
#pragma once

#include "host/context.hpp"
#include "host/people/game_list.hpp"
#include "host/people/member.hpp"

namespace parlour {

/// From the hash of each invitation's code to its household.
constexpr std::string_view all_codes = "codes";

/// What to store for one change of a household. It is all stored or none.
struct HouseholdEdit {
  std::vector<Entry> members;
  std::vector<Entry> codes;
  std::vector<Entry> households;
};

class Households {
 public:
  explicit Households(Context& context) : context_(context) {}

  /// For a device's key, or the data folder's.
  Async<Checked<Member>> member_with(std::string key);
  [[nodiscard]] bool is_folder_key(std::string_view token) const;
  /// Up to date. One that is not in the store has no devices.
  Async<Checked<std::shared_ptr<const Household>>> find(std::string id);

  using Decide = std::function<Checked<HouseholdEdit>(const Household&)>;
  /// `decide` is called again if another change is stored first. The copy has the change by the
  /// time that this ends.
  Async<Checked<void>> change(std::string id, Decide decide);
  /// The same, for as long as the member belongs.
  Async<Checked<void>> change(const Member& member, Decide decide);

  /// Up to date. What it points to holds only until the caller next waits.
  Async<Checked<std::shared_ptr<GameList>>> games(const Member& member);

 private:
  struct Kept {
    Household household;
    GameList games;
    bool is_current = false;  ///< With no other writer, it stays so until a change.
    int changes = 0;          ///< So far, begun or ended.
    Moment last_use;
  };

  Async<Checked<std::shared_ptr<Kept>>> catch_up(std::string id);
  void forget_unused();

  Context& context_;
  std::map<std::string, std::shared_ptr<Kept>> kept_;
  Moment last_sweep_;
};

/// Ends an invitation, in the household and in the list of codes.
void void_invitation(const std::string& key, const Invitation& invitation, HouseholdEdit& edit);

}  // namespace parlour
