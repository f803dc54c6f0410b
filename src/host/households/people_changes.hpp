// Changes of people that reach into their facts too.
#pragma once

#include "host/households/households.hpp"

namespace parlour {

constexpr std::size_t most_people = 200;

/// Refuses if the household cannot have so many more, or remember so many who have gone.
[[nodiscard]] Checked<void> check_room_for_people(const Household& household, std::size_t present,
                                                  std::size_t gone = 0);

/// With an empty `into`, it deletes them. Somebody who is gone already stays as they are.
Async<Checked<void>> merge_person(Context& context, Households& households, const Member& member,
                                  std::string id, std::string into);

/// Takes people from a file or another household. The later of two descriptions stands, and a
/// merge or a deletion on either side holds. Gives how many were new.
Async<Checked<int>> take_people(Context& context, Households& households, const Member& member,
                                std::vector<Person> people);

}  // namespace parlour
