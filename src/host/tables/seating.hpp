// What a household's device asks for when it opens a table or sits down at one.
#pragma once

#include "host/people/member.hpp"

namespace parlour {

/// Takes `person` out of a seat's request, and puts in their name and face unless others are given.
/// A device for one person can seat nobody else of the household.
[[nodiscard]] Checked<Sitter> read_sitter(const std::optional<Member>& member, Json& seat);

/// The same for each person's seat of a request for a table. Nothing if there is no member.
[[nodiscard]] Checked<std::optional<Share>> read_opening_share(const std::optional<Member>& member,
                                                               Json& request);

}  // namespace parlour
