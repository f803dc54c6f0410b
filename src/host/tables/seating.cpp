#include "host/tables/seating.hpp"

namespace parlour {

Checked<Sitter> read_sitter(const std::optional<Member>& member, Json& seat) {
  const bool can_hold = seat.is_object() && seat.contains("person");
  const Json id = can_hold ? seat["person"] : Json();
  if (can_hold) seat.erase("person");
  // The terminal's players are known by their names.
  if (id.is_null() && (!member || member->owns_folder())) return Sitter{.plays = true};
  if (id.is_null()) return Sitter{"", true};
  if (!member) return refuse(Fault::no_token, "household.unknown_key");
  return member->acting_as(id.is_string() ? id.get<std::string>() : "")
      .map([&](const Person* person) {
        if (seat.value("name", Json()).is_null()) seat["name"] = person->name;
        if (seat.value("face", Json()).is_null()) seat["face"] = person->face;
        return Sitter{person->id, true};
      });
}

Checked<std::optional<Share>> read_opening_share(const std::optional<Member>& member,
                                                 Json& request) {
  Share share{.hosts = true};
  const bool has_seats = request.is_object() && request.contains("seats");
  for (int at = 0; has_seats && request["seats"].is_array() && at < std::ssize(request["seats"]);
       ++at) {
    Json& seat = request["seats"][at];
    Fields fields(seat, "seat", Fault::bad_request);
    if (fields.choice<SeatKind>("kind", seat_kind_names) != SeatKind::human) continue;
    const auto sitter = read_sitter(member, seat);
    if (!sitter) return pass_on(sitter);
    share.seats[at] = *sitter;
  }
  if (!member) return std::nullopt;
  share.household = member->household().id();
  share.opener = member->own_person();
  return share;
}

}  // namespace parlour
