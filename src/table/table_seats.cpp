// Who sits where: guests, lost tokens, and the computer standing in.
#include "table/etiquette.hpp"
#include "table/table.hpp"

namespace parlour {

Checked<int> Table::seat_guest(const Guest& guest, std::string_view token, Moment now) {
  set_time(now);
  if (const auto holder = secrets_.holder_of(token); holder && holder->seat) return *holder->seat;
  if (state_.imported) return refuse(Fault::game_over, "table.imported");
  if (state_.phase == Phase::over) return refuse(Fault::game_over, "action.game_over");
  const auto& seats = state_.terms.seats;
  const auto first_open = std::ranges::find(seats, SeatKind::open, &Seat::kind);
  if (first_open == seats.end()) return refuse(Fault::illegal_action, "table.full");
  const int seat = guest.seat.value_or(first_open - seats.begin());
  if (seat >= state_.seat_count() || seats[seat].kind != SeatKind::open) {
    return refuse(Fault::illegal_action, "table.seat_gone");
  }
  secrets_.seat_hashes[seat] = hash_of_token(token);
  emit(event::SeatTaken{seat, guest.name, guest.face});
  if (guest.seed_hash && state_.turn().dice > 0) {
    grant({.seat = seat}, ask::CommitSeed{*guest.seed_hash});
  }
  settle();
  return seat;
}

Checked<void> Table::replace_token(int seat, std::string_view token, Moment now,
                                   std::string_view household) {
  set_time(now);
  if (state_.imported) return refuse(Fault::game_over, "table.imported");
  if (seat < 0 || seat >= state_.seat_count() || state_.terms.seats[seat].kind != SeatKind::human) {
    return refuse(Fault::illegal_action, "table.not_a_persons_seat");
  }
  if (state_.next) return refuse(Fault::illegal_action, "table.rematch_begun");
  if (state_.asides_of(std::nullopt) >= most_asides)
    return refuse(Fault::too_many, "table.too_many_asides");
  secrets_.replace_token(seat, hash_of_token(token), household);
  emit(event::TokenReplaced{seat});
  return {};
}

Checked<int> Table::checked_level(std::optional<int> asked) const {
  const GameKind& kind = *state_.terms.kind;
  const int level = kind.levels == 1 ? 1 : asked.value_or(kind.default_level);
  if (level > kind.levels) {
    return refuse(Fault::bad_request, "input.not_in_range",
                  {{"name", "level"}, {"least", 1}, {"most", kind.levels}, {"value", level}});
  }
  return level;
}

Checked<void> Table::grant(const Actor& actor, const ask::HandOver& hand) {
  return checked_level(hand.level).map([&](int level) {
    emit(event::HandedOver{hand.target ? *hand.target : *actor.seat, level});
  });
}

Checked<void> Table::grant(const Actor& actor, const ask::FreeSeat& free) {
  const int seat = free.target ? *free.target : *actor.seat;
  secrets_.free_seat(seat);
  emit(event::SeatFreed{seat, actor.seat == seat ? By::player : By::host});
  return {};
}

Checked<void> Table::grant(const Actor& actor, const ask::Reclaim&) {
  emit(event::Reclaimed{*actor.seat});
  return {};
}

}  // namespace parlour
