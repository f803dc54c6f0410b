// What needs everyone's consent, and the manners around it.
#include "base/platform_hashes.hpp"
#include "table/etiquette.hpp"
#include "table/table.hpp"
#include "table/view.hpp"

namespace parlour {

Checked<void> Table::grant(const Actor& actor, const ask::Offer& offer) {
  const auto level = checked_level(offer.level);
  if (!level) return pass_on(level);
  // Two who ask for the same thing have agreed, except that each takeback is its asker's own.
  if (state_.offer && state_.offer->what == offer.what && offer.what != Offered::takeback) {
    return grant(actor, ask::Answer{true});
  }
  emit(event::OfferMade{*actor.seat, offer.what,
                        offer.level ? std::optional(*level) : std::nullopt});
  return {};
}

Checked<void> Table::grant(const Actor& actor, const ask::Answer& answer) {
  const Offered what = state_.offer->what;
  answer.accepts ? emit(event::Accepted{*actor.seat, what})
                 : emit(event::Declined{*actor.seat, what});
  return {};
}

bool Table::settle_offer() {
  if (!state_.offer) return false;
  const OpenOffer offer = *state_.offer;
  if (offer.waiting.empty()) {
    carry_out(offer);
    return true;
  }
  const auto computer = std::ranges::find_if(
      offer.waiting, [&](int seat) { return state_.terms.seats[seat].level.has_value(); });
  if (computer == offer.waiting.end()) return false;
  const bool accepts = offer.what != Offered::draw || state_.game->accepts_draw(*computer);
  grant({.seat = *computer, .by = By::computer}, ask::Answer{accepts});
  return true;
}

void Table::carry_out(const OpenOffer& offer) {
  switch (offer.what) {
    case Offered::takeback: return take_back(offer.seat, steps_to_take_back(state_, offer.seat));
    case Offered::pause: return emit(event::Paused{offer.seat});
    case Offered::rematch: return emit(event::Rematched{table_id_from(rematch_root())});
    case Offered::coach: return emit(event::CoachSet{offer.seat, true});
    case Offered::draw: break;
  }
  const auto agreed = log_ruling({.seat = offer.seat}, {Ruling::Kind::agreement, offer.seat});
  if (!agreed) grant({.seat = offer.seat}, ask::Answer{false});
}

Checked<void> Table::grant(const Actor& actor, const ask::Resume&) {
  emit(event::Resumed{*actor.seat});
  return {};
}

// Whoever opens a table speaks for the people who sit at it already, but not for a guest.
void Table::open_with_coach() {
  const auto& seats = state_.terms.seats;
  const auto person = std::ranges::find(seats, SeatKind::human, &Seat::kind);
  if (person == seats.end()) return;
  const int seat = static_cast<int>(person - seats.begin());
  if (std::ranges::count(seats, SeatKind::open, &Seat::kind) > 0) {
    grant({.seat = seat}, ask::Offer{Offered::coach});
  } else {
    emit(event::CoachSet{seat, true});
  }
}

Checked<void> Table::grant(const Actor& actor, const ask::DismissCoach&) {
  emit(event::CoachSet{*actor.seat, false});
  return {};
}

Checked<void> Table::grant(const Actor& actor, const ask::TakeHint& hint) {
  emit(event::HintTaken{*actor.seat, hint.what});
  return {};
}

Checked<void> Table::grant(const Actor& actor, const ask::Greet& greet) {
  emit(event::Greeted{*actor.seat, greet.greeting});
  for (int seat = 0; seat < state_.seat_count(); ++seat) {
    if (state_.terms.seats[seat].kind == SeatKind::computer &&
        !state_.greetings.contains({seat, greet.greeting})) {
      emit(event::Greeted{seat, greet.greeting});
    }
  }
  return {};
}

Checked<void> Table::grant(const Actor& actor, const ask::SetPace& pace) {
  if (pace.pace != state_.terms.pace) emit(event::PaceSet{actor.seat, pace.pace});
  return {};
}

Checked<void> Table::grant(const Actor& /*actor*/, const ask::React&) {
  return {};
}

// Derived, not drawn, so that two servers which race to open the rematch open the same one.
std::string Table::rematch_root() const {
  return derive_secret(secrets_.future_root(), "rematch");
}

Table Table::rematch() const {
  Opening opening{state_.terms};
  opening.coach = state_.coached;
  Terms& terms = opening.terms;
  TableSecrets secrets = secrets_;
  secrets.root = rematch_root();
  secrets.restored_root.clear();
  terms.previous = state_.id;
  terms.setup.rules_revision.reset();
  if (terms.shuffled) {
    Setup drawn = terms.setup;
    drawn.start = nullptr;
    drawn.shuffle = std::stoull(derive_secret(secrets.root, "shuffle").substr(0, 16), nullptr, 16);
    terms.setup.start = trust(terms.kind->open(drawn))->setup().start;
  }
  const Score score = series_score(state_);
  terms.draws = score.draws;

  const int count = state_.seat_count();
  std::vector<int> came_from;
  for (int seat = 0; seat < count; ++seat) {
    const int from = terms.kind->swaps_sides ? (seat + 1) % count : seat;
    terms.seats[seat] = state_.terms.seats[from];
    terms.seats[seat].wins = score.wins[from];
    if (state_.next_level && terms.seats[seat].kind == SeatKind::computer) {
      terms.seats[seat].level = state_.next_level;
    }
    came_from.push_back(from);
    if (!terms.controls.empty()) terms.controls[seat] = state_.terms.controls[from];
    if (const auto hash = state_.dice.next_hashes.find(from);
        hash != state_.dice.next_hashes.end()) {
      opening.seed_hashes[seat] = hash->second;
    }
  }
  secrets.move_seats(came_from);
  return {opening, std::move(secrets), state_.latest, state_.code};
}

}  // namespace parlour
