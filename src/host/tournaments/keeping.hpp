// A household's tournaments in the store. Each is one fact, so the household's file holds it, and
// of two copies the later stands whole.
#pragma once

#include "host/routes/routes.hpp"
#include "tournament/commands.hpp"

namespace parlour::tournament {

constexpr int most_tournaments = 100;  ///< In a household.

struct Kept {
  std::string id;
  Moment latest;
  Tournament tournament;
};

/// A copy of what a tournament needs of the household's people, for use on any thread.
class Roll {
 public:
  explicit Roll(const Household& household);

  /// Gives a person their present id, name and face. False if the household has no such person.
  bool fill_in(Player& player) const;

 private:
  std::map<std::string, Player> people_;
};

// Each of these is for the household of the call's member.

Async<Checked<Kept>> find_kept(const Call& call, std::string id);
/// The latest first. Any that cannot be opened is left out.
Async<Checked<std::vector<Kept>>> latest_kept(const Call& call, int count);

/// If the id is in use, gives that tournament instead.
Async<Checked<Kept>> keep_new(const Call& call, std::string id, Tournament tournament);

/// It runs on the store's thread, so that many changes at once wait their turn and do not race. It
/// runs again if another server writes first.
using Edit = std::function<Checked<void>(Tournament&)>;
Async<Checked<Kept>> change_kept(const Call& call, std::string id, Edit edit);

Async<Checked<void>> erase_kept(const Call& call, std::string id);

}  // namespace parlour::tournament
