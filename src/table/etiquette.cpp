#include "table/etiquette.hpp"

namespace parlour {
namespace {

/// Why not, as a catalogue key. It is cheap, since every state lists what is open to every seat.
struct Obstacle {
  const char* key;
  Fault fault = Fault::illegal_action;
};
using Verdict = std::optional<Obstacle>;
constexpr std::nullopt_t allowed = std::nullopt;

class Etiquette {
 public:
  Etiquette(const TableState& state, const Actor& actor, Moment now)
      : state_(state), actor_(actor), now_(now) {}

  [[nodiscard]] Verdict judge(const Ask& ask) const {
    if (state_.imported) return Obstacle{"table.imported", Fault::game_over};
    const bool for_host =
        std::holds_alternative<ask::End>(ask) || std::holds_alternative<ask::HandOver>(ask) ||
        std::holds_alternative<ask::FreeSeat>(ask) || std::holds_alternative<ask::SetPace>(ask);
    if (!actor_.seat && !for_host) return Obstacle{"table.needs_seat", Fault::forbidden};
    return std::visit([this](const auto& one) { return this->against(one); }, ask);
  }

 private:
  [[nodiscard]] int seat() const { return *actor_.seat; }

  [[nodiscard]] Verdict unless_under_way() const {
    if (state_.phase == Phase::over) return Obstacle{"action.game_over", Fault::game_over};
    if (state_.phase == Phase::seating) return Obstacle{"table.seats_open"};
    return allowed;
  }

  [[nodiscard]] Verdict unless_playing() const {
    if (state_.phase == Phase::starter) return Obstacle{"table.starter_first"};
    if (const Verdict verdict = unless_under_way()) return verdict;
    if (state_.has_retired(seat())) return Obstacle{"table.retired"};
    return allowed;
  }

  [[nodiscard]] Verdict unless_to_act(Awaiting what) const {
    if (const Verdict verdict = unless_under_way()) return verdict;
    const Turn turn = state_.turn();
    if (turn.seat != seat()) return Obstacle{"table.not_your_turn", Fault::forbidden};
    if (state_.paused) return Obstacle{"table.paused"};
    if (actor_.by == By::player && state_.terms.seats[seat()].level) {
      return Obstacle{"table.reclaim_first"};
    }
    if (turn.awaiting == what) return allowed;
    if (turn.dice == 0) return Obstacle{"action.no_dice"};
    return Obstacle{what == Awaiting::move ? "action.roll_first" : "action.move_first"};
  }

  [[nodiscard]] Verdict unless_room_for_aside() const {
    if (state_.asides_of(actor_.seat) < most_asides) return allowed;
    return Obstacle{"table.too_many_asides", Fault::too_many};
  }

  [[nodiscard]] Verdict against(const ask::Move&) const { return unless_to_act(Awaiting::move); }

  [[nodiscard]] Verdict against(const ask::Roll&) const {
    if (const Verdict verdict = unless_to_act(Awaiting::roll)) return verdict;
    if (state_.terms.real_dice && actor_.by == By::player) return Obstacle{"table.enter_roll"};
    return allowed;
  }

  [[nodiscard]] Verdict against(const ask::EnterRoll&) const {
    if (const Verdict verdict = unless_to_act(Awaiting::roll)) return verdict;
    return state_.terms.real_dice ? allowed : Verdict(Obstacle{"table.server_rolls"});
  }

  [[nodiscard]] Verdict against(const ask::CorrectRoll&) const {
    if (!state_.terms.real_dice) return Obstacle{"table.server_rolls"};
    if (state_.paused) return Obstacle{"table.paused"};
    // A roll that ended the game can be corrected; an ending that someone chose cannot.
    const bool ended_for_good =
        state_.phase == Phase::over && (state_.next || !state_.game->result());
    if (ended_for_good) return Obstacle{"action.game_over", Fault::game_over};
    if (const std::size_t count = steps_since_roll(state_); count > 0) {
      const StandingStep& roll = state_.steps[state_.steps.size() - count];
      if (roll.seat == seat() && roll.real_dice) return unless_room_for_aside();
    } else if (state_.steps.empty() && !state_.starter_rolls.empty()) {
      const StarterRoll& roll = state_.starter_rolls.back();
      if (roll.seat == seat() && roll.real) return unless_room_for_aside();
    }
    return Obstacle{"table.nothing_to_correct"};
  }

  [[nodiscard]] Verdict against(const ask::Resign&) const {
    if (const Verdict verdict = unless_playing()) return verdict;
    return state_.game->is_done(seat()) ? Verdict(Obstacle{"table.done"}) : allowed;
  }

  [[nodiscard]] Verdict against(const ask::TakeHint& hint) const {
    if (!state_.terms.kind->services.contains("hint")) return Obstacle{"table.no_hints"};
    if (state_.terms.has_coach() && !state_.coached) return Obstacle{"table.coach_off"};
    const Verdict verdict =
        hint.what == Hinted::move ? unless_to_act(Awaiting::move) : unless_under_way();
    return verdict ? verdict : unless_room_for_aside();
  }

  [[nodiscard]] Verdict against(const ask::Offer& offer) const {
    if (const Verdict verdict = against_offering(offer.what)) return verdict;
    const auto& open = state_.offer;
    if (open && open->what == offer.what && !open->waiting.contains(seat())) {
      return Obstacle{"table.already_offered"};
    }
    return unless_room_for_aside();
  }

  [[nodiscard]] Verdict against_offering(Offered what) const {
    if (what == Offered::rematch) {
      if (state_.phase != Phase::over) return Obstacle{"table.rematch_later"};
      return state_.next ? Verdict(Obstacle{"table.rematch_begun"}) : allowed;
    }
    if (const Verdict verdict = unless_playing()) return verdict;
    if (what == Offered::draw && !state_.terms.kind->has_draws) return Obstacle{"action.no_draws"};
    if (what == Offered::coach && !state_.terms.has_coach()) return Obstacle{"table.no_coach"};
    if (what == Offered::coach && state_.coached) return Obstacle{"table.coach_on"};
    if (what == Offered::pause && !state_.is_timing()) return Obstacle{"table.nothing_to_pause"};
    if (what == Offered::takeback && steps_to_take_back(state_, seat()) == 0) {
      return Obstacle{state_.turn().dice > 0 ? "table.rolled_since" : "table.no_move_yet"};
    }
    return allowed;
  }

  [[nodiscard]] Verdict against(const ask::Answer& answer) const {
    const auto& offer = state_.offer;
    if (offer && (offer->waiting.contains(seat()) || (!answer.accepts && offer->seat == seat()))) {
      return allowed;
    }
    return Obstacle{"table.no_offer"};
  }

  [[nodiscard]] Verdict against(const ask::Resume&) const {
    return state_.paused ? allowed : Verdict(Obstacle{"table.not_paused"});
  }

  [[nodiscard]] Verdict against(const ask::DismissCoach&) const {
    return state_.coached ? unless_under_way() : Verdict(Obstacle{"table.coach_off"});
  }

  [[nodiscard]] Verdict against(const ask::Greet& greet) const {
    if (state_.greetings.contains({seat(), greet.greeting})) return Obstacle{"table.greeted"};
    if (greet.greeting == Greeting::good_luck) return unless_under_way();
    return state_.phase == Phase::over ? allowed : Verdict(Obstacle{"table.greet_later"});
  }

  [[nodiscard]] Verdict against(const ask::HandOver& hand) const {
    const auto target = hand.target ? hand.target : actor_.seat;
    if (!target || *target >= state_.seat_count()) return Obstacle{"table.which_seat"};
    if (state_.next) return Obstacle{"table.rematch_begun"};
    if (state_.terms.seats[*target].level) return Obstacle{"table.already_computer"};
    if (actor_.host || target == actor_.seat || has_kept_all_waiting(*target)) return allowed;
    return Obstacle{"table.be_patient", Fault::forbidden};
  }

  [[nodiscard]] bool has_kept_all_waiting(int target) const {
    const auto& offer = state_.offer;
    if (offer && offer->waiting.contains(target) && now_ >= offer->made + patience) return true;
    const Turn turn = state_.turn();
    const bool awaited = state_.phase == Phase::seating
                             ? state_.terms.seats[target].kind == SeatKind::open
                             : turn.awaiting != Awaiting::nothing && turn.seat == target;
    // A running clock ends the wait by itself, and a long think is the player's right.
    const bool clocked = state_.clocks && state_.clocks->running();
    return awaited && !clocked && !state_.paused && now_ >= state_.turn_since + patience;
  }

  [[nodiscard]] Verdict against(const ask::Reclaim&) const {
    if (!state_.terms.seats[seat()].level) return Obstacle{"table.nothing_to_reclaim"};
    return unless_room_for_aside();
  }

  [[nodiscard]] Verdict against(const ask::FreeSeat& free) const {
    const auto target = free.target ? free.target : actor_.seat;
    if (!target || *target >= state_.seat_count()) return Obstacle{"table.which_seat"};
    if (!actor_.host && target != actor_.seat) return Obstacle{"table.host_only", Fault::forbidden};
    if (state_.phase != Phase::seating) return Obstacle{"table.seats_settled"};
    if (state_.terms.seats[*target].kind == SeatKind::open) return Obstacle{"table.seat_is_open"};
    return unless_room_for_aside();
  }

  [[nodiscard]] Verdict against(const ask::Counted&) const {
    return state_.counting == seat() ? allowed : Verdict(Obstacle{"table.not_counting"});
  }

  [[nodiscard]] Verdict against(const ask::End&) const {
    if (!actor_.host) return Obstacle{"table.host_only", Fault::forbidden};
    return state_.phase == Phase::over ? unless_under_way() : allowed;
  }

  [[nodiscard]] Verdict against(const ask::SetPace&) const { return unless_room_for_aside(); }

  [[nodiscard]] Verdict against(const ask::CommitSeed&) const {
    return state_.turn().dice == 0 ? Verdict(Obstacle{"action.no_dice"}) : unless_room_for_aside();
  }

  [[nodiscard]] Verdict against(const ask::RevealSeed&) const {
    return state_.dice.unrevealed.contains(seat()) ? allowed
                                                   : Verdict(Obstacle{"table.seed_not_awaited"});
  }

  [[nodiscard]] static Verdict against(const ask::React&) { return allowed; }

  const TableState& state_;
  const Actor& actor_;
  Moment now_;
};

}  // namespace

Checked<void> permit(const TableState& state, const Actor& actor, const Ask& ask, Moment now) {
  const Verdict verdict = Etiquette(state, actor, now).judge(ask);
  if (verdict) return refuse(verdict->fault, verdict->key);
  return {};
}

std::vector<std::string_view> open_actions(const TableState& state, int seat) {
  std::vector<std::string_view> names;
  if (state.terms.seats[seat].kind != SeatKind::human) return names;
  names.reserve(plain_asks().size());
  const Actor actor{.seat = seat};
  const Etiquette etiquette(state, actor, state.latest);
  for (const PlainAsk& plain : plain_asks()) {
    if (!etiquette.judge(plain.ask)) names.push_back(plain.name);
  }
  if (!etiquette.judge(ask::CorrectRoll{})) names.emplace_back("correct_roll");
  if (!etiquette.judge(ask::HandOver{})) names.emplace_back("hand_over");
  if (!etiquette.judge(ask::FreeSeat{})) names.emplace_back("free_seat");
  return names;
}

std::size_t steps_to_take_back(const TableState& state, int seat) {
  const auto& steps = state.steps;
  for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
    if (step->kind == Step::Kind::roll || step->is_resignation()) break;
    if (step->kind != Step::Kind::move || step->seat != seat) continue;
    // The touch that came before the move goes with it.
    const auto kept = std::find_if(step + 1, steps.rend(), [&](const StandingStep& earlier) {
      return earlier.kind != Step::Kind::remark || earlier.seat != seat;
    });
    return kept - steps.rbegin();
  }
  return 0;
}

std::size_t steps_since_roll(const TableState& state) {
  const auto& steps = state.steps;
  for (auto step = steps.rbegin(); step != steps.rend() && !step->is_resignation(); ++step) {
    if (step->kind == Step::Kind::roll) return step - steps.rbegin() + 1;
  }
  return 0;
}

}  // namespace parlour
